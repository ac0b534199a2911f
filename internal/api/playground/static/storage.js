// What is kept here survives a reload and ends with the browser's tab. Where
// storage is full or forbidden, the page works without it.

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`thoughtline:${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`thoughtline:${key}`, value);
  } catch {
    // It is only forgotten sooner.
  }
}

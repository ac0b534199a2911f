// Helpers for session storage, which survives a reload and is cleared when the tab closes. The page still works if the
// storage is full or blocked.

/** @param {string} key */
export function readStorage(key) {
  try {
    return sessionStorage.getItem(`thoughtline:${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function removeStorage(key) {
  try {
    sessionStorage.removeItem(`thoughtline:${key}`);
  } catch {
    // The storage is blocked, so it holds nothing.
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function writeStorage(key, value) {
  try {
    sessionStorage.setItem(`thoughtline:${key}`, value);
  } catch {
    // The value is not saved, so it is lost on the next reload.
  }
}

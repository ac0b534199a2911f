// Helpers for local storage, which all of the browser's tabs share and which outlives them. They never throw.
import { Store } from "./store";

const keyPrefix = "thoughtline:";

export function readStorage(key: string): string | null {
  try {
    return localStorage.getItem(keyPrefix + key);
  } catch {
    return null;
  }
}

/** Stores a value, or removes the key if `value` is null. Returns false if the storage is full or blocked. */
export function writeStorage(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(keyPrefix + key);
    else localStorage.setItem(keyPrefix + key, value);
    return true;
  } catch {
    return false;
  }
}

export function listStorageKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(keyPrefix + prefix))
      .map((key) => key.slice(keyPrefix.length));
  } catch {
    return [];
  }
}

/** These settings describe the device, and outlast a sign-out. */
const deviceKeys = ["theme", "sidebar"];

/** The start of the keys that hold one kind of a user's data. They survive while another user is signed in. */
export const userKeyPrefix = (kind: string, subject: string) => `${kind}:${encodeURIComponent(subject)}:`;

/** Removes everything except the device's settings, and what other users left when their tokens expired. */
export function removeUserStorage(subject: string) {
  for (const key of listStorageKeys("")) {
    const owner = /^\w+:([^:]*):/.exec(key)?.[1];
    const isKept = owner === undefined ? deviceKeys.includes(key) : owner !== encodeURIComponent(subject);
    // Another tab may already have signed the next user in.
    if (!isKept && !(readStorage("token") && owner === undefined)) writeStorage(key, null);
  }
  try {
    // Release 0.1.0's playground saved operations here, outside any user's keys.
    for (const key of Object.keys(localStorage)) if (key.startsWith("graphiql:")) localStorage.removeItem(key);
  } catch {
    // The storage is blocked, so it holds nothing.
  }
}

/** Calls the listener for each key that another tab changes. Returns a function that removes the listener. */
export function onOtherTabChange(listener: (key: string, value: string | null) => void) {
  const handleStorageEvent = ({ key, newValue }: StorageEvent) => {
    if (key?.startsWith(keyPrefix)) listener(key.slice(keyPrefix.length), newValue);
  };
  addEventListener("storage", handleStorageEvent);
  return () => removeEventListener("storage", handleStorageEvent);
}

/** Creates a store for a setting that is saved in local storage and kept in sync with other tabs. */
export function createPreferenceStore<T extends string = string>(key: string, fallback: NoInfer<T>): Store<T> {
  const store = new Store((readStorage(key) ?? fallback) as T);
  store.subscribe(() => writeStorage(key, store.get()));
  onOtherTabChange((changedKey, value) => changedKey === key && store.set((value ?? fallback) as T));
  return store;
}

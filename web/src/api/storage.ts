// What is kept here is shared by the browser's tabs and outlives them.
import { Store } from "./store";

const prefix = "thoughtline:";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Null forgets. Returns false where the browser's storage is full or forbidden. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

export function keysStartingWith(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Reports each key that another tab changes. */
export function onChangeElsewhere(listener: (key: string, value: string | null) => void) {
  const relay = ({ key, newValue }: StorageEvent) => {
    if (key?.startsWith(prefix)) listener(key.slice(prefix.length), newValue);
  };
  addEventListener("storage", relay);
  return () => removeEventListener("storage", relay);
}

/** A setting that is remembered, and that follows the other tabs. */
export function preference<T extends string = string>(key: string, fallback: NoInfer<T>): Store<T> {
  const store = new Store((recall(key) ?? fallback) as T);
  store.subscribe(() => remember(key, store.get()));
  onChangeElsewhere((changed, value) => changed === key && store.set((value ?? fallback) as T));
  return store;
}

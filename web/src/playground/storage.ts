// Keeps GraphiQL's tabs, history and collections apart for each user.
import { collectionsPlugin } from "@graphiql/plugin-collections";
import { HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN } from "graphiql";
import { onSignOut } from "../api/account";
import { listStorageKeys, readStorage, userKeyPrefix, writeStorage } from "../api/storage";

const collectionsKey = "graphiql:collections";

/** Creates the storage and the plugins that one user's GraphiQL needs. */
export function createUserStorage(user: string) {
  const prefix = userKeyPrefix("playground", user);
  let signedOut = false;
  // GraphiQL saves half a second after each change, which would put back what signing out has removed.
  onSignOut((subject) => (signedOut ||= subject === user));
  const removeItem = (key: string) => void writeStorage(prefix + key, null);
  const storage = {
    getItem: (key: string) => readStorage(prefix + key),
    setItem: (key: string, value: string) => void (signedOut || writeStorage(prefix + key, value)),
    removeItem,
    clear: () => listStorageKeys(prefix).forEach((key) => writeStorage(key, null)),
    get length() {
      return listStorageKeys(prefix).length;
    },
    clearTabs: () => ["tabState", "query", "variables", "headers"].forEach((key) => removeItem(`graphiql:${key}`)),
  };
  adoptSharedCollections(prefix);

  const collections = collectionsPlugin({
    storage: {
      load: () => Promise.resolve(parseCollections(storage.getItem(collectionsKey))),
      save: (collections) => Promise.resolve(storage.setItem(collectionsKey, JSON.stringify({ collections }))),
    },
  });
  return { storage, plugins: [HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN, collections] };
}

function parseCollections(saved: string | null) {
  try {
    const { collections } = JSON.parse(saved ?? "{}") as { collections?: unknown };
    return Array.isArray(collections) ? collections : [];
  } catch {
    return [];
  }
}

/** Release 0.1.0 saved collections for the whole browser. They are this user's if nobody else has used its playground. */
function adoptSharedCollections(prefix: string) {
  const keys = listStorageKeys("playground:");
  if (keys.length === 0 || !keys.every((key) => key.startsWith(prefix)) || keys.includes(prefix + collectionsKey))
    return;
  const shared = localStorage.getItem(collectionsKey);
  if (shared && writeStorage(prefix + collectionsKey, shared)) localStorage.removeItem(collectionsKey);
}

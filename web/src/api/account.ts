// Keeps track of who is signed in. The token is in local storage, so all tabs share it.
import { Thoughtline } from "thoughtline";
import { onOtherTabChange, readStorage, removeUserStorage, writeStorage } from "./storage";
import { Store } from "./store";
import { serverUrl } from "./urls";

export interface Account {
  /** The token is empty when nobody is signed in. */
  token: string;
  /** The token's subject, used for display and to keep each user's drafts separate. Only the server verifies it. */
  subject: string;
  /** Whether the server rejected the last token that was used or entered. */
  tokenRejected: boolean;
  /** Whether the server is being asked about a token that was just entered. */
  checking?: boolean;
}

/** The signed-in account. It is the same in every tab of the app and of the playground. */
export const account = new Store(accountFromToken(readStorage("token") ?? ""));

let checker: Thoughtline | undefined;

/**
 * Signs in with a token, a `Bearer` header value or a whole sign-in link. The server is asked first if a bad token would
 * end a good session, or if the token is an API key, which does not say whose it is.
 */
export async function signIn(input: string) {
  const token = input.trim().replace(/^(Bearer\s+|.*#token=)/i, "");
  checker?.close();
  const current = { ...account.get(), tokenRejected: false, checking: false };
  if (token && token === current.token) return account.set(current);
  // A token with any other character could not be sent in an HTTP header.
  if (!/^[\w.~+/=-]+$/.test(token)) return account.set({ ...current, tokenRejected: true });
  if (!current.token && !isApiKey(token)) return setToken(token, false);

  account.set({ ...current, checking: true });
  const client = (checker = new Thoughtline({ url: serverUrl(""), token, retryForMs: Infinity }));
  const result = await client.request<{ viewer: { subject: string } }>("{ viewer { subject } }").catch(() => undefined);
  if (client !== checker) return;
  if (!result) return account.set({ ...account.get(), checking: false, tokenRejected: true });
  writeStorage("key-subject", isApiKey(token) ? result.viewer.subject : null);
  setToken(token, false);
}

const signOutListeners = new Set<(subject: string) => void>();
const signOuts = new BroadcastChannel("thoughtline:sign-out");

/** Calls the listener in every tab when a user signs out, so that it can drop what it holds of theirs in memory. */
export const onSignOut = (listener: (subject: string) => void) => void signOutListeners.add(listener);

/** Signs out, and removes everything of the user from this browser, including drafts and unsent messages. */
export function signOut() {
  const { subject } = account.get();
  setToken("", false);
  forget(subject);
  signOuts.postMessage(subject);
}

function forget(subject: string) {
  removeUserStorage(subject);
  for (const listener of signOutListeners) listener(subject);
}

/** Asks for a new token, and keeps the user's drafts and unsent messages for when they have entered it. */
export const askForToken = () => setToken("", false);

/** Asks for a new token after the server has rejected `token`, unless the user has entered another in the meantime. */
export function handleRejectedToken(token: string) {
  if (token && token === account.get().token) setToken("", true);
}

export const authorizationHeader = () => ({ Authorization: `Bearer ${account.get().token}` });

function setToken(token: string, tokenRejected: boolean) {
  writeStorage("token", token || null);
  account.set({ ...accountFromToken(token), tokenRejected });
}

function accountFromToken(token: string): Account {
  const subject = isApiKey(token) ? (readStorage("key-subject") ?? "") : readSubject(token);
  return { token, subject, tokenRejected: false };
}

function isApiKey(token: string) {
  return token.startsWith("tl_");
}

function readSubject(token: string): string {
  try {
    const claims = atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const text = new TextDecoder().decode(Uint8Array.from(claims, (byte) => byte.charCodeAt(0)));
    return String((JSON.parse(text) as { sub: unknown }).sub);
  } catch {
    return "";
  }
}

/** Signs in with the `#token=` of a sign-in link, and removes the token from the address bar. */
function consumeTokenFromUrl() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.origin + location.pathname + location.search);
  void signIn(token);
}

consumeTokenFromUrl();
addEventListener("hashchange", consumeTokenFromUrl);
signOuts.onmessage = ({ data: subject }: MessageEvent<string>) => forget(subject);
onOtherTabChange((key, token) => {
  if (key === "token" && (token ?? "") !== account.get().token) account.set(accountFromToken(token ?? ""));
});

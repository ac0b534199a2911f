// Keeps track of who is signed in. The token is in local storage, so all tabs share it.
import { onOtherTabChange, readStorage, writeStorage } from "./storage";
import { Store } from "./store";

export interface Account {
  /** The token is empty when nobody is signed in. */
  token: string;
  /** The token's subject, used for display and to keep each user's drafts separate. Only the server verifies it. */
  subject: string;
  /** Whether the server rejected the previous token. */
  tokenRejected: boolean;
}

/** The signed-in account. It is the same in every tab of the app and of the playground. */
export const account = new Store(accountFromToken(readStorage("token") ?? ""));

/** Signs in with a token, a `Bearer` header value or a whole sign-in link. */
export function signIn(input: string) {
  const token = input.trim().replace(/^(Bearer\s+|.*#token=)/i, "");
  // A token with any other character could not be sent in an HTTP header.
  if (/^[\w.~+/=-]*$/.test(token)) setToken(token, false);
  else setToken("", true);
}

export const signOut = () => setToken("", false);

/** Signs out after the server has rejected `token`, unless the user has entered another token in the meantime. */
export function handleRejectedToken(token: string) {
  if (token && token === account.get().token) setToken("", true);
}

export const authorizationHeader = () => ({ Authorization: `Bearer ${account.get().token}` });

function setToken(token: string, tokenRejected: boolean) {
  writeStorage("token", token || null);
  account.set({ ...accountFromToken(token), tokenRejected });
}

function accountFromToken(token: string): Account {
  return { token, subject: readSubject(token), tokenRejected: false };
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
  signIn(token);
}

consumeTokenFromUrl();
addEventListener("hashchange", consumeTokenFromUrl);
onOtherTabChange((key, token) => {
  if (key === "token" && (token ?? "") !== account.get().token) account.set(accountFromToken(token ?? ""));
});

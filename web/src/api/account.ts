import { onChangeElsewhere, recall, remember } from "./storage";
import { Store } from "./store";

export interface Account {
  /** Empty when nobody is signed in. */
  token: string;
  /** For display and for keeping users' drafts apart: it is the server that checks the token. */
  subject: string;
  /** The server would not take the last token. */
  refused: boolean;
}

/** Who is signed in, in every tab of the app and of the playground. */
export const account = new Store(accountOf(recall("token") ?? ""));

/** Takes a token, a `Bearer` header or a whole sign-in link. */
export function signIn(pasted: string) {
  const token = pasted.trim().replace(/^(Bearer\s+|.*#token=)/i, "");
  // Anything else could not even be put in a header.
  if (/^[\w.~+/=-]*$/.test(token)) hold(token, false);
  else hold("", true);
}

export const signOut = () => hold("", false);

/** Forgets a token that the server will not take, unless it has been replaced already. */
export function tokenRefused(token: string) {
  if (token && token === account.get().token) hold("", true);
}

export const authorization = () => ({ Authorization: `Bearer ${account.get().token}` });

function hold(token: string, refused: boolean) {
  remember("token", token || null);
  account.set({ ...accountOf(token), refused });
}

function accountOf(token: string): Account {
  return { token, subject: subjectOf(token), refused: false };
}

function subjectOf(token: string): string {
  try {
    const claims = atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const text = new TextDecoder().decode(Uint8Array.from(claims, (byte) => byte.charCodeAt(0)));
    return String((JSON.parse(text) as { sub: unknown }).sub);
  } catch {
    return "";
  }
}

function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.origin + location.pathname + location.search);
  signIn(token);
}

takeTokenFromAddress();
addEventListener("hashchange", takeTokenFromAddress);
onChangeElsewhere((key, token) => {
  if (key === "token" && (token ?? "") !== account.get().token) account.set(accountOf(token ?? ""));
});

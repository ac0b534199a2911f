import { byId } from "./dom.js";
import { runOperation } from "./operation.js";
import { readStorage, removeStorage, writeStorage } from "./storage.js";

const form = byId("sign-in", HTMLFormElement);
const field = byId("token", HTMLInputElement);
const signOutButton = byId("sign-out", HTMLButtonElement);

/**
 * Drafts are stored for each user, because the ids in them belong to the first user who ran them.
 * @param {string} subject
 */
export const draftsKeyOf = (subject) => `drafts:${subject}`;

/** Holds the token, and asks for one when there is none. */
export class Account {
  token = "";
  #subject = "";
  #stopChecking = () => {};
  #onUser;

  /** @param {(subject: string) => void} onUser Receives the signed-in user's name, or "" if nobody is signed in. */
  constructor(onUser) {
    this.#onUser = onUser;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#signIn(field.value.trim().replace(/^(Bearer\s+|.*#token=)/i, ""));
      form.reset();
    });
    signOutButton.addEventListener("click", () => {
      const subject = this.#subject;
      this.#signIn("");
      removeStorage(draftsKeyOf(subject));
      this.focusTokenField();
    });
    addEventListener("hashchange", () => this.#followLink());
  }

  start() {
    this.#signIn(readStorage("token") ?? "");
    this.#followLink();
  }

  #followLink() {
    const token = consumeTokenFromUrl();
    if (token) this.#signIn(token);
  }

  focusTokenField() {
    field.focus();
  }

  /**
   * Clears a token that the server rejected. The operations that the user has typed are kept.
   * @param {string} token
   * @param {string} reason
   */
  handleRejectedToken(token, reason) {
    if (token === this.token) this.#setToken("", reason);
  }

  /**
   * Asks the server whose the token is, since an API key does not say. A bad token does not end a good session.
   * @param {string} token
   */
  #signIn(token) {
    this.#stopChecking();
    if (!token || !this.token) this.#setUser(token, readSubject(token));
    if (!token) return;
    this.#stopChecking = runOperation(token, { query: "{ viewer { subject } }", variables: "{}" }, {
      result: (text, failed) => failed || this.#setUser(token, JSON.parse(text).data.viewer.subject),
      ended: (errorMessage, tokenRejected) => {
        if (tokenRejected) this.handleRejectedToken(token, errorMessage);
        if (this.token && this.token !== token) byId("user", HTMLElement).textContent = `Still signed in as ${this.#subject}. ${errorMessage}`;
      },
    });
  }

  /**
   * @param {string} token
   * @param {string} subject
   */
  #setUser(token, subject) {
    this.#subject = subject;
    this.#setToken(token, "You are not signed in.");
    this.#onUser(subject);
  }

  /**
   * @param {string} token
   * @param {string} reason The message to show when the token is empty.
   */
  #setToken(token, reason) {
    this.token = token;
    writeStorage("token", token);
    form.hidden = Boolean(token);
    signOutButton.hidden = !token;
    byId("sign-in-reason", HTMLElement).textContent = token ? "" : reason;
    byId("user", HTMLElement).textContent = token ? `Signed in as ${this.#subject}` : "";
  }
}

function consumeTokenFromUrl() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/**
 * Reads the user's name from a token, for display only. The server is what verifies the token.
 * @param {string} token
 */
function readSubject(token) {
  try {
    const claims = atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    return String(JSON.parse(new TextDecoder().decode(Uint8Array.from(claims, (byte) => byte.charCodeAt(0)))).sub);
  } catch {
    return "";
  }
}

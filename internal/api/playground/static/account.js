import { byId } from "./dom.js";
import { runOperation } from "./operation.js";
import { recall, remember } from "./storage.js";

const form = byId("sign-in", HTMLFormElement);
const field = byId("token", HTMLInputElement);
const signOutButton = byId("sign-out", HTMLButtonElement);

/** Holds the token, and asks for one when there is none. */
export class Account {
  token = "";
  #stopChecking = () => {};
  #onUser;

  /** @param {(subject: string) => void} onUser Told who is signed in; nobody at first and after signing out. */
  constructor(onUser) {
    this.#onUser = onUser;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#signIn(field.value.trim().replace(/^(Bearer\s+|.*#token=)/i, ""));
      form.reset();
    });
    signOutButton.addEventListener("click", () => {
      this.#signIn("");
      this.ask();
    });
    addEventListener("hashchange", () => this.#signIn(takeTokenFromAddress() ?? this.token));
  }

  start() {
    this.#signIn(takeTokenFromAddress() ?? recall("token") ?? "");
  }

  ask() {
    field.focus();
  }

  /**
   * Forgets a token that the server will not take. What the user has typed stays.
   * @param {string} token
   * @param {string} reason
   */
  refused(token, reason) {
    if (token === this.token) this.#hold("", reason);
  }

  /** @param {string} token */
  #signIn(token) {
    this.#stopChecking();
    this.#hold(token, "You are not signed in.");
    this.#onUser(subjectOf(token));
    if (!token) return;
    this.#stopChecking = runOperation(token, { query: "{ __typename }", variables: "{}" }, {
      ended: (problem, tokenRefused) => tokenRefused && this.refused(token, problem),
    });
  }

  /**
   * @param {string} token
   * @param {string} reason Shown where the token is empty.
   */
  #hold(token, reason) {
    this.token = token;
    remember("token", token);
    form.hidden = Boolean(token);
    signOutButton.hidden = !token;
    byId("sign-in-reason", HTMLElement).textContent = token ? "" : reason;
    byId("user", HTMLElement).textContent = token ? `Signed in as ${subjectOf(token)}` : "";
  }
}

function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/**
 * Reads the name for display only: it is the server that checks the token.
 * @param {string} token
 */
function subjectOf(token) {
  try {
    const claims = atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    return String(JSON.parse(new TextDecoder().decode(Uint8Array.from(claims, (byte) => byte.charCodeAt(0)))).sub);
  } catch {
    return "";
  }
}

import { element } from "./dom.js";
import { validateVariables } from "./json.js";
import { operationAt, runOperation } from "./operation.js";

// A subscription may run for days, so only its latest events stay on the page.
const maxResults = 200;

/** One tab of the playground: an operation and its results. The operation keeps running while another tab is shown. */
export class Tab {
  status = "";
  /** @type {"" | "good" | "bad"} */
  tone = "";
  live = false;
  count = 0;
  /** The results are listed newest first. */
  results = element("div", {});
  /** @type {(() => void) | undefined} */
  #stop;
  #onChange;
  #lastQuery = "";

  /**
   * @param {import("./examples.js").Example} draft
   * @param {() => void} onChange
   */
  constructor(draft, onChange) {
    this.draft = draft;
    this.#onChange = onChange;
  }

  get running() {
    return this.#stop !== undefined;
  }

  /**
   * @param {import("./account.js").Account} account
   * @param {number} caret The caret's position, which selects the operation if the query has several.
   */
  run(account, caret) {
    const { token } = account;
    const { query } = this.draft;
    const variables = this.draft.variables.trim() || "{}";
    const validationError = token ? validateVariables(variables) : "Sign in first.";
    if (validationError) return this.#end(validationError, "bad");

    const operation = operationAt(query, caret);
    let failed = false;
    // A subscription that is run again adds to the events that it has received.
    if (operation?.type !== "subscription" || query !== this.#lastQuery) {
      this.count = 0;
      this.results.replaceChildren();
    }
    this.#lastQuery = query;
    this.#stop = runOperation(token, { query, operationName: operation?.name, variables }, {
      started: () => {
        this.live = operation?.type === "subscription";
        this.#showProgress();
      },
      result: (text, hasErrors) => {
        failed = hasErrors;
        this.count++;
        this.results.prepend(element("pre", {}, text));
        this.results.children[maxResults]?.remove();
        this.#showProgress();
      },
      ended: (errorMessage, tokenRejected) => {
        if (tokenRejected) account.handleRejectedToken(token, errorMessage);
        if (errorMessage || failed) this.#end(errorMessage || "The server answered with errors.", "bad");
        else this.#end("Done", "good");
      },
    });
    this.#showProgress();
  }

  stop() {
    this.#end("Stopped", "");
  }

  #showProgress() {
    const events = ["waiting for events", "1 event"][this.count] ?? `${this.count} events, newest first`;
    this.status = this.live ? `Live: ${events}` : "Running…";
    this.tone = this.live ? "good" : "";
    this.#onChange();
  }

  /**
   * @param {string} status
   * @param {Tab["tone"]} tone
   */
  #end(status, tone) {
    this.#stop?.();
    this.#stop = undefined;
    this.live = false;
    this.status = status;
    this.tone = tone;
    this.#onChange();
  }
}

import { element } from "./dom.js";
import { faultInVariables } from "./json.js";
import { operationAt, runOperation } from "./operation.js";

// A subscription may run for days, so only its latest events stay on the page.
const keptResults = 200;

/** An operation with its results. It goes on running while another tab is shown. */
export class Tab {
  status = "";
  /** @type {"" | "good" | "bad"} */
  tone = "";
  live = false;
  count = 0;
  /** Newest first. */
  results = element("div", {});
  /** @type {(() => void) | undefined} */
  #stop;
  #onChange;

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
   * @param {number} caret Picks among several operations.
   */
  run(account, caret) {
    const { token } = account;
    const { query } = this.draft;
    const variables = this.draft.variables.trim() || "{}";
    const fault = token ? faultInVariables(variables) : "Sign in first.";
    if (fault) return this.#end(fault, "bad");

    const operation = operationAt(query, caret);
    let failed = false;
    this.count = 0;
    this.results.replaceChildren();
    this.#stop = runOperation(token, { query, operationName: operation?.name, variables }, {
      started: () => {
        this.live = operation?.type === "subscription";
        this.#showProgress();
      },
      result: (text, hasErrors) => {
        failed = hasErrors;
        this.count++;
        this.results.prepend(element("pre", {}, text));
        this.results.children[keptResults]?.remove();
        this.#showProgress();
      },
      ended: (problem, tokenRefused) => {
        if (tokenRefused) account.refused(token, problem);
        if (problem || failed) this.#end(problem || "The server answered with errors.", "bad");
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

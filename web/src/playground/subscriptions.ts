import type { ExecutionResult } from "graphql";
import { CloseCode, createClient } from "graphql-ws";
import { tokenRefused } from "../api/account";
import { socketUrl } from "../api/address";
import { Store } from "../api/store";
import { Latest } from "./Latest";
import type { Request, Response } from "./transport";

const mostEvents = 50;

export interface Watch {
  /** The id of the tab that it was run in. */
  tab: string;
  name: string;
  state: "Connecting" | "Listening" | "Ended";
  /** Why it ended. */
  problem?: string;
  count: number;
  /** The latest, newest first. */
  events: { number: number; json: string }[];
}

/**
 * The open subscriptions, one for each tab. GraphiQL stops a subscription when its tab is left, which is just when
 * one goes to cause an event, so these go on until they are stopped on purpose.
 */
export class Subscriptions {
  readonly watches = new Store<Watch[]>([]);
  #running = new Map<string, { watch: Watch; end(): void }>();
  #activeTab = "";
  #frame = 0;

  tabsChanged(tabs: string[], active: string) {
    this.#activeTab = active;
    for (const tab of this.#running.keys()) if (!tabs.includes(tab)) this.stop(tab);
  }

  stop(tab: string) {
    this.#running.get(tab)?.end();
    this.#running.delete(tab);
    this.#changed();
  }

  /** Starts one in the active tab. The stream is for GraphiQL, which shows the latest event. */
  open({ query, operationName, variables }: Request, token: string): AsyncIterable<Response> {
    const tab = this.#activeTab;
    this.stop(tab);
    const watch: Watch = { tab, name: operationName ?? "Subscription", state: "Connecting", count: 0, events: [] };
    const update = (change: Partial<Watch>) => {
      Object.assign(watch, change);
      this.#changed();
    };
    const latest = new Latest<Response>(() =>
      // GraphiQL lets go before it says that the tab has changed.
      queueMicrotask(() => this.#activeTab === tab && this.#running.get(tab)?.watch === watch && this.stop(tab)),
    );
    const start = performance.now();
    const show = (body: ExecutionResult, json: string) =>
      latest.put({ ok: !body.errors, body, timing: { totalMs: performance.now() - start }, size: { response: json.length } });

    const socket = createClient({
      url: socketUrl,
      connectionParams: { Authorization: `Bearer ${token}` },
      retryAttempts: 0,
      on: { connected: () => update({ state: "Listening" }) },
    });
    const unsubscribe = socket.subscribe(
      { query, operationName, variables },
      {
        next(result) {
          const json = JSON.stringify(result.errors ? result : result.data);
          update({ count: watch.count + 1, events: [{ number: watch.count + 1, json }, ...watch.events.slice(0, mostEvents - 1)] });
          show(result as ExecutionResult, json);
        },
        error(error) {
          if ((error as CloseEvent).code === CloseCode.Forbidden) tokenRefused(token);
          const errors = Array.isArray(error) ? (error as { message: string }[]) : [{ message: whyClosed(error) }];
          update({ state: "Ended", problem: errors[0]?.message });
          show({ errors } as unknown as ExecutionResult, "");
          latest.end();
        },
        complete() {
          update({ state: "Ended" });
          latest.end();
        },
      },
    );
    const end = () => {
      unsubscribe();
      latest.end();
    };
    this.#running.set(tab, { watch, end });
    return latest;
  }

  #changed() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.watches.set(Array.from(this.#running.values(), ({ watch }) => ({ ...watch })));
    });
  }
}

function whyClosed(error: unknown) {
  const reason = error instanceof CloseEvent && error.reason ? ` (${error.reason})` : "";
  return `The connection closed${reason}. Run the subscription again.`;
}

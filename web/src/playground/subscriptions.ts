import type { ExecutionResult } from "graphql";
import { Store } from "../api/store";
import { LatestValueIterator } from "./LatestValueIterator";
import { subscribe } from "./socket";
import type { Request, Response } from "./transport";

const maxEvents = 50;

export interface SubscriptionState {
  /** The id of the GraphiQL tab in which the subscription was started. */
  tabId: string;
  name: string;
  state: "Connecting" | "Listening" | "Stopped" | "Ended";
  /** The reason why the subscription ended, if it failed. */
  errorMessage?: string;
  count: number;
  /** The latest events, newest first. They are kept when the subscription is run again. */
  events: { number: number; json: string }[];
}

export const isRunning = (state: SubscriptionState["state"]) => state === "Connecting" || state === "Listening";

interface Watch {
  shown: SubscriptionState;
  disconnect(): void;
  latest?: Response;
  /** Whether a result has arrived while the user was in another tab. */
  hasUnseenResult?: boolean;
  /** The stream that GraphiQL's response pane reads, while the tab is the active one. */
  pane?: LatestValueIterator<Response>;
}

/**
 * Runs the playground's subscriptions, at most one for each GraphiQL tab. GraphiQL stops a subscription when the user
 * leaves its tab, which is exactly what a user does to trigger an event. These subscriptions therefore keep running
 * until the user stops them.
 */
export class SubscriptionManager {
  readonly states = new Store<SubscriptionState[]>([]);
  #watches = new Map<string, Watch>();
  #activeTabId = "";
  #resuming: Watch | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  syncTabs(tabs: string[], active: string) {
    this.#activeTabId = active;
    for (const tabId of this.#watches.keys()) if (!tabs.includes(tabId)) this.close(tabId);
  }

  stop(tabId: string) {
    const watch = this.#watches.get(tabId);
    if (!watch || !isRunning(watch.shown.state)) return;
    watch.disconnect();
    watch.pane?.end();
    this.#update(watch, { state: "Stopped" });
  }

  /** Stops a tab's subscription, and forgets its events. */
  close(tabId: string) {
    this.stop(tabId);
    this.#watches.delete(tabId);
    this.#schedulePublish();
  }

  /** Starts a subscription in the active tab. GraphiQL reads the returned stream to show the latest event. */
  open({ query, operationName, variables }: Request, token: string): AsyncIterable<Response> {
    const tabId = this.#activeTabId;
    this.stop(tabId);
    const earlier = this.#watches.get(tabId);
    const { count = 0, events = [] } = earlier?.shown ?? {};
    const start = performance.now();
    const show = (body: ExecutionResult, size: number) => {
      watch.latest = {
        ok: !body.errors,
        body,
        timing: { totalMs: performance.now() - start },
        size: { response: size },
      };
      watch.hasUnseenResult = !watch.pane;
      watch.pane?.push(watch.latest);
    };
    const watch: Watch = {
      shown: { tabId, name: operationName ?? "Subscription", state: "Connecting", count, events },
      disconnect: subscribe({ query, operationName, variables }, token, {
        listening: () => this.#update(watch, { state: "Listening" }),
        result: (result) => {
          const json = JSON.stringify(result.errors ? result : result.data);
          const number = watch.shown.count + 1;
          this.#update(watch, {
            count: number,
            events: [{ number, json }, ...watch.shown.events.slice(0, maxEvents - 1)],
          });
          show(result, json.length);
        },
        ended: (errors) => {
          this.#update(watch, { state: "Ended", errorMessage: errors?.[0]?.message });
          if (errors) show({ errors } as ExecutionResult, 0);
          watch.pane?.end();
        },
      }),
    };
    this.#watches.set(tabId, watch);
    this.#schedulePublish();
    return this.#attach(watch);
  }

  /**
   * Connects the response pane to a tab's subscription again. Only GraphiQL's `run` can do that, so the request that it
   * makes is answered by `takeResumedStream`, and is not sent.
   */
  resume(tabId: string, run: () => void) {
    const watch = this.#watches.get(tabId);
    if (!watch || watch.pane || !(isRunning(watch.shown.state) || watch.hasUnseenResult)) return;
    this.#resuming = watch;
    run();
    this.#resuming = undefined;
  }

  takeResumedStream(): AsyncIterable<Response> | undefined {
    return this.#resuming && this.#attach(this.#resuming);
  }

  #attach(watch: Watch) {
    const { tabId } = watch.shown;
    const pane = new LatestValueIterator<Response>(() => {
      watch.pane = undefined;
      // GraphiQL closes the stream before it reports a tab change, so the check for a deliberate stop is deferred.
      queueMicrotask(() => this.#activeTabId === tabId && this.#watches.get(tabId) === watch && this.stop(tabId));
    });
    Object.assign(watch, { pane, hasUnseenResult: false });
    if (watch.latest) pane.push(watch.latest);
    if (!isRunning(watch.shown.state)) pane.end();
    return pane;
  }

  #update(watch: Watch, change: Partial<SubscriptionState>) {
    watch.shown = { ...watch.shown, ...change };
    this.#schedulePublish();
  }

  #schedulePublish() {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.states.set(Array.from(this.#watches.values(), ({ shown }) => shown));
    }, 20);
  }
}

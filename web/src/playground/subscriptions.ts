import type { ExecutionResult } from "graphql";
import { CloseCode, createClient } from "graphql-ws";
import { handleRejectedToken } from "../api/account";
import { socketUrl } from "../api/urls";
import { Store } from "../api/store";
import { LatestValueIterator } from "./LatestValueIterator";
import type { Request, Response } from "./transport";

const maxEvents = 50;

export interface SubscriptionState {
  /** The id of the GraphiQL tab in which the subscription was started. */
  tabId: string;
  name: string;
  state: "Connecting" | "Listening" | "Ended";
  /** The reason why the subscription ended, if it failed. */
  errorMessage?: string;
  count: number;
  /** The latest events, newest first. */
  events: { number: number; json: string }[];
}

/**
 * Runs the playground's subscriptions, at most one for each GraphiQL tab. GraphiQL stops a subscription when the user
 * leaves its tab, which is exactly what a user does to trigger an event. These subscriptions therefore keep running
 * until the user stops them.
 */
export class SubscriptionManager {
  readonly states = new Store<SubscriptionState[]>([]);
  #running = new Map<string, { subscription: SubscriptionState; end(): void }>();
  #activeTabId = "";
  #frame = 0;

  syncTabs(tabs: string[], active: string) {
    this.#activeTabId = active;
    for (const tabId of this.#running.keys()) if (!tabs.includes(tabId)) this.stop(tabId);
  }

  stop(tabId: string) {
    this.#running.get(tabId)?.end();
    this.#running.delete(tabId);
    this.#schedulePublish();
  }

  /** Starts a subscription in the active tab. GraphiQL reads the returned stream to show the latest event. */
  open({ query, operationName, variables }: Request, token: string): AsyncIterable<Response> {
    const tabId = this.#activeTabId;
    this.stop(tabId);
    const subscription: SubscriptionState = {
      tabId,
      name: operationName ?? "Subscription",
      state: "Connecting",
      count: 0,
      events: [],
    };
    const update = (change: Partial<SubscriptionState>) => {
      Object.assign(subscription, change);
      this.#schedulePublish();
    };
    const latest = new LatestValueIterator<Response>(() =>
      // GraphiQL closes the stream before it reports a tab change, so the check for a deliberate stop is deferred.
      queueMicrotask(
        () =>
          this.#activeTabId === tabId && this.#running.get(tabId)?.subscription === subscription && this.stop(tabId),
      ),
    );
    const start = performance.now();
    const pushResult = (body: ExecutionResult, json: string) =>
      latest.push({
        ok: !body.errors,
        body,
        timing: { totalMs: performance.now() - start },
        size: { response: json.length },
      });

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
          update({
            count: subscription.count + 1,
            events: [{ number: subscription.count + 1, json }, ...subscription.events.slice(0, maxEvents - 1)],
          });
          pushResult(result as ExecutionResult, json);
        },
        error(error) {
          if ((error as CloseEvent).code === CloseCode.Forbidden) handleRejectedToken(token);
          const errors = Array.isArray(error) ? (error as { message: string }[]) : [{ message: describeClose(error) }];
          update({ state: "Ended", errorMessage: errors[0]?.message });
          pushResult({ errors } as unknown as ExecutionResult, "");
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
    this.#running.set(tabId, { subscription, end });
    return latest;
  }

  #schedulePublish() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.states.set(Array.from(this.#running.values(), ({ subscription }) => ({ ...subscription })));
    });
  }
}

function describeClose(error: unknown) {
  const reason = error instanceof CloseEvent && error.reason ? ` (${error.reason})` : "";
  return `The connection closed${reason}. Run the subscription again.`;
}

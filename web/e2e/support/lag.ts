import type { BrowserContext } from "@playwright/test";

const kinds = ["writes", "reads", "answers", "events"];

/**
 * Slows one kind of the page's traffic, while the test's own API calls stay fast. This exposes a test that passes only
 * because the page usually wins a race.
 */
export async function addLag(context: BrowserContext) {
  const kind = process.env.THOUGHTLINE_TEST_LAG;
  if (!kind) return;
  if (!kinds.includes(kind)) throw new Error(`THOUGHTLINE_TEST_LAG must be one of ${kinds.join(", ")}.`);
  await context.addInitScript(delayTraffic, { kind, delayMs: 400 });
}

function delayTraffic({ kind, delayMs }: { kind: string; delayMs: number }) {
  // The timer is taken now, because a test may replace the page's clock later.
  const { fetch, setTimeout } = window;
  const lagIf = (applies: boolean) => applies && new Promise((resolve) => setTimeout(resolve, delayMs));

  window.fetch = async (input, init) => {
    const isWrite = /"query":"\s*mutation/.test(String(init?.body));
    await lagIf(kind === (isWrite ? "writes" : "reads"));
    const response = await fetch(input, init);
    await lagIf(kind === "answers");
    return response;
  };

  if (kind !== "events") return;
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        const deliver = () => this.dispatchEvent(new MessageEvent("message", { data: event.data }));
        setTimeout(() => this.readyState === WebSocket.OPEN && deliver(), delayMs);
      });
    }
  };
}

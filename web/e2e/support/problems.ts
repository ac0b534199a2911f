import type { BrowserContext } from "@playwright/test";

/** Collects what must not happen in a test: console errors, uncaught errors, breaches of the policy and requests to other hosts. */
export class Problems {
  #seen: string[] = [];
  #allowed: RegExp[] = [];
  #origins = new Set<string>();

  /** Lets this test cause problems whose text matches. */
  allow(...patterns: RegExp[]) {
    this.#allowed.push(...patterns);
  }

  /** The browser itself logs each request that fails, as in a test that goes offline or stops the server. */
  allowNetworkFailures() {
    this.allow(/^console: Failed to load resource/, /^console: WebSocket connection to .* failed/);
  }

  /** Counts that origin as the server's own. */
  allowOrigin(url: string) {
    this.#origins.add(new URL(url).host);
  }

  unexpected() {
    return this.#seen.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }

  async watch(context: BrowserContext) {
    context.on("console", (message) => {
      if (message.type() === "error") this.#seen.push(`console: ${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => this.#seen.push(`uncaught: ${error.error().stack ?? error.error()}`));
    context.on("request", (request) => this.#checkHost(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => this.#checkHost(socket.url())));
    // A breach that a script catches, such as a probe for eval, is not logged otherwise.
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)),
    );
  }

  #checkHost(address: string) {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)s?:$/.test(protocol) && !this.#origins.has(host)) this.#seen.push(`request to another host: ${address}`);
  }
}

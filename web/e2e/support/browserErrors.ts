import type { BrowserContext } from "@playwright/test";

/**
 * Collects what must not happen in the browser during a test: console errors, uncaught exceptions, violations of the
 * Content-Security-Policy and requests to other hosts.
 */
export class BrowserErrors {
  #errors: string[] = [];
  #allowed: RegExp[] = [];
  #origins = new Set<string>();

  /** Allows this test to cause errors that match any of the patterns. */
  allow(...patterns: RegExp[]) {
    this.#allowed.push(...patterns);
  }

  /** Allows the errors that the browser logs for failed requests, for a test that goes offline or stops the server. */
  allowNetworkFailures() {
    this.allow(/^console: Failed to load resource/, /^console: WebSocket connection to .* failed/);
    this.allow(/^uncaught: (Firefox can’t establish a connection|The connection to \S+ was interrupted)/);
  }

  /** Allows requests to the origin of this URL. */
  allowOrigin(url: string) {
    this.#origins.add(new URL(url).host);
  }

  unexpected() {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  async watch(context: BrowserContext) {
    context.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`console: ${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => this.#errors.push(`uncaught: ${error.error().stack || error.error()}`));
    context.on("request", (request) => this.#checkHost(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => this.#checkHost(socket.url())));
    // A violation that a script catches, such as a check for eval support, would not be logged otherwise.
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`),
      ),
    );
  }

  #checkHost(address: string) {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)s?:$/.test(protocol) && !this.#origins.has(host))
      this.#errors.push(`request to another host: ${address}`);
  }
}

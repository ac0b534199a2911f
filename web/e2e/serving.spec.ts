import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { expect, test } from "./support";

/** Starts a reverse proxy that serves the server only under /prefix. */
async function startProxy(serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const strip = (path = "") => /^\/prefix(\/.*)/.exec(path)?.[1];
  const proxy = createServer((incoming, response) => {
    const path = strip(incoming.url);
    if (!path) return void response.writeHead(404).end();
    const forwarded = request({ hostname, port, path, method: incoming.method, headers: incoming.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded).on("error", () => response.destroy());
  });
  proxy.on("upgrade", (incoming, browser) => {
    const server = connect(Number(port), hostname);
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${strip(incoming.url)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    browser
      .on("error", () => server.destroy())
      .pipe(server)
      .on("error", () => browser.destroy())
      .pipe(browser);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/prefix`;
}

test("the app works under a proxy's path prefix", async ({ page, server, user, api, browserErrors }) => {
  const root = await startProxy(server.url);
  browserErrors.allowOrigin(root);
  const conversation = await api.createConversation({ title: "Behind a proxy" });
  await page.goto(`${root}/conversations/${conversation}#token=${user.token}`);
  await expect(page.getByRole("status", { name: "Sync state" })).toHaveText("Live");

  // The URL now has a different depth from the one that the page was loaded at, and the dashboard's code still has to
  // be fetched.
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Thinking" }).click();
  await expect(page.getByRole("heading", { name: "Thinking", exact: true })).toBeVisible();
  await expect(page).toHaveURL(`${root}/thinking`);
});

test("the Content-Security-Policy blocks an inline script", async ({ page, open, browserErrors }) => {
  browserErrors.allow(/Content Security Policy|^console: CSP: script-src/);
  await open("/thinking");
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

/*
 * The fixtures and helpers that every spec imports. For example:
 *
 *   test("a reply streams", async ({ page, open, api, model }) => {
 *     const id = await api.createConversation();
 *     await open(`/conversations/${id}`);
 *     ...
 *     const reply = (await model.next()).say("So far");
 *     await expect(page.getByText("So far")).toBeVisible();
 *     reply.finish();
 *   });
 *
 * The tests of one worker share a server, and each test runs as a new user. A test gets its own server with
 * `test.use({ serverOptions: { model: false, flags: ["--storage-quota=1KiB"] } })`.
 */
import { test as base, expect, type Page } from "@playwright/test";
import type { Api } from "./api";
import type { MockModel } from "../../../clients/typescript/test/support/model";
import { BrowserErrors } from "./browserErrors";
import { addLag } from "./lag";
import { Server, type ServerOptions, type User } from "./server";

export { expect };
export { expectAccessible } from "./axe";
export { modelNames } from "../../../clients/typescript/test/support/model";
export type { Api, MockModel, Server, User };

interface Fixtures {
  serverOptions: ServerOptions | undefined;
  server: Server;
  model: MockModel;
  user: User;
  /** An API client that is signed in as `user`. */
  api: Api;
  browserErrors: BrowserErrors;
  /** Opens a path in `page`, signed in as the user. */
  open: (path?: string) => Promise<void>;
  /** Opens a path in another tab of the same browser, signed in as the user. */
  openTab: (path?: string) => Promise<Page>;
}

/** In Firefox, Playwright's `fill` assigns the value from a script. React takes that for its own doing, unless it forgets the value. */
function makeReactNoticeFill() {
  addEventListener("input", (event) => event.isTrusted || event.target._valueTracker?.setValue("\0"), true);
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's dependencies from its first parameter. */
export const test = base.extend<Fixtures, { sharedServer: () => Promise<Server> }>({
  sharedServer: [
    async ({}, provide) => {
      let server: Server | undefined;
      await provide(async () => (server ??= await Server.create()));
      await server?.dispose();
    },
    { scope: "worker" },
  ],
  serverOptions: [undefined, { option: true }],
  server: async ({ sharedServer, serverOptions }, provide, info) => {
    const server = await (serverOptions ? Server.create(serverOptions) : sharedServer());
    await provide(server);
    if (info.status !== info.expectedStatus) await info.attach("server log", { body: server.log().slice(-4000) });
    await (serverOptions ? server.dispose() : server.reset());
  },
  baseURL: ({ server }, provide) => provide(server.url),
  model: ({ server }, provide) => provide(server.model),
  user: ({ server }, provide) => provide(server.newUser()),
  api: ({ user }, provide) => provide(user.api),
  browserErrors: ({}, provide) => provide(new BrowserErrors()),
  context: async ({ context, browserErrors, server, browserName }, provide) => {
    if (browserName === "firefox") await context.addInitScript(makeReactNoticeFill);
    await addLag(context);
    browserErrors.allowOrigin(server.url);
    await browserErrors.watch(context);
    await provide(context);
    expect(browserErrors.unexpected(), "errors in the browser").toEqual([]);
  },
  open: ({ page, user }, provide) =>
    provide(async (path = "/") => void (await page.goto(`${path}#token=${user.token}`))),
  openTab: ({ context, user }, provide) =>
    provide(async (path = "/") => {
      const tab = await context.newPage();
      await tab.goto(`${path}#token=${user.token}`);
      return tab;
    }),
});

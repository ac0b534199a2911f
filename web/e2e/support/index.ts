/*
 * What every spec imports:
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
 * A worker's tests share a server, each as a new user. With
 * `test.use({ serverOptions: { model: false, flags: ["--storage-quota=1KiB"] } })` a test gets one of its own.
 */
import { test as base, expect, type Page } from "@playwright/test";
import type { Api } from "./api";
import type { Model } from "./model";
import { Problems } from "./problems";
import { Server, type ServerOptions, type User } from "./server";

export { expect };
export { expectAccessible } from "./axe";
export { modelNames } from "./model";
export type { Api, Model, Server, User };

interface Fixtures {
  serverOptions: ServerOptions | undefined;
  server: Server;
  model: Model;
  user: User;
  /** The user's. */
  api: Api;
  problems: Problems;
  /** Opens a path in `page`, signed in as the user. */
  open: (path?: string) => Promise<void>;
  /** Opens a path in another tab of the same browser, signed in as the user. */
  openTab: (path?: string) => Promise<Page>;
}

/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from its first parameter. */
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
  problems: ({}, provide) => provide(new Problems()),
  context: async ({ context, problems, server }, provide) => {
    problems.allowOrigin(server.url);
    await problems.watch(context);
    await provide(context);
    expect(problems.unexpected(), "problems in the browser").toEqual([]);
  },
  open: ({ page, user }, provide) => provide(async (path = "/") => void (await page.goto(`${path}#token=${user.token}`))),
  openTab: ({ context, user }, provide) =>
    provide(async (path = "/") => {
      const tab = await context.newPage();
      await tab.goto(`${path}#token=${user.token}`);
      return tab;
    }),
});

// The fixtures that the tests share. Each test is a new user of one real server.
import { randomUUID } from "node:crypto";
import { test as base, inject } from "vitest";
import { Thoughtline, type ThoughtlineOptions } from "../../src/index.js";
import { MockModel } from "./model.js";
import { Proxy } from "./proxy.js";
import { signToken } from "./tokens.js";

export { expect } from "vitest";
export { signToken };

interface Fixtures {
  serverUrl: string;
  subject: string;
  token: string;
  /** Makes a client for the test's user, which is closed after the test. */
  connect: (options?: Partial<ThoughtlineOptions>) => Thoughtline;
  /** A client that is connected straight to the server. */
  client: Thoughtline;
  proxy: Proxy;
  /** A client of the same user that is connected through `proxy`. */
  proxied: Thoughtline;
  model: MockModel;
}

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from its first parameter. */
export const test = base.extend<Fixtures>({
  serverUrl: ({}, provide) => provide(inject("serverUrl")),
  subject: ({}, provide) => provide(`user-${randomUUID()}`),
  token: ({ subject }, provide) => provide(signToken(subject)),
  connect: async ({ serverUrl, token }, provide) => {
    const clients: Thoughtline[] = [];
    await provide((options) => {
      clients.push(new Thoughtline({ url: serverUrl, token, ...options }));
      return clients.at(-1)!;
    });
    for (const client of clients) client.close();
  },
  client: ({ connect }, provide) => provide(connect()),
  proxy: async ({ serverUrl }, provide) => {
    const proxy = await Proxy.start(serverUrl);
    await provide(proxy);
    proxy.close();
  },
  proxied: ({ connect, proxy }, provide) => provide(connect({ url: proxy.url })),
  model: async ({}, provide) => {
    const model = await MockModel.start();
    await provide(model);
    model.close();
  },
});

/** Reads the next values of an iterator, and leaves it open. */
export async function take<T>(iterator: AsyncIterator<T>, count: number) {
  const values: T[] = [];
  while (values.length < count) values.push((await iterator.next()).value);
  return values;
}

import { onTestFinished } from "vitest";
import { textOf, type LiveView, type MessageWriter } from "../src/index.js";
import { expect, test } from "./support/index.js";

function watch<Data>(view: LiveView<Data>) {
  onTestFinished(view.subscribe(() => {}));
  return { data: () => view.getState().data, status: () => view.getState().status, error: () => view.getState().error };
}

/** A seeded generator of whole numbers below a limit. */
const seeded = (seed: number) => (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;

for (const seed of [1, 2]) {
  test(`a thread equals the server's after random changes and cuts (seed ${seed})`, async ({
    client,
    proxied,
    proxy,
  }) => {
    const random = seeded(seed);
    const chat = await client.conversations.create();
    await chat.append("USER", "Start");
    const whole = watch(proxied.conversations.live(chat.id));
    const tail = watch(proxied.conversations.live(chat.id, { last: 3 }));
    const writers: MessageWriter[] = [];
    for (let step = 1; step <= 120; step++) {
      const messages = await chat.messages();
      const any = messages[random(messages.length)]!;
      const writer = writers[random(writers.length || 1)];
      const write = async () => {
        writer?.[random(3) ? "text" : "reasoning"](`${step} `, {
          metadata: { [`k${random(3)}`]: random(2) ? step : null },
        });
        await writer?.flush();
      };
      const changes = [
        write,
        write,
        write,
        () => chat.append("USER", `${step}`),
        () => chat.append("USER", `${step}`),
        async () => writers.push(await chat.stream()),
        async () => writers.push(await chat.stream({ versionOf: any.id })),
        () => writers.shift()?.finish(),
        () => chat.branch(any.parentId, "USER", `${step}`),
        () => chat.switchTo(any.siblingIds[random(any.siblingIds.length)]!),
        () =>
          client.request("mutation ($id: ID!) { updateNode(id: $id, input: { pinned: true }) { id } }", { id: any.id }),
        () =>
          writers.length === 0 &&
          messages.length > 1 &&
          client.request("mutation ($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", { id: any.id }),
        () => client.versions.rate(any.currentVersion!.id, "UP"),
        () => proxy.cut(),
      ];
      await changes[random(changes.length)]!();
      if (step % 8 > 0) continue;
      const stored = await chat.messages();
      await expect.poll(() => whole.data()?.messages).toEqual(stored);
      await expect.poll(() => tail.data()?.messages).toEqual(stored.slice(-3));
      expect(tail.data()!.hasOlderMessages).toBe(stored.length > 3);
    }
  });
}

test("a thread grows from events, without loading again", async ({ client, proxied, proxy }) => {
  const chat = await client.conversations.create({ title: "Fixed" });
  const thread = watch(proxied.conversations.live(chat.id));
  await expect.poll(thread.status).toBe("live");
  await chat.append("USER", "Hello");
  const writer = await chat.stream();
  writer.text("Hi");
  await expect
    .poll(() => thread.data()!.messages.map((message) => textOf(message.currentVersion)))
    .toEqual(["Hello", "Hi"]);
  expect(proxy.count(/MessagePage/)).toBe(1);

  proxy.down();
  await expect.poll(thread.status).toBe("reconnecting");
  expect(thread.data()!.messages).toHaveLength(2);
  await client.conversations.delete(chat.id);
  proxy.up();
  await expect.poll(thread.status).toBe("failed");
  expect(thread.error()).toMatchObject({ code: "NOT_FOUND" });
});

test("a view loads again when its cursor has expired", async ({ client, proxied, proxy }) => {
  const session = await client.sessions.create();
  proxy.intercept(/GetSession/, async ({ forward, response }) => {
    const { data } = JSON.parse((await forward()).text);
    await session.think("Missed");
    response.end(
      JSON.stringify({ data: { ...data, cursor: data.cursor.slice(0, -1) + (data.cursor.endsWith("0") ? "1" : "0") } }),
    );
  });
  const view = watch(proxied.sessions.live(session.id));
  await expect.poll(() => view.data()?.thoughts).toMatchObject([{ content: "Missed" }]);
  expect(proxy.count(/GetSession/)).toBe(2);
  await (await session.delegate()).think("A sub-agent's");
  await session.think("Live", { estimatedTotalThoughts: 9 });
  await session.complete("Done");
  await expect.poll(view.data).toEqual(await client.sessions.get(session.id));
});

test("a list of sessions follows its filter", async ({ client }) => {
  const filter = { status: "ACTIVE", metadata: { team: "a" }, first: 2 } as const;
  const list = watch(client.sessions.liveList(filter));
  const sessions = [];
  for (const team of ["a", "a", "b", "a"]) sessions.push(await client.sessions.create({ metadata: { team } }));
  await expect.poll(() => list.data()?.map(({ id }) => id)).toEqual([sessions[3]!.id, sessions[1]!.id]);
  await sessions[1]!.think("Latest");
  await expect.poll(list.data).toEqual((await client.sessions.list(filter)).nodes);
  await sessions[3]!.complete("Done");
  await expect.poll(() => list.data()?.map(({ id }) => id)).toEqual([sessions[1]!.id, sessions[0]!.id]);
});

test("a list of conversations follows their activity and their titles", async ({ client }) => {
  const [a, b] = [await client.conversations.create(), await client.conversations.create()];
  const list = watch(client.conversations.liveList());
  const titles = () => list.data()?.map(({ title }) => title);
  await expect.poll(list.status).toBe("live");
  await b.append("USER", "B");
  await expect.poll(titles).toEqual(["B", "New conversation"]);
  await a.append("USER", "A");
  await expect.poll(titles).toEqual(["A", "B"]);
  await a.update({ archived: true });
  await expect.poll(titles).toEqual(["B"]);
});

import { Window } from "happy-dom";
import { createElement, StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { textOf } from "../src/index.js";
import { ThoughtlineProvider, useConversations, useSession, useSessions, useThread } from "../src/react.js";
import { expect, test } from "./support/index.js";

// Only the document is simulated. The client keeps Node's own fetch and sockets.
const window = new Window();
Object.assign(globalThis, { window, document: window.document });
if (!globalThis.navigator) Object.assign(globalThis, { navigator: window.navigator });
const { createRoot } = await import("react-dom/client");

function Page({ conversationId, sessionId }: { conversationId?: string; sessionId?: string }) {
  const thread = useThread(conversationId, { last: 5 });
  return [
    thread.status,
    thread.data?.messages.map((message) => textOf(message.currentVersion)),
    useSession(sessionId).data?.thoughts.map(({ content }) => content),
    useSessions({ status: "ACTIVE" }).data?.map(({ name }) => name),
    useConversations().data?.map(({ title }) => title),
  ].join("|");
}

test("the hooks follow their views, and change views only when an argument does", async ({
  client,
  proxied,
  proxy,
}) => {
  const [first, second] = [
    await client.conversations.create({ title: "1" }),
    await client.conversations.create({ title: "2" }),
  ];
  const session = await client.sessions.create({ name: "S" });
  const container = document.createElement("div");
  const root = createRoot(container);
  const page = (conversationId?: string) =>
    createElement(
      StrictMode,
      {},
      createElement(
        ThoughtlineProvider,
        { client: proxied },
        createElement(Page, { conversationId, sessionId: session.id }),
      ),
    );
  expect(renderToString(page(first.id))).toBe("connecting||||");

  root.render(page(first.id));
  await expect.poll(() => container.textContent).toBe("live|||S|2,1");
  const loads = proxy.count(/MessagePage/);
  await session.think("Idea");
  await first.append("USER", "Hello");
  root.render(page(first.id));
  await expect.poll(() => container.textContent).toBe("live|Hello|Idea|S|1,2");
  expect(proxy.count(/MessagePage/)).toBe(loads);

  await second.append("USER", "Other");
  root.render(page(second.id));
  await expect.poll(() => container.textContent).toBe("live|Other|Idea|S|2,1");
  root.unmount();
});

// `npm run test:real` runs the example with the model at MODEL_URL and MODEL_NAME. It checks little of what the model says.
import { textOf } from "../../src/index.js";
import { expect, test } from "../support/index.js";
import { openExample } from "./example.js";

test("a real model's answer survives a reload, and the chat goes on", async ({ client, serverUrl, token }) => {
  const { MODEL_URL, MODEL_NAME } = process.env;
  if (!MODEL_URL || !MODEL_NAME)
    throw new Error("Set MODEL_URL to an OpenAI-compatible server, such as http://127.0.0.1:11434/v1, and MODEL_NAME.");
  const { page, send, answers, isIdle } = await openExample({
    THOUGHTLINE_URL: serverUrl,
    THOUGHTLINE_TOKEN: token,
    MODEL_URL,
    MODEL_NAME,
  });
  const stored = async (index: number) =>
    (await (await client.conversations.find("example"))?.messages())?.[index]?.currentVersion;

  for (const [turn, question] of [
    "Why is the sky blue? Answer in one paragraph.",
    "What is the capital of France?",
  ].entries()) {
    await send(question);
    await expect.poll(async () => (await answers())[turn]).toBeTruthy();
    await page.reload();
    await page.getByLabel("Message").waitFor();
    const afterReload = await stored(2 * turn + 1);
    await expect.poll(async () => (await stored(2 * turn + 1)).status).not.toBe("STREAMING");
    const answer = await stored(2 * turn + 1);
    console.log(
      `${question} -> ${JSON.stringify(textOf(answer))} (${answer.usage?.outputTokens} tokens, ${afterReload.status} after the reload)`,
    );

    expect(answer).toMatchObject({
      status: "COMPLETE",
      author: MODEL_NAME,
      usage: { inputTokens: expect.any(Number) },
    });
    await expect.poll(async () => (await answers())[turn]).toBe(textOf(answer));
    await expect.poll(isIdle).toBe(true);
  }
  const messages = await (await client.conversations.find("example")).messages();
  expect(messages.map((message) => [message.versionCount, message.siblingIds.length])).toEqual(Array(4).fill([1, 1]));
});

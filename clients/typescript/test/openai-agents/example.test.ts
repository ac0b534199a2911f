import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { plainEnvironment } from "../support/binary.js";
import { expect, test } from "../support/index.js";

test("the example hands over, and its second run remembers the first", async ({ client, serverUrl, token }) => {
  const env = {
    ...plainEnvironment,
    THOUGHTLINE_URL: serverUrl,
    THOUGHTLINE_TOKEN: token,
    MODEL_URL: "",
    MODEL_NAME: "",
  };
  for (const count of [1, 2]) {
    const { stdout } = await promisify(execFile)(process.execPath, ["../../examples/agents-handoff/run.mjs"], { env });
    expect(stdout).toBe(
      `Billing: I have refunded the second charge. Your messages in this session so far: ${count}.\n`,
    );
  }
  const turn = [
    [{ text: "I was charged twice." }],
    [{ name: "transfer_to_Billing", status: "SUCCEEDED" }, { text: expect.stringContaining("refunded") }],
  ];
  const messages = await (await client.conversations.find("handoff-example")).messages();
  expect(messages.map(({ currentVersion }) => currentVersion.parts)).toMatchObject([...turn, ...turn]);
});

import { expect, test } from "../support/index.js";
import { openExample } from "./example.js";

test("the example's chat survives reloads in mid-answer and before an approval", async ({
  client,
  model,
  serverUrl,
  token,
}) => {
  const settings = {
    THOUGHTLINE_URL: serverUrl,
    THOUGHTLINE_TOKEN: token,
    MODEL_URL: model.url,
    MODEL_NAME: "scripted-large",
  };
  const { page, press, send, answers } = await openExample(settings);
  await send("Count <b>to</b> three");
  const counting = (await model.next()).say("One, ");
  await expect.poll(answers).toEqual(["One, "]);
  await page.reload();
  await expect.poll(answers).toEqual(["One, "]);
  counting.say("two, ");
  await expect.poll(answers).toEqual(["One, two, "]);
  await press("Stop");
  await counting.closed;

  await send("Tell the team");
  (await model.next()).callTool("send_email", { to: "team@example.com", text: "Hi" }).finish();
  await page.getByRole("button", { name: "Approve" }).waitFor();
  await page.reload();
  await press("Approve");
  (await model.next()).say("Done.").finish();
  const shown = ["One, two, ", 'send_email{"to":"team@example.com","text":"Hi"}Sent to team@example.comDone.'];
  await expect.poll(answers).toEqual(shown);
  await page.reload();
  await expect.poll(answers).toEqual(shown);

  const conversation = await client.conversations.find("example");
  await expect
    .poll(() => conversation.messages())
    .toMatchObject(
      [
        { parts: [{ text: "Count <b>to</b> three" }] },
        { status: "CANCELLED", parts: [{ text: "One, two, " }] },
        { parts: [{ text: "Tell the team" }] },
        { status: "COMPLETE", parts: [{ name: "send_email", output: "Sent to team@example.com" }, { text: "Done." }] },
      ].map((currentVersion) => ({ versionCount: 1, currentVersion })),
    );
});

test("the example runs on its own scripted model", async ({ serverUrl, token }) => {
  const { press, send, answers } = await openExample({
    THOUGHTLINE_URL: serverUrl,
    THOUGHTLINE_TOKEN: token,
    MODEL_URL: "",
    MODEL_NAME: "",
  });
  await send("Send an email");
  await press("Deny");
  await expect.poll(answers).toEqual([expect.stringMatching(/team@example.com.*DeniedI have not sent it\.$/)]);
});

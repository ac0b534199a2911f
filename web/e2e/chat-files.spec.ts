import type { Locator } from "@playwright/test";
import { button, composer, createGate, expectMessages, message, seedConversation, waitUntilLive } from "./chat-screen";
import { expect, expectAccessible, test } from "./support";

const pixel = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** Fires an event that carries a text file, as the browser does for a paste or a drag. */
const fireWithFile = (target: Locator, type: "paste" | "dragenter" | "drop", name: string) =>
  target.evaluate(
    (element, [type, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`Text of ${name}`], name, { type: "text/plain" }));
      const event = new Event(type, { bubbles: true, cancelable: true });
      element.dispatchEvent(Object.assign(event, { [type === "paste" ? "clipboardData" : "dataTransfer"]: transfer }));
    },
    [type, name],
  );

test.use({ serverOptions: { flags: ["--max-file-bytes=1KiB"] } });

test("files are picked, pasted or dropped, checked, retried, sent, kept by an edit, and dropped at sign-out @main", async ({
  page,
  open,
  api,
  model,
  user,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const { id, path } = await seedConversation(api, []);
  const files = page.getByRole("list", { name: "Files" }).getByRole("listitem");
  const pick = (name: string, buffer: Buffer) =>
    page.locator("main input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  const storedFiles = async () => {
    const { conversation } = await api.run(
      "query ($id: ID!) { conversation(id: $id) { messages(first: 1) { nodes { currentVersion { parts { ... on Attachment { file { filename } } } } } } } }",
      { id },
    );
    return conversation.messages.nodes[0].currentVersion.parts.flatMap((part) => part.file?.filename ?? []);
  };
  let uploadCount = 0;
  const failure = createGate();
  await page.route("**/graphql", async (route) => {
    const isUpload = route.request().headers()["content-type"]?.startsWith("multipart/");
    if (!isUpload || ++uploadCount > 1) return route.continue();
    await failure.opened;
    await route.abort();
  });
  model.answerAll("Seen");
  await open(path);
  await waitUntilLive(page);
  await composer(page).fill("Look");

  await pick("huge.png", Buffer.alloc(1025));
  await expect(files).toContainText("too large. The limit is 1 KiB");
  await composer(page).press("Enter");
  await expect(composer(page)).toHaveValue("Look");
  await button(page, "Remove huge.png").click();
  expect(uploadCount).toBe(0);

  const hostileName = "<img src=x onerror=alert(1)> *a*.png";
  await pick(hostileName, pixel);
  await expect(files.getByRole("progressbar")).toBeVisible();
  await expect(button(page, "Send")).toBeDisabled();
  failure.open();
  await expect(files).toContainText("out of reach");
  await expectAccessible(page);
  await button(page, `Retry ${hostileName}`).click();
  await fireWithFile(composer(page), "paste", "pasted.txt");
  await fireWithFile(composer(page), "dragenter", "dropped.txt");
  await expect(page.getByText("Drop to")).toHaveText("Drop to attach");
  await fireWithFile(composer(page), "drop", "dropped.txt");
  await expect(button(page, "Send")).toBeEnabled();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.reload();
  await expect(files).toHaveText([`${hostileName}70 bytes`, /pasted/, /dropped/]);
  await expect(files.locator("img")).toHaveJSProperty("naturalWidth", 1);
  await composer(page).press("Enter");
  await expectMessages(page, ["Look", "Seen"]);
  await expect(files).toHaveCount(0);
  expect(await storedFiles()).toEqual([hostileName, "pasted.txt", "dropped.txt"]);
  expect(JSON.stringify(model.requests[0].messages)).toContain("Text of pasted.txt");

  await button(message(page, "Look"), "Edit").click();
  await button(page, "Remove pasted.txt").click();
  await fireWithFile(page.getByLabel("Edited text"), "drop", "later.txt");
  await page.getByLabel("Edited text").clear();
  await button(page, "Send as a new branch").click();
  await expectMessages(page, ["Branch 2/2", "Seen"]);
  expect(await storedFiles()).toEqual([hostileName, "dropped.txt", "later.txt"]);

  // With the storage full, the draft too is held only in memory.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("draft")) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await composer(page).fill("Private");
  await pick("huge.png", Buffer.alloc(1025));
  await button(page, "Account and theme").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await button(page, "Discard and sign out").click();
  await page.getByLabel("Token").fill(user.token);
  await page.keyboard.press("Enter");
  await expect(composer(page)).toHaveValue("");
  await expect(files).toHaveCount(0);
});

// Uses the tutorial's page as its steps 6 to 8 describe. A second tab only watches.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const [executablePath, link] = process.argv.slice(2);
const screenshots = process.env.THOUGHTLINE_TEST_SCREENSHOTS;

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const context = await browser.newContext({ viewport: { width: 760, height: 360 } });
context.setDefaultTimeout(60_000);

const problems = [];
context.on("weberror", (event) => problems.push(event.error().stack));
context.on("request", (request) => new URL(request.url()).hostname === "127.0.0.1" || problems.push(`loaded ${request.url()}`));

const [page, otherTab] = [await context.newPage(), await context.newPage()];

const inBothTabs = (check) => Promise.all([page, otherTab].map(check));
const shows = (selector, hasText) => inBothTabs((tab) => tab.locator(selector, { hasText }).first().waitFor());
const showsAnswer = (word) => shows("article.ASSISTANT p", `The longest word is "${word}".`);
const assertTexts = (selector, expected) =>
  inBothTabs(async (tab) => assert.deepEqual(await tab.locator(selector).allTextContents(), expected));

// The page replaces its buttons on every event. A mouse click could press one button and release its replacement.
const press = (name) => page.getByRole("button", { name }).first().dispatchEvent("click");

async function send(text) {
  await page.getByLabel("Message").fill(text);
  await press("Send");
}

await inBothTabs((tab) => tab.goto(link));
await shows("h1", "New conversation");

// Step 6: the agent thinks, revises a thought, and answers.
await send("Why is the sky blue in daytime?");
await showsAnswer("daytime");
await assertTexts("li", ["I count the words: 7.", 'Perhaps the longest is "Why".', 'I compared them all, and it is "daytime".']);
await assertTexts("li.revised", ['Perhaps the longest is "Why".']);
await assertTexts("h1", ["Why is the sky blue in daytime?"]);

await send("<b>Is markup</b> shown?");
await showsAnswer("markup");
const firstBranch = ["Why is the sky blue in daytime?", 'The longest word is "daytime".', "<b>Is markup</b> shown?", 'The longest word is "markup".'];
await assertTexts("article p", firstBranch);

// Step 7: an edit starts a branch, and the first branch is still complete.
page.once("dialog", (dialog) => dialog.accept("Why are sunsets red?"));
await press("Edit");
await showsAnswer("sunsets");
await shows("nav", "Branch 2 of 2");
await assertTexts("article p", ["Why are sunsets red?", 'The longest word is "sunsets".']);
if (screenshots) await page.screenshot({ path: `${screenshots}/tutorial.png`, fullPage: true });

await press("Previous");
await shows("nav", "Branch 1 of 2");
await assertTexts("article p", firstBranch);

// Step 8: the Go test restarts the server, and adds a message before anything has reconnected.
console.log("restart the server");
await showsAnswer("disconnected");
await send("Still working?");
await showsAnswer("working");
await assertTexts("article.USER p", [firstBranch[0], firstBranch[2], "Sent while disconnected", "Still working?"]);

await assertTexts("#problem", [""]);
assert.deepEqual(problems, []);
await browser.close();

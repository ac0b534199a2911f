// Tests the fallback playground in Chromium, as a user would use it. The steps share one page and run in order.
import assert from "node:assert/strict";
import { buildSchema, isSpecifiedScalarType } from "graphql";
import { chromium } from "playwright-core";

const { THOUGHTLINE_URL: url, THOUGHTLINE_TOKEN: token, THOUGHTLINE_TEST_SCREENSHOTS: screenshots } = process.env;
const [executablePath, expiredToken, otherToken] = process.argv.slice(2);

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(60_000);

// A violation of the Content-Security-Policy appears as an error in the console.
const browserErrors = [];
page.on("console", (message) => message.type() === "error" && browserErrors.push(message.text()));
page.on("pageerror", (error) => browserErrors.push(error.stack));
page.on("request", (request) => request.url().startsWith(`${url}/`) || browserErrors.push(`loaded ${request.url()}`));

const tab = (name) => page.getByRole("tab", { name });
const waitForText = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const results = () => page.locator("#results").innerText();
const screenshot = (name) => screenshots && page.screenshot({ path: `${screenshots}/${name}.png`, fullPage: true });

async function run(status) {
  await page.keyboard.press("Control+Enter");
  await waitForText("#status", status);
  return results();
}

async function type(query, variables = "") {
  await page.locator("#variables").fill(variables);
  await page.locator("#query").fill(query);
}

const steps = {
  async "without a token it says how to get one"() {
    await page.goto(`${url}/playground/`);
    await waitForText("#sign-in", "thoughtline token --user");
    await run("Sign in first");
    assert.equal(await page.locator(":focus").getAttribute("id"), "token");
  },

  async "an expired token is explained, and the field takes a good one"() {
    await page.goto(`${url}/playground#token=${expiredToken}`);
    await waitForText("#sign-in", "expired");
    await screenshot("expired");
    await page.getByLabel("Token").fill(` Bearer ${otherToken} `);
    await page.keyboard.press("Enter");
    await waitForText("#user", "Signed in as zoë");
    await tab("Add a thought").click();
    await run("Done");
    await page.getByRole("button", { name: "Sign out" }).click();
    assert.doesNotMatch(await page.evaluate("Object.keys(sessionStorage).join()"), /zoë/);
    await page.reload();
    await waitForText("#sign-in", "You are not signed in");
  },

  async "the start-up link signs in, leaves the address bar and survives a reload"() {
    await page.goto("about:blank");
    await page.goto(`${url}/playground#token=${token}`);
    assert.equal(await page.evaluate("location.href"), `${url}/playground`);
    await page.reload();
    await waitForText("#user", "Signed in as ada");
    await page.goto(`${url}/playground#token=${expiredToken}`);
    await waitForText("#user", "Still signed in as ada");
  },

  async "every example runs twice while the subscription stays open"() {
    await run("Live");
    for (const other of (await page.getByRole("tab").all()).slice(1)) {
      await other.click();
      await run("Done");
      assert.ok(JSON.parse(await run("Done")).data);
    }
    assert.match(await results(), /An index is missing/);
    await tab("Branch a chat").click();
    await waitForText(".badge", "4");
    await screenshot("branch");
    await tab("Watch live").click();
    await waitForText("#status", "4 events");
    assert.deepEqual((await results()).match(/[A-Z_]{9,}/g), ["WORLD_LINE_SWITCHED", "WORLD_LINE_SWITCHED", "THOUGHT_ADDED", "THOUGHT_ADDED"]);
  },

  async "it follows the colour scheme and fits a phone"() {
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.getByRole("searchbox").fill("thought");
    await screenshot("dark");
    await page.setViewportSize({ width: 360, height: 740 });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
    await screenshot("phone");
    await page.setViewportSize({ width: 1366, height: 768 });
    await run("Stopped");
  },

  async "a subscription that is run again keeps its events"() {
    await run("Live: 4 events");
    await run("Stopped");
  },

  async "the keyboard reaches the tabs and leaves the editors"() {
    await tab("Watch live").press("ArrowLeft");
    assert.equal(await tab("Read chats").getAttribute("aria-selected"), "true");
    for (const id of ["reset", "run", "query", "variables", "results", "search"]) {
      await page.keyboard.press("Tab");
      assert.equal(await page.locator(":focus").getAttribute("id"), id);
    }
  },

  async "results are text, and long numbers keep their digits"() {
    const name = '<img src="x"> "payload": {[,]} \\';
    await type(
      "mutation($name: String, $metadata: JSON) { createSession(input: { name: $name, metadata: $metadata }) { name metadata } }",
      `{ "name": ${JSON.stringify(name)}, "metadata": { "n": 12345678901234567891, "none": [] } }`,
    );
    const text = await run("Done");
    assert.match(text, /"n": 12345678901234567891\b/);
    assert.equal(JSON.parse(text).data.createSession.name, name);
    assert.equal(await page.locator("#results pre *").count(), 0);
  },

  async "mistakes are explained"() {
    await type("{ nothing }");
    assert.match(await run("errors"), /BAD_INPUT/);
    await type("{ cursor }", "{ oops");
    await run("not valid JSON");
    await type("{ cursor }", "[]");
    await run("must be a JSON object");
    await type("");
    await run("has no query");
  },

  async "the caret picks the operation, and drafts survive a reload until they are reset"() {
    await type("query A { a: cursor }\n# query C\nquery B { query: cursor }");
    assert.deepEqual(Object.keys(JSON.parse(await run("Done")).data), ["query"]);
    await page.reload();
    await tab("Read chats").click();
    assert.match(await page.locator("#query").inputValue(), /^query A/);
    await page.getByRole("button", { name: "Reset" }).click();
    assert.match(await run("Done"), /Why is the report slow/);
  },

  async "the reference lists the whole schema, and can be searched"() {
    const schema = buildSchema(await (await fetch(`${url}/schema.graphqls`)).text());
    const types = Object.values(schema.getTypeMap()).filter((named) => !named.name.startsWith("__") && !isSpecifiedScalarType(named));
    const expected = types.map((named) => [named.name, ...Object.values(named.getFields?.() ?? named.getValues?.() ?? {}).map(({ name }) => name)]);
    await waitForText("summary", "Query");
    const listed = await page.locator("details").evaluateAll((all) => all.map((one) => [...one.querySelectorAll("b")].map((b) => b.textContent)));
    assert.deepEqual(listed.sort(), expected.sort());

    await page.getByRole("searchbox").fill("revisethought");
    await waitForText("dd", "revises an earlier one");
    await page.getByRole("link", { name: "Thought", exact: true }).first().click();
    assert.match(await page.locator(":focus").innerText(), /^type Thought$/);
    await page.getByRole("searchbox").fill("no such thing");
    await waitForText("#schema", "Nothing in the schema matches");
  },
};

try {
  for (const [name, step] of Object.entries(steps)) {
    console.log(name);
    await step();
    assert.deepEqual(browserErrors, []);
  }
} catch (error) {
  console.error(browserErrors, await page.locator("#output").innerText());
  throw error;
} finally {
  await browser.close();
}

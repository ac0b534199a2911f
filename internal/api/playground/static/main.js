// The entry point of the fallback playground, which the server offers when it is built without the web app.
import { Account, draftsKeyOf } from "./account.js";
import { byId, element } from "./dom.js";
import { examples } from "./examples.js";
import { showSchema } from "./schema.js";
import { readStorage, writeStorage } from "./storage.js";
import { Tab } from "./tab.js";

const tabList = byId("tabs", HTMLElement);
const query = byId("query", HTMLTextAreaElement);
const variables = byId("variables", HTMLTextAreaElement);
const runButton = byId("run", HTMLButtonElement);
const status = byId("status", HTMLElement);

/** @type {{ tab: Tab, button: HTMLButtonElement, badge: HTMLElement }[]} */
let entries = [];
let selected = 0;
let draftsKey = "";

const account = new Account((subject) => {
  if (draftsKey === draftsKeyOf(subject)) return;
  draftsKey = draftsKeyOf(subject);
  for (const { tab } of entries) tab.stop();
  /** @type {import("./examples.js").Example[]} */
  const drafts = JSON.parse(readStorage(draftsKey) ?? "null") ?? examples();
  entries = drafts.map((draft, index) => {
    const badge = element("span", { className: "badge" });
    const button = element("button", { id: `tab-${index}`, role: "tab", onclick: () => select(index) }, draft.title, badge);
    button.setAttribute("aria-controls", "panel");
    return { tab: new Tab(draft, render), button, badge };
  });
  tabList.replaceChildren(...entries.map(({ button }) => button));
  select(0);
  saveDrafts();
});

/** @param {number} index */
function select(index) {
  const entry = entries[index];
  if (!entry) return;
  selected = index;
  query.value = entry.tab.draft.query;
  variables.value = entry.tab.draft.variables;
  byId("results", HTMLElement).replaceChildren(entry.tab.results);
  byId("panel", HTMLElement).setAttribute("aria-labelledby", entry.button.id);
  render();
}

function render() {
  for (const [index, { tab, button, badge }] of entries.entries()) {
    button.ariaSelected = String(index === selected);
    button.tabIndex = index === selected ? 0 : -1;
    badge.textContent = tab.live ? String(tab.count || "live") : "";
    if (index !== selected) continue;
    runButton.textContent = tab.running ? "Stop" : "Run";
    status.textContent = tab.status;
    status.dataset.tone = tab.tone;
  }
}

function saveDrafts() {
  const tab = entries[selected]?.tab;
  if (tab) tab.draft = { ...tab.draft, query: query.value, variables: variables.value };
  writeStorage(draftsKey, JSON.stringify(entries.map((entry) => entry.tab.draft)));
}

function runOrStop() {
  const tab = entries[selected]?.tab;
  if (tab?.running) tab.stop();
  else tab?.run(account, query.selectionStart);
  if (!account.token) account.focusTokenField();
}

query.addEventListener("input", saveDrafts);
variables.addEventListener("input", saveDrafts);
runButton.addEventListener("click", runOrStop);

byId("reset", HTMLButtonElement).addEventListener("click", () => {
  const example = examples()[selected];
  query.value = example?.query ?? "";
  variables.value = example?.variables ?? "";
  saveDrafts();
});

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  runOrStop();
});

tabList.addEventListener("keydown", (event) => {
  const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[event.key];
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  select((target + entries.length) % entries.length);
  entries[selected]?.button.focus();
});

if (navigator.userAgent.includes("Mac")) byId("shortcut", HTMLElement).textContent = "⌘ Enter";
account.start();
showSchema();

// Renders the searchable schema reference. It parses the schema's text, which unlike introspection needs no token.
import { byId, element } from "./dom.js";

/** @typedef {{ name: string, signature: string, description: string, members: Definition[] }} Definition */

const list = byId("schema", HTMLElement);
const search = byId("search", HTMLInputElement);

// This matches a block description, a one-line description, a comment, or a line of code whose arguments may span
// several lines.
const tokenPattern = /"""([^]*?)"""|"(.*)"|#.*|((?:[^\s(])(?:[^\n(]|\((?:"[^"]*"|[^)"])*\))*)/g;

/** @param {string} text A schema with one definition or field a line. */
function parse(text) {
  /** @type {Definition[]} */
  const types = [];
  /** @type {Definition | undefined} */
  let open;
  let description = "";
  for (const [, block, short, code] of text.matchAll(tokenPattern)) {
    if (code === undefined) {
      description = block ?? short ?? description;
    } else if (code === "}") {
      open = undefined;
    } else {
      const signature = code.replace(/\s*\{$/, "");
      const name = signature.match(/\w+/g)?.[open ? 0 : 1] ?? "";
      const definition = { name, signature, description, members: [] };
      (open?.members ?? types).push(definition);
      if (code.endsWith("{")) open = definition;
      description = "";
    }
  }
  const rank = (/** @type {Definition} */ type) => ["Subscription", "Mutation", "Query"].indexOf(type.name);
  return types.sort((a, b) => rank(b) - rank(a) || a.name.localeCompare(b.name));
}

/** @param {string} description */
const renderDescription = (description) => description.split("`").map((text, index) => (index % 2 ? element("code", {}, text) : text));

/** @param {Definition[]} types */
function showReference(types) {
  const typeNames = new Set(types.map(({ name }) => name));

  /** @param {string} name */
  const link = (name) => {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      search.value = name;
      render();
      list.querySelector("summary")?.focus();
    };
    return element("a", { href: `#${name}`, onclick }, name);
  };

  /** @param {Definition} definition */
  const signature = (definition) => {
    const words = definition.signature.split(/(\w+)/);
    const nameAt = words.indexOf(definition.name);
    return words.map((word, index) => (index === nameAt ? element("b", {}, word) : typeNames.has(word) ? link(word) : word));
  };

  /**
   * @param {Definition} type
   * @param {boolean} open
   */
  const entry = (type, open) => {
    const members = type.members.flatMap((member) => [element("dt", {}, ...signature(member)), element("dd", {}, ...renderDescription(member.description))]);
    const [keyword, , ...rest] = type.signature.split(" ");
    const details = element("details", { open }, element("summary", {}, `${keyword} `, element("b", {}, type.name)));
    if (rest.length) details.append(element("p", {}, ...signature({ ...type, signature: rest.join(" ") })));
    if (type.description) details.append(element("p", {}, ...renderDescription(type.description)));
    if (members.length) details.append(element("dl", {}, ...members));
    return details;
  };

  function render() {
    const searchText = search.value.trim().toLowerCase();
    const containsSearchText = (/** @type {string} */ text) => text.toLowerCase().includes(searchText);
    const isExact = (/** @type {Definition} */ type) => Number(type.name.toLowerCase() === searchText);
    const found = types.toSorted((a, b) => isExact(b) - isExact(a)).flatMap((type) => {
      if (containsSearchText(type.name)) return entry(type, searchText !== "");
      const members = type.members.filter((member) => containsSearchText(member.signature) || containsSearchText(member.description));
      const description = containsSearchText(type.description) ? type.description : "";
      return members.length || description ? entry({ ...type, description, members }, true) : [];
    });
    list.replaceChildren(...(found.length ? found : [element("p", {}, "Nothing in the schema matches.")]));
    list.scrollTop = 0;
  }

  search.addEventListener("input", render);
  render();
}

export async function showSchema() {
  try {
    const response = await fetch("schema.graphqls");
    if (!response.ok) throw new Error(response.statusText);
    showReference(parse(await response.text()));
  } catch {
    list.replaceChildren(element("p", {}, "The schema could not be loaded. Reload the page to try again."));
  }
}

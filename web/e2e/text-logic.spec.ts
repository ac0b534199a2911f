import { expect, test } from "@playwright/test";
import { mayBeReordered, parseJson } from "../src/api/json";
import { isBookkeeping, stateOf } from "../src/chat/parts/adapters";
import { divideOutput, summarizeOutput } from "../src/chat/parts/output";
import { matchInContext, withoutMarkdown } from "../src/conversations/search/snippet";
import { parseVariables } from "../src/playground/json";
import { parseMarkdown } from "../src/ui/markdown/parse";

/** Lists the formulas that are found. A displayed one is in brackets, and an unfinished one ends in an ellipsis. */
const formulas = (text: string, streaming = false) =>
  parseMarkdown(text, streaming)
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type.startsWith("math"))
    .map(({ type, content, block }) =>
      type === "math_source" ? `${content.trim()}…` : block ? `[${content.trim()}]` : content,
    );

test("formulas are found whole, wherever they stand", () => {
  const cases = {
    "$a*b*c$ and $$a*b*c$$": ["a*b*c", "[a*b*c]"],
    "\\(\\{1,2\\}\\) and \\[a_1 + b_1\\]": ["\\{1,2\\}", "[a_1 + b_1]"],
    "the $n$th of $2x$, **$y$**, $ z^2 $ and $\\$5$": ["n", "2x", "y", " z^2 ", "\\$5"],
    设$x$为$5$: ["x", "5"],
    "It costs $5, so $x$ is 5": ["x"],
    "So\n$$\na\n=\nb\n- c\n\n+ d\n$$\nends": ["[a\n=\nb\n- c\n\n+ d]"],
    "So $$a\n=\nb$$ and \\[c\n=\nd\\]": ["[a\n=\nb]", "[c\n=\nd]"],
    "1. So\n   \\[\n   a\n   =\n   b\n   \\]\n2. $c$": ["[a\n=\nb]", "c"],
    "> $$\n> a\n> =\n> b\n> $$": ["[a\n=\nb]"],
    "# $a$\n\n| $b$ |\n|-|\n| \\(c\\) |": ["a", "b", "c"],
    "$$\na \\\\[2pt] b\n$$\n$$\nc\n$$": ["[a \\\\[2pt] b]", "[c]"],
    "Cut short:\n\\[\na_1\n=\n": ["a_1\n=…"],
  };
  for (const [text, expected] of Object.entries(cases)) expect.soft(formulas(text), text).toEqual(expected);
});

test("prices, variables, code and escaped brackets are not formulas", () => {
  for (const text of [
    "$5 and $10",
    "$5-$10, or US$5/US$7",
    "from **$5** to **$10**",
    "$ 5 or $ 10",
    "$5 here and 10$ there",
    "5$, 10$",
    "rated $$ and not $$$",
    "$HOME/$USER and ${a}${b} and $(a)/$(b)",
    "\\$a\\$",
    "`$a$` and $5 for `$b` and `\\(c\\)`",
    "```\n$$\na\n$$\n```\n\n    \\[\n    b\n    \\]",
    "see \\[1\\] and \\[citation needed\\]",
    "Cheap is $$\n\n- one\n\nand so is $$",
  ])
    expect.soft(formulas(text), text).toEqual([]);
});

test("a formula that is being streamed is its source, and never emphasis or a heading", () => {
  for (const text of ["So $a*b*c$", "So \\(a*b*c\\)", "So\n\n$$\na*b*c\n=\nd\n$$", "So\n\\[\na*b*c\n=\nd\n\\]"])
    for (let length = 1; length <= text.length; length++) {
      const tokens = parseMarkdown(text.slice(0, length), true).flatMap((token) => [token, ...(token.children ?? [])]);
      expect(tokens.map(({ type }) => type).join(), text.slice(0, length)).not.toMatch(/em_open|heading/);
    }
  expect(formulas("It costs $5 **today**", true)).toEqual([]);
});

test("JSON keeps the order of keys that look like numbers", () => {
  const text = '[{"b":1,"2024":{"2":"{\\"1\\":","1":null},"\\u00007":2,"7":3,"__proto__":4}]';
  expect(JSON.stringify(parseJson(text))).toBe(text);
  expect([mayBeReordered(JSON.parse(text)), mayBeReordered([{ b: 1, a: { 1: 2 } }])]).toEqual([true, false]);
  expect(parseVariables('{ // a\n "a": "//,}", /* b */ "b": [1, ], }')).toEqual({ a: "//,}", b: [1] });
});

test("the pieces of a tool's output hold all of it", () => {
  const summary = (output: unknown) => summarizeOutput(divideOutput(output));
  expect(summary({ columns: ["a"], rows: [], error: { code: 57014 } })).toBe("0 rows · error");
  expect(summary('{"data":[{"a":1}],"truncated":true,"total":9}')).toBe("1 row · truncated: true · total: 9");
  const fields = [{ name: "a", type: "int" }];
  expect(divideOutput({ fields, rows: [[1, 2]], data: "more" })).toMatchObject([
    { table: { columns: ["a", "(column 2)"] } },
    { kind: "otherFields", value: { fields, data: "more" } },
  ]);
  const link = { type: "resource_link", uri: "file:///a" };
  const content = [{ type: "text", text: '[{"a":1}]' }, { type: "text", text: "b", _meta: { c: 1 } }, link];
  expect(divideOutput({ content, isError: true })).toMatchObject([
    { table: { rows: [{ a: 1 }] } },
    { value: "b" },
    { value: { _meta: { c: 1 } } },
    { value: link },
    { value: { isError: true } },
  ]);
  expect(divideOutput([{ type: "text", text: "a", id: 1 }])).toMatchObject([{ kind: "table" }]);
});

test("a call says whether it waits, was approved or was denied", () => {
  const label = (call: object, status: string, overlay?: object) =>
    stateOf({ status: "PENDING", metadata: {}, ...call }, status, overlay).label;
  const shape = (state: string, approval?: object) => ({ part: { state, approval } });
  const aiSdk = (state: string, approval?: object) => ({ metadata: { aiSdk: shape(state, approval) } });
  const agents = { metadata: { openai_agents_python: { position: 0 } } };
  expect(label(aiSdk("approval-requested"), "COMPLETE")).toBe("waiting for approval");
  expect([
    label({}, "STREAMING"),
    label({}, "AWAITING_TOOLS"),
    label(aiSdk("approval-requested"), "CANCELLED"),
    label(aiSdk("input-available"), "AWAITING_TOOLS"),
    label(aiSdk("approval-requested"), "STREAMING", shape("approval-responded", { approved: true })),
    label({ ...aiSdk("output-available", { approved: true }), status: "SUCCEEDED" }, "COMPLETE"),
    label({ ...aiSdk("output-denied", { approved: false, reason: "Too much" }), status: "FAILED" }, "COMPLETE"),
    label(agents, "COMPLETE"),
    label({ ...agents, status: "SUCCEEDED", output: "Tool execution was not approved." }, "COMPLETE"),
    label({ metadata: { aiSdk: { part: { approval: 7 } } } }, "STREAMING"),
  ]).toEqual([
    "waiting for its result",
    "waiting for approval or its result",
    "has no result",
    "waiting for its result",
    "approved · waiting for its result",
    "approved",
    "denied: Too much",
    "waiting for approval",
    "denied",
    "waiting for its result",
  ]);
  const reasoning = (summary: object[]) => ({
    __typename: "DataPart",
    ...agents,
    data: { type: "reasoning", summary },
  });
  expect([isBookkeeping(reasoning([]), {}), isBookkeeping(reasoning([{ text: "a" }]), {})]).toEqual([true, false]);
});

test("a snippet loses its Markdown, and keeps its matches, code and operators", () => {
  const spans = (text: string) => text.split(/[«»]/).map((text, index) => ({ text, matched: index % 2 === 1 }));
  const cases = {
    "## The **«plan»**\n- [x] *one* `a_b*c*`": "The «plan»\none a_b*c*",
    "cut** short, see [the «docs»](https://example.com/a) and **the": "cut short, see the «docs» and the",
    "| a | «b» |\n|---|--:|\n| c<br>d | e |": " a · «b» \n\n c d · e ",
    "```py\n# «note»\nf(**x)\n```": "# «note»\nf(**x)\n",
    "2*3*4, 2**8, a ** b, __init__, a | b, $5 or $10, \\(a*b*«c»\\)":
      "2*3*4, 2**8, a ** b, __init__, a | b, $5 or $10, a*b*«c»",
    "**提醒：**«早上»": "提醒：«早上»",
  };
  for (const [text, expected] of Object.entries(cases))
    expect.soft(withoutMarkdown(spans(text)), text).toEqual(spans(expected));
  expect(matchInContext(spans("one\n\ntwo «three» four\n\nfive"))).toBe("two three four");
});

import { expect, test } from "@playwright/test";
import { isSameName } from "../src/team/shared/text";
import { visibleName } from "../src/ui/visibleName";
import { presetDays, toDay, toPeriod } from "../src/team/usage/period";
import { addUp, formatCost } from "../src/team/usage/totals";
import { applyEvent, inWallOrder, maxCards } from "../src/team/wall/cards";

const at = (seconds) => new Date(Date.UTC(2027, 0, 1, 0, 0, seconds)).toISOString();
const session = (id, status = "ACTIVE") => ({ id, status, createdAt: at(0), user: { id: "ann", subject: "ann" } });
const thought = (id, thoughtNumber, seconds) => ({
  __typename: "ThoughtAdded",
  thought: { thoughtNumber, content: "", createdAt: at(seconds), session: session(id) },
});
const ids = (cards) => cards.map(({ id }) => id);

test("a replayed event does not take a card back", () => {
  const cards = [{ ...session("a", "COMPLETED"), currentThought: { thoughtNumber: 2, createdAt: at(2) } }];
  expect(applyEvent(cards, { __typename: "SessionCreated", session: session("a") })).toBe(cards);
  expect(applyEvent(cards, thought("a", 2, 2))).toBe(cards);
  expect(applyEvent(cards, thought("a", 3, 3))).toMatchObject([{ status: "COMPLETED" }]);
  expect(ids(inWallOrder(applyEvent(cards, thought("b", 1, 1))))).toEqual(["b", "a"]);
});

test("on a full wall, only a closed or a quiet session gives way", () => {
  const busy = Array.from({ length: maxCards }, (_, index) => ({ ...session(`s${index}`), createdAt: at(index) }));
  expect(applyEvent(busy, thought("new", 1, 60))).toBe(busy);
  expect(ids(applyEvent(busy, thought("new", 1, 61)))).toEqual(ids(busy).with(0, "new"));
  const withClosed = applyEvent(busy, { __typename: "SessionClosed", session: session("s7", "ABANDONED") });
  expect(ids(applyEvent(withClosed, thought("new", 1, 60)))).toEqual(ids(busy).with(7, "new"));
});

test("a period has whole calendar days, or months when it is long, or says what is wrong with it", () => {
  const today = new Date(2028, 2, 31, 23, 59);
  expect(presetDays("7d", today)).toEqual({ first: "2028-03-25", last: "2028-03-31" });
  expect(presetDays("last-month", today)).toEqual({ first: "2028-02-01", last: "2028-02-29" });
  const year = toPeriod({ first: "2028-01-01", last: "2028-12-31" });
  expect([year.interval, new Set(year.starts.map(toDay)).size]).toEqual(["DAY", 366]);
  const longer = toPeriod({ first: "2027-12-31", last: "2028-12-31" });
  expect([longer.interval, longer.starts.length, toDay(longer.starts[0])]).toEqual(["MONTH", 13, "2027-12-01"]);
  for (const first of ["", "0002-01-01", "2027-02-30", "soon"])
    expect(toPeriod({ first, last: "2028-01-01" })).toMatch(/^Choose a first/);
  expect(toPeriod({ first: "2028-01-02", last: "2028-01-01" })).toMatch(/before the first/);
  expect(toPeriod({ first: "2028-01-01", last: "9999-12-31" })).toMatch(/1,000 months/);
});

test("an unknown cost is not zero, and neither is a tiny one", () => {
  const total = (...costs) => formatCost(addUp(costs.map((cost) => ({ cost }))));
  expect([total(0), total(null), total(1234.5, null), total(0.1, 0.2), total(0.0000123)]).toEqual([
    "0.00",
    "Unknown",
    "at least 1,234.50",
    "0.30",
    "0.000012",
  ]);
});

test("invisible characters cannot make one name pass for another", () => {
  expect(visibleName("\u202enimda\u200b\n")).toBe("[U+202E]nimda[U+200B][U+000A]");
  expect(visibleName("می\u200cروم")).toBe("می\u200cروم");
  expect(isSameName("ann", "ann\u200b")).toBe(false);
  expect(isSameName("ann[U+000A]", "ann\n")).toBe(true);
  expect(isSameName("zo\u00eb", "zoe\u0308")).toBe(true);
});

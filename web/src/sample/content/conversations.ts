import { DAY, HOUR, SMALL_MODEL, code, lines, query, reply, user, type SampleConversation } from "../builders";
import { experiment } from "./experiment";
import { revenue } from "./revenue";
import { slowQuery } from "./slow-query";

const retries: SampleConversation = {
  key: "retries",
  title: "Retry with backoff in Go",
  endedMinutesAgo: DAY + 3 * HOUR,
  turns: [
    user("Write a small Go helper that retries a call to our payment provider."),
    reply([
      {
        author: SMALL_MODEL,
        text: code(
          "go",
          "func retry(call func() error) (err error) {",
          "\tfor attempt := range 5 {",
          "\t\tif err = call(); err == nil {",
          "\t\t\treturn nil",
          "\t\t}",
          "\t\ttime.Sleep(time.Second << attempt)",
          "\t}",
          "\treturn err",
          "}",
        ),
      },
      {
        reasoning: "It should stop when the caller gives up, and not wait after the last attempt. Payments add a danger: a timeout may hide a charge that went through.",
        text: lines(
          code(
            "go",
            "// retry waits a random time, so that clients that failed together do not return together.",
            "func retry(ctx context.Context, attempts int, call func() error) error {",
            "\tfor attempt := 1; ; attempt++ {",
            "\t\terr := call()",
            "\t\tif err == nil || attempt >= attempts {",
            "\t\t\treturn err",
            "\t\t}",
            "\t\tselect {",
            "\t\tcase <-time.After(rand.N(100 * time.Millisecond << min(attempt, 7))):",
            "\t\tcase <-ctx.Done():",
            "\t\t\treturn errors.Join(err, ctx.Err())",
            "\t\t}",
            "\t}",
            "}",
          ),
          "",
          "> Send the same idempotency key with every attempt, or a timeout can charge a card twice.",
        ),
      },
    ]),
    user("Which errors should it not retry?"),
    reply(
      lines(
        "| Answer | Retry? | Why |",
        "|---|---|---|",
        "| Timeout, 502, 503 | Yes | It may pass in a moment |",
        "| 429 | Yes, after `Retry-After` | The provider has said when |",
        "| Card declined | No | The answer will be the same |",
        "| 400, 401 | No | The fault is in the request |",
      ),
    ),
  ],
};

export const migration: SampleConversation = {
  key: "migration",
  title: "Make a column NOT NULL without downtime",
  endedMinutesAgo: 2,
  turns: [
    user("I need `orders.currency` to be NOT NULL. Can I do that while the shop is open?"),
    reply({
      calls: [query("SELECT count(*) AS missing FROM orders WHERE currency IS NULL", ["missing"], [[0]])],
      text: lines(
        "Yes, and no row lacks a currency. `SET NOT NULL` alone would lock the table while it checks each row, so prove it first under a weaker lock:",
        "",
        code(
          "sql",
          "SET lock_timeout = '2s';",
          "ALTER TABLE orders ADD CONSTRAINT has_currency CHECK (currency IS NOT NULL) NOT VALID;",
          "ALTER TABLE orders VALIDATE CONSTRAINT has_currency;  -- slow, but writes go on",
          "ALTER TABLE orders ALTER currency SET NOT NULL;       -- trusts the constraint",
          "ALTER TABLE orders DROP CONSTRAINT has_currency;",
        ),
        "",
        "Run each statement in a transaction of its own.",
      ),
    }),
  ],
};

/** The migration's last turns. */
export const approval = {
  request: "Go ahead with the first step.",
  text: "This changes the live database, so it needs your approval.",
  name: "run_statement",
  input: { sql: "ALTER TABLE orders ADD CONSTRAINT has_currency CHECK (currency IS NOT NULL) NOT VALID" },
};

const stock: SampleConversation = {
  key: "stock",
  title: "哪些商品快要缺货了？",
  endedMinutesAgo: 5 * DAY,
  turns: [
    user("哪些商品的库存撑不过一周？"),
    reply({
      calls: [
        query(
          "SELECT name, stock, daily_sales FROM products WHERE stock < 7 * daily_sales ORDER BY stock / daily_sales",
          ["name", "stock", "daily_sales"],
          [["手冲壶", 18, 9], ["滤纸", 240, 60], ["磨豆机", 30, 5]],
        ),
      ],
      text: "有三种。按目前的销量，**手冲壶**只够卖 2 天，滤纸 4 天，磨豆机 6 天。建议先给手冲壶补货。",
    }),
  ],
};

const definitions: SampleConversation = {
  key: "definitions",
  title: "How we define our metrics",
  endedMinutesAgo: 12 * DAY,
  pinned: true,
  turns: [
    user("Finance and marketing report different revenue. Propose definitions that both can use."),
    reply(
      lines(
        "They differ on refunds, so give each figure a name of its own:",
        "",
        "1. **Revenue**: the total of paid orders, on the day of payment.",
        "2. **Net revenue**: revenue less refunds, on the day of the refund, so that a closed month never changes.",
        "3. **Active customer**: one with a paid order in the last 90 days.",
        "",
        "Weeks start on Monday, and days are in UTC.",
      ),
      { pinned: true },
    ),
  ],
};

const money: SampleConversation = {
  key: "money",
  title: "Which type for prices?",
  endedMinutesAgo: 40 * DAY,
  archived: true,
  turns: [
    user("float, numeric or money for prices?"),
    reply("`numeric`, with the currency in a column beside it. A float cannot hold 0.10 exactly, and `money` depends on the server's locale."),
  ],
};

export const conversations = [revenue, experiment, slowQuery, retries, migration, stock, definitions, money];

import { HOUR, code, lines, query, reply, separator, user, type SampleConversation } from "../builders";

const history = "SELECT id, total, created_at FROM orders WHERE customer_id = 8841 ORDER BY created_at DESC LIMIT 20";

const caching = [
  user("Could we put a cache in front of it instead?"),
  reply("You could, but most customers open this page once, just after ordering. That is when a cache is empty or stale."),
  user("What if we fill it at checkout?"),
  reply("Then every refund and change of status has to clear it too. An index gives the same speed with none of that."),
];

const partitioning = [
  user("Should we partition the table by month?"),
  reply("Not for this. The query names a customer and no dates, so it would have to visit every partition."),
  user("By customer, then?", {
    alternativeBranches: [[user("At what size would it pay off?"), reply("When you want to drop old orders a month at a time, or vacuum can no longer keep up. Two million rows is far from either.")]],
  }),
  reply("Hashing by customer would shorten the scan, but it stays a scan, and every unique key would have to include `customer_id`.", {
    bookmark: "No partitions",
  }),
];

export const slowQuery: SampleConversation = {
  key: "slow-query",
  title: "Speed up the order history page",
  endedMinutesAgo: 2 * HOUR,
  turns: [
    user(lines("The order history page takes two seconds. This is its query:", "", code("sql", history)), { pinned: true }),
    reply({
      reasoning: "One customer's rows, newest first, with a limit. Two seconds suggests a scan of the whole table, which the plan will show.",
      calls: [
        query(
          `EXPLAIN (ANALYZE, COSTS OFF) ${history}`,
          ["QUERY PLAN"],
          [
            ["Limit (actual time=1874.2..1874.3 rows=20 loops=1)"],
            ["  ->  Sort (actual time=1874.2..1874.2 rows=20 loops=1)"],
            ["        ->  Seq Scan on orders (actual time=3.1..1873.9 rows=37 loops=1)"],
            ["              Rows Removed by Filter: 2104511"],
          ],
        ),
      ],
      text: "Postgres reads all 2.1 million orders to find this customer's 37. No index starts with `customer_id`.",
    }),
    user("Which index should I add? The table takes writes all day.", { alternativeBranches: [caching, partitioning] }),
    reply(
      lines(
        "One that matches both the filter and the order, so that the scan stops after 20 rows:",
        "",
        code("sql", "CREATE INDEX CONCURRENTLY orders_by_customer", "  ON orders (customer_id, created_at DESC)", "  INCLUDE (id, total);"),
        "",
        "- `CONCURRENTLY` lets writes go on. It cannot run inside a transaction.",
        "- If the build fails it leaves an invalid index. Drop that before you try again.",
      ),
      { bookmark: "The index" },
    ),
    separator,
    user("It takes 3 ms now. Next: later pages use OFFSET. Is that a problem?"),
    reply(
      lines(
        "Less for speed than for correctness: a new order shifts every page by one, and a row shows twice. Go on from the last row instead:",
        "",
        code("sql", "SELECT id, total, created_at FROM orders", "WHERE customer_id = $1 AND (created_at, id) < ($2, $3)", "ORDER BY created_at DESC, id DESC LIMIT 20;"),
      ),
    ),
  ],
};

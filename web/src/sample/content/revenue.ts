import { LARGE_MODEL, SMALL_MODEL, code, lines, query, reply, user, type SampleConversation, type SampleSession } from "../builders";

const investigation: SampleSession = {
  name: "Find the cause of the drop in orders",
  agent: LARGE_MODEL,
  problem: "Paid orders fell by 11% in a week while their average value held. Where did they go?",
  thoughts: [
    "Fewer paid orders means that fewer people reached the checkout, or that more of them failed there.",
    "The likely cause is less traffic, as the newsletter was not sent that week.",
    "Checkouts started were 4,712, against 4,690 the week before. People did come.",
    { revises: 2, content: "The likely cause is failed payments, as traffic held although the newsletter was not sent that week." },
    "Split by platform: the web and iOS are level, while Android's failures rose from 41 to 502.",
    "That is 461 more failures against 462 fewer orders, so nothing else needs explaining.",
  ],
  answer: "Payments on Android failed 461 more times than in the week before, which accounts for the drop.",
};

const byChannel = [
  user("Was it one marketing channel?"),
  reply({
    calls: [
      query(
        "SELECT channel, change_pct FROM weekly_orders_by_channel WHERE weeks_ago = 1",
        ["channel", "change_pct"],
        [["search", -10.4], ["direct", -11.9], ["email", -11.2], ["social", -10.7]],
      ),
    ],
    text: "No. Every channel fell by 10 to 12%, so the cause lies after people arrive.",
  }),
  user("And by country?"),
  reply("That would be the next cut, but a fall this even points at the checkout. I would look at payments first.", {
    bookmark: "Not marketing",
  }),
];

const refunds = [
  user("Could refunds explain it?"),
  reply("No. These figures count orders when they are paid, so a later refund does not lower them."),
];

export const revenue: SampleConversation = {
  key: "revenue",
  title: "Why did revenue fall last week?",
  endedMinutesAgo: 0,
  systemPrompt: "You are an analyst with read-only access to a shop's Postgres database. Show the query behind every figure.",
  turns: [
    user("Revenue looks low for last week. Is that real, and if so why?"),
    reply({
      reasoning: "I do not know this database yet. I will find the orders, then compare whole weeks, so that weekends weigh the same in each.",
      calls: [
        { name: "list_tables", input: {}, output: ["checkouts", "customers", "order_items", "orders", "payments", "products"] },
        {
          name: "get_schema",
          input: { table: "orders" },
          output: {
            columns: ["column", "type"],
            rows: [["id", "bigint"], ["customer_id", "bigint"], ["status", "text"], ["total", "numeric"], ["created_at", "timestamptz"]],
          },
        },
        query(
          lines(
            "SELECT extract(day FROM date_trunc('week', now()) - date_trunc('week', created_at))::int / 7 AS weeks_ago,",
            "       count(*) AS orders, round(sum(total)) AS revenue, round(avg(total), 2) AS average",
            "FROM orders",
            "WHERE status = 'paid' AND created_at < date_trunc('week', now())",
            "GROUP BY 1 ORDER BY 1 LIMIT 3",
          ),
          ["weeks_ago", "orders", "revenue", "average"],
          [[1, 3724, 231260, 62.1], [2, 4186, 259113, 61.9], [3, 4151, 258192, 62.2]],
        ),
      ],
      text: "It is real: revenue fell by **10.7%**, from 259,113 to 231,260. The average order held at about 62, so the drop comes from **462 fewer orders**.",
    }),
    user("Where did those orders go?", { alternativeBranches: [byChannel, refunds] }),
    reply(
      [
        { author: SMALL_MODEL, text: "Probably less traffic: no newsletter was sent last week. Compare the number of checkouts started to be sure." },
        {
          session: investigation,
          reasoning: "If as many checkouts were started as before, the loss is in payment. Splitting by platform shows whether one client broke.",
          calls: [
            query(
              "SELECT * FROM checkouts_by_platform(weeks_ago => 1)",
              ["platform", "started", "failed", "failed_week_before"],
              [["android", 1288, 502, 41], ["web", 2130, 66, 69], ["ios", 1294, 40, 38]],
            ),
          ],
          text: lines(
            "They **failed at payment, on Android**, where failures rose from 41 to 502. This shows whether one release is to blame:",
            "",
            code(
              "sql",
              "SELECT app_version, count(*) FROM payments",
              "WHERE platform = 'android' AND failed GROUP BY 1;",
            ),
          ),
        },
      ],
      { bookmark: "Android payments" },
    ),
  ],
};

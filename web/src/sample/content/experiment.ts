import { HOUR, SMALL_MODEL, lines, reply, type SampleConversation, type SampleFile } from "../builders";

const results: SampleFile = {
  name: "checkout-test.csv",
  mediaType: "text/csv",
  content: lines("variant,checkouts,paid", "old,2350,1974", "new,2362,2055", ""),
  sha256: "33fb5113b74527212475bcf06892f637962f93c47499548897f4df280e99d019",
};

export const experiment: SampleConversation = {
  key: "experiment",
  title: "Is the shorter checkout better?",
  endedMinutesAgo: HOUR,
  turns: [
    {
      role: "user",
      versions: [
        {
          text: "Here are the results of the checkout test. Is the new form better, or is this chance?",
          file: results,
        },
      ],
    },
    reply([
      {
        author: SMALL_MODEL,
        text: "The new form has 81 more paid orders, so it is better.",
        feedback: { rating: "DOWN", comment: "It compares counts, and does not say whether this could be chance." },
      },
      {
        reasoning: "The groups differ in size, so compare rates. Both are large enough for a test of two proportions.",
        text: lines(
          String.raw`It is unlikely to be chance. The share of checkouts that were paid rose from $p_1 = 0.840$ to $p_2 = 0.870$. With the pooled rate $\hat p = 0.855$:`,
          "",
          "$$",
          String.raw`z = \frac{p_2 - p_1}{\sqrt{\hat p\,(1 - \hat p)\left(\frac{1}{n_1} + \frac{1}{n_2}\right)}} \approx \frac{0.030}{0.01026} \approx 2.9`,
          "$$",
          "",
          "If the forms were equally good, a gap this wide would turn up in about one test of 300. The true gain is probably between **1 and 5 points**.",
        ),
        feedback: { rating: "UP", comment: "Shows the working, and gives a range." },
      },
    ]),
  ],
};

import type { SampleJobSession } from "../builders";
import { deliveries } from "./deliveries";

const CHECKOUT = "sample-checkout-fix";
const SEARCH = "sample-product-search";

export const sessions: SampleJobSession[] = [
  ...deliveries,
  {
    job: SEARCH,
    agent: "researcher",
    name: "Choose an engine for product search",
    problem: "Customers misspell product names and find nothing. What should search run on?",
    endedMinutesAgo: 24,
    thoughts: [
      "There are 18,000 products and about four searches a second at the peak.",
      "Of last month's searches with no result, most are one or two letters away from a product's name.",
      "Tolerating typos needs a separate search service, kept in step with the database.",
      "Trigram similarity in Postgres finds the intended product for 46 of 50 such searches.",
      { revises: 3, content: "Tolerating typos needs only a trigram index, kept in the database." },
      "The other four are synonyms, such as kettle and boiler. A small table of those covers them.",
    ],
    answer: "Stay on Postgres: a trigram index on product names, and a table of synonyms.",
  },
  {
    job: SEARCH,
    agent: "engineer",
    name: "Rank results by past purchases",
    problem: "Can a customer's orders improve the order of their search results?",
    endedMinutesAgo: 19,
    estimate: 7,
    thoughts: [
      "Raise the products that are in a category from which the customer has bought.",
      "That needs to know who is searching, and only one search in nine comes from a customer who is signed in.",
      "Half of those customers have a single order, which says little about their taste.",
    ],
    abandonReason: "Too few searches would gain from it.",
  },
  {
    job: CHECKOUT,
    agent: "planner",
    name: "Plan the response to failed payments",
    problem: "Two in five Android checkouts fail. Decide what to do, and in which order.",
    endedMinutesAgo: 13,
    thoughts: [
      "Each day costs about 66 orders, so stopping the loss comes before explaining it.",
      "Roll back the Android app first, then look for the cause.",
      "An app cannot be taken back from phones, and a new release needs days to reach most of them.",
      { revises: 2, content: "Look for a fix on the server first, then release a new Android app." },
      "Customers whose payment failed still have their baskets. Write to them once paying works.",
    ],
    answer: "Find the cause, work around it on the server, release a fixed app, then invite the affected customers back.",
  },
  {
    job: CHECKOUT,
    agent: "engineer",
    name: "Trace the Android payment failures",
    problem: "Payments from the Android app began to fail last week. Find the cause and the smallest safe fix.",
    endedMinutesAgo: 7,
    estimate: 8,
    thoughts: [
      "Nearly all the new failures come from release 5.2 of the app, and have the error `authentication_timeout`.",
      "The bank's confirmation is too slow, so the fix is to raise our timeout from 5 to 15 minutes.",
      "The provider's log disagrees: these customers confirmed with their bank in 20 seconds on average.",
      "After confirming, the bank sends them to `shop://pay/return`. Release 5.2 listens on `shop://payment/return`, so it never learns the result.",
      { revises: 2, content: "The bank's confirmation never reaches the app, so the fix is to correct the return link." },
      "Our server chooses that link, and each request names the app's release. It can send 5.2 the link that 5.2 expects.",
      "With that change, 20 of 20 test payments pass on release 5.2, and as many on 5.1.",
      "No card was charged for a failed order: an authorisation that is not captured lapses.",
    ],
    answer: "Release 5.2 renamed the link by which the bank returns to the app. Have the server choose the link by release, and accept both links in 5.3.",
  },
  {
    job: CHECKOUT,
    agent: "writer",
    name: "Draft the note to affected customers",
    problem: "Tell the customers whose payment failed that they can now finish their order.",
    endedMinutesAgo: 2,
    estimate: 6,
    thoughts: [
      "Their first worry is whether they were charged. Say at once that they were not.",
      "Leave out anyone who has ordered since.",
      "Link straight to the saved basket, and keep last week's prices.",
    ],
  },
  {
    job: CHECKOUT,
    agent: "reviewer",
    name: "Review the return link fix",
    problem: "Is it safe to choose the payment's return link by the app's release?",
    endedMinutesAgo: 0,
    estimate: 7,
    thoughts: [
      "The link is picked from a fixed list, so a forged header cannot send a customer elsewhere.",
      "Comparing releases as strings is fine, since the change only has to tell 5.1 from 5.2.",
      "The check is `release >= \"5.2\"`, and as a string 5.10 sorts before 5.2.",
      { revises: 2, content: "Comparing releases as strings is wrong, since the change also has to tell 5.10 from 5.2." },
      "Nothing alerted us for a week. The change should come with an alert on each platform's failure rate.",
    ],
  },
];

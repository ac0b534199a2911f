import type { SampleJobSession } from "../builders";

const job = "sample-late-deliveries";
const lead = "Find out why deliveries are late";
const analysis = "Weigh the causes of the delay";

/** A lead agent with sub-agents, of which one weighs rival explanations and numbers its thoughts as over MCP. */
export const deliveries: SampleJobSession[] = [
  {
    job,
    agent: "lead",
    name: lead,
    problem:
      "One parcel in six arrived late this month, against one in twenty before. Find the cause, and propose a fix.",
    startedMinutesAgo: 11,
    endedMinutesAgo: 1,
    estimate: 5,
    thoughts: [
      "The delay may lie in the warehouse or on the road. The analyst can tell those apart from the scans.",
      "Meanwhile, the researcher can check whether the carriers have reported any trouble.",
      "The carriers' reports are out of reach, so the scans will have to decide.",
      {
        content:
          "The analyst found parcels that wait overnight for the van. Next, compare the cost of a later collection with that of an earlier cut-off.",
        confidence: 0.9,
      },
    ],
  },
  {
    job,
    parent: lead,
    agent: "analyst",
    name: analysis,
    problem: "Are parcels late because of the carrier, or because of the warehouse?",
    startedMinutesAgo: 9,
    endedMinutesAgo: 4,
    estimate: 6,
    thoughts: [
      { number: 1, content: "Of 3,900 parcels, 640 were late. Nearly all of those were late by exactly one day." },
      {
        number: 2,
        content:
          "Two things changed this month: a new carrier took over the north, and the warehouse moved its collection.",
      },
      {
        number: 3,
        branch: "carrier",
        from: 2,
        confidence: 0.6,
        content: "The new carrier is slower, so the late parcels should be in the north.",
      },
      {
        number: 4,
        branch: "carrier",
        confidence: 0.15,
        content: "They are not: 17% are late in the north, and 16% elsewhere.",
      },
      {
        number: 3,
        branch: "warehouse",
        from: 2,
        confidence: 0.5,
        content: "Parcels miss the van, so the late ones should be those ordered last in the day.",
      },
      {
        number: 4,
        branch: "warehouse",
        confidence: 0.7,
        content: "Late orders cluster after 15:00, so packing is too slow in the afternoon.",
      },
      {
        number: 5,
        branch: "warehouse",
        revises: 6,
        confidence: 0.95,
        content: "Late orders cluster after 15:00, yet packing is as quick as ever. The van now leaves at 16:00.",
      },
      {
        number: 6,
        confidence: 0.95,
        content:
          "The shop still promises next-day delivery until 17:00. Orders from 15:00 on make up 455 of the 640 late parcels, and the rest is the usual rate.",
      },
    ],
    answer:
      "The **collection moved from 18:00 to 16:00**, while the shop still promises next-day delivery until 17:00. The new carrier is not the cause.",
  },
  {
    job,
    parent: analysis,
    agent: "query-runner",
    name: "Count late parcels by hour and region",
    problem: "Split this month's late parcels by the hour of the order, and by region.",
    endedMinutesAgo: 7,
    thoughts: [
      "A parcel is late if its delivery scan is after the date that the order's confirmation gave.",
      "Orders store their time in UTC, so convert it to the warehouse's time before grouping by hour.",
    ],
    answer: "Regions are level at 16 to 17%. Of the 640 late parcels, 455 were ordered between 15:00 and 17:00.",
  },
  {
    job,
    parent: lead,
    agent: "researcher",
    name: "Read the carriers' service reports",
    problem: "Has any carrier reported strikes, storms or backlogs this month?",
    endedMinutesAgo: 6,
    estimate: 4,
    thoughts: [
      "Each carrier publishes its delays in a portal for customers.",
      "Both portals ask for an account, and I have none.",
    ],
    abandonReason: "The reports need a sign-in that this agent does not have.",
  },
];

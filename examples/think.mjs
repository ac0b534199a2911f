// An agent that works through a problem in numbered thoughts, and revises one of them.
import { client } from "./settings.mjs";

const session = await client.sessions.create({
  name: "The slow report",
  problemStatement: "Why does the daily report take a minute?",
  agent: "think.mjs",
});
await session.think("The report joins orders to customers for one day.");
const guess = await session.think("The join is probably what is slow.");
await session.think("The plan shows a scan of every order, before the join.");
await session.revise(guess.thoughtNumber, "The join is fine: the filter on the date has no index.");
const { finalAnswer } = await session.complete("Add an index on orders.created_at.");

console.log(`Session ${session.id}\nAnswer: ${finalAnswer}`);

// Writes and follows events while the test in tests/faults kills servers and cuts connections. It stops when stdin closes.
import { setTimeout as sleep } from "node:timers/promises";
import { Thoughtline } from "../dist/index.js";

const client = new Thoughtline({
  url: process.env.THOUGHTLINE_URL,
  token: process.env.THOUGHTLINE_TOKEN,
  retryForMs: 600_000,
});
const after = await client.cursor();
const cursors = [];
const following = (async () => {
  for await (const event of client.events({ after })) {
    cursors.push(event.cursor);
    if (event.kind === "SESSION_CREATED" && event.session.name === "end") return;
  }
})();
console.log("ready");

let stopping = false;
process.stdin.on("end", () => (stopping = true)).resume();
const chat = await client.conversations.create();
let rounds = 0;
while (!stopping) {
  const n = ++rounds;
  const session = await client.sessions.create({ name: `round ${n}` });
  for (const step of [1, 2, 3]) await session.think(`${n}.${step}`);
  await session.complete(`${n}`);
  await chat.append("USER", `question ${n}`);
  const writer = await chat.stream();
  for (const piece of ["answer ", `${n}`]) writer.text(piece);
  await writer.flush();
  for (const piece of [" ", "😀", "."]) writer.text(piece);
  await writer.finish();
  await sleep(20);
}
await client.sessions.create({ name: "end" });
await following;
console.log(JSON.stringify({ rounds, after, cursors }));

// Prints each new thought and each worldLine switch, once and in order, even if the server restarts.
import { client, url } from "./settings.mjs";

const after = await client.cursor();
console.log(`Watching ${url}`);

for await (const event of client.events({ kinds: ["THOUGHT_ADDED", "WORLD_LINE_SWITCHED"], after })) {
  if (event.kind === "WORLD_LINE_SWITCHED") {
    console.log(`[${event.conversation.title}] worldLine switched: ${event.leafId}`);
  } else {
    const { session, thoughtNumber, revisesThoughtNumber, content } = event.thought;
    const revision = revisesThoughtNumber ? ` (revises ${revisesThoughtNumber})` : "";
    console.log(`[${session.name ?? session.id}] thought ${thoughtNumber}${revision}: ${content}`);
  }
}

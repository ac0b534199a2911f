// A triage agent hands a customer over to a billing agent. Run it again, and the agents remember the earlier runs.
import { Agent, OpenAIProvider, Runner, setTracingDisabled } from "@openai/agents";
import { ThoughtlineSession } from "thoughtline/openai-agents";
import { modelName, modelServer } from "../model.mjs";
import { client } from "../settings.mjs";

setTracingDisabled(true);
const runner = new Runner({
  model: modelName,
  modelProvider: new OpenAIProvider({ ...modelServer, useResponses: false }),
});

const billing = new Agent({ name: "Billing", instructions: "You settle questions about charges. Be brief." });
const triage = new Agent({
  name: "Triage",
  instructions: "Hand questions about charges over to Billing.",
  handoffs: [billing],
});

const session = new ThoughtlineSession(client, "handoff-example");
const result = await runner.run(triage, process.argv[2] ?? "I was charged twice.", { session });

console.log(`${result.lastAgent?.name}: ${result.finalOutput}`);

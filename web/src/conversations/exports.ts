import { serverUrl } from "../api/address";
import { fetchSignedIn, query } from "../api/client";
import { problemOfResponse, Unreachable } from "../api/errors";
import { ConversationExportDocument, type ExportFormat } from "../api/generated/graphql";
import { download } from "../ui/download";
import type { Summary } from "./directory";

export const exportFormats: { format: ExportFormat; label: string; ending: string }[] = [
  { format: "V2", label: "Whole tree (V2 JSON)", ending: ".json" },
  { format: "OPENAI", label: "This branch (OpenAI JSON)", ending: ".openai.json" },
  { format: "MARKDOWN", label: "This branch (Markdown)", ending: ".md" },
];

export async function exportConversation({ id, title }: Summary, { format, ending }: (typeof exportFormats)[number]) {
  const { conversation } = await query(ConversationExportDocument, { id, format });
  download(fileNameOf(title) + ending, conversation!.export);
}

/** Only a title's words: it may hold slashes, or marks that turn a name's ending around. */
function fileNameOf(title: string): string {
  const words = title.match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["conversation"];
  return [...words.join("-")].slice(0, 60).join("");
}

export async function exportAccount() {
  const response = await fetchSignedIn(serverUrl("export"));
  if (!response.ok) throw problemOfResponse(response.status, await response.text());
  // The server breaks the connection where an archive would not be whole.
  const archive = await response.blob().catch((cause: unknown) => {
    throw new Unreachable("The export broke off.", { cause });
  });
  download(`thoughtline-${new Date().toISOString().slice(0, 10)}.zip`, archive);
}

import { serverUrl } from "../api/urls";
import { account, authorizationHeader, handleRejectedToken } from "../api/account";
import { query } from "../api/client";
import { httpResponseToAppError, noResponse } from "../api/errors";
import { ConversationExportDocument, type ExportFormat } from "../api/generated/graphql";
import { download } from "../ui/download";
import type { ConversationSummary } from "./conversationStore";

export const exportFormats: { format: ExportFormat; label: string; extension: string }[] = [
  { format: "V2", label: "Whole tree (V2 JSON)", extension: ".json" },
  { format: "OPENAI", label: "This branch (OpenAI JSON)", extension: ".openai.json" },
  { format: "MARKDOWN", label: "This branch (Markdown)", extension: ".md" },
];

export async function exportConversation(
  { id, title }: ConversationSummary,
  { format, extension }: (typeof exportFormats)[number],
) {
  const { conversation } = await query(ConversationExportDocument, { id, format });
  download(toFileName(title) + extension, conversation!.export);
}

/**
 * Builds a file name from only the words of a title. A title may contain slashes, or text-direction marks that would
 * disguise the file's extension.
 */
export function toFileName(title: string, fallback = "conversation"): string {
  const words = title.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [fallback];
  return [...words.join("-")].slice(0, 60).join("");
}

export async function exportAccount() {
  const { token } = account.get();
  const response = await fetch(serverUrl("export"), { headers: authorizationHeader() }).catch((cause: unknown) => {
    throw noResponse("The server is out of reach.", cause);
  });
  if (response.status === 401) handleRejectedToken(token);
  if (!response.ok) throw httpResponseToAppError(response.status, await response.text());
  // The server breaks the connection if it cannot send the complete archive.
  const archive = await response.blob().catch((cause: unknown) => {
    throw noResponse("The export was interrupted.", cause);
  });
  download(`thoughtline-${new Date().toISOString().slice(0, 10)}.zip`, archive);
}

import type { TeamUserFragment } from "../../api/generated/graphql";
import { formatBytes } from "../../conversations/format";

export const formatStorage = ({ usedBytes, quotaBytes }: TeamUserFragment["storage"]) =>
  quotaBytes == null ? formatBytes(usedBytes) : `${formatBytes(usedBytes)} of ${formatBytes(quotaBytes)}`;

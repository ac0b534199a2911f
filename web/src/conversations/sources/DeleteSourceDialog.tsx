import { useEffect, useState } from "react";
import { keepTrying, mutate, query } from "../../api/client";
import { errorCode } from "../../api/errors";
import {
  DataSourceContentsDocument,
  RemoveConversationsDocument,
  RemoveDataSourceDocument,
} from "../../api/generated/graphql";
import { isSample } from "../../sample/markers";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { useConversations } from "../context";
import { FormDialog } from "../dialogs/FormDialog";
import { formatCount } from "../format";
import { refreshDataSources, useSwitchSource, type DataSource } from "./useDataSources";

const batchSize = 100;

async function listConversationIds(id: string, after?: string | null): Promise<string[]> {
  const { nodes, pageInfo } = (await query(DataSourceContentsDocument, { id, after })).conversations;
  const ids = nodes.map((node) => node.id);
  return pageInfo.hasNextPage ? [...ids, ...(await listConversationIds(id, pageInfo.endCursor))] : ids;
}

const contentsChanged = {
  code: "INVALID_STATE",
  message:
    "The data source has gained conversations since this dialog counted them. Check the new number, and press Delete again.",
  extensions: {},
};

/** Deletes a data source, with only those conversations that the dialog has counted. */
export function DeleteSourceDialog({ source: { id, name, metadata } }: { source: DataSource }) {
  const { conversationStore } = useConversations();
  const switchSource = useSwitchSource();
  const [counted, setCounted] = useState<Set<string>>();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    const controller = new AbortController();
    keepTrying(() => listConversationIds(id), { signal: controller.signal, onRetry: setError }).then(
      (ids) => setCounted(new Set(ids)),
      setError,
    );
    return () => controller.abort();
  }, [id]);

  async function listCountedIds() {
    const ids = await listConversationIds(id);
    if (ids.every((other) => counted!.has(other))) return ids;
    setCounted(new Set(ids));
    throw contentsChanged;
  }

  async function remove() {
    const ids = await listCountedIds();
    for (let start = 0; start < ids.length; start += batchSize)
      await mutate(RemoveConversationsDocument, { ids: ids.slice(start, start + batchSize) });
    // The sample's thinking sessions belong to no data source. They are deleted now, because the button that removes
    // them disappears with the data source.
    if (isSample(metadata)) await (await import("../../sample/sample")).removeSampleSessions();
    // The server refuses this if a conversation has arrived at the last moment.
    await mutate(RemoveDataSourceDocument, { id }).catch(async (refusal: unknown) => {
      if (errorCode(refusal) === "INVALID_STATE") await listCountedIds();
      throw refusal;
    });
    switchSource(conversationStore.defaultSource);
    await refreshDataSources();
  }

  return (
    <FormDialog title="Delete this data source?" submitLabel="Delete" danger disabled={!counted} onSubmit={remove}>
      <p>
        <bdi>
          <b>{name}</b>
        </bdi>{" "}
        will be deleted for good{counted?.size ? `, with its ${formatCount(counted.size, "conversation")}` : ""}.
        {counted?.size === 0 && " It holds no conversations."}
      </p>
      {!counted && error !== undefined && <ErrorNotice error={error} />}
    </FormDialog>
  );
}

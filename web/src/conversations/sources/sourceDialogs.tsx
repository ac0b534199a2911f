import { useQuery } from "@apollo/client/react";
import { mutate } from "../../api/client";
import {
  ChangeDataSourceDocument,
  DataSourceSizeDocument,
  NewDataSourceDocument,
  RemoveDataSourceDocument,
} from "../../api/generated/graphql";
import { isSample } from "../../sample/markers";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { useConversations } from "../context";
import { FormDialog, NameDialog } from "../dialogs/FormDialog";
import { formatCount } from "../format";
import { refreshDataSources, useSwitchSource, type DataSource } from "./useDataSources";

export function NewSourceDialog() {
  const switchSource = useSwitchSource();
  // This mutation is safe to repeat without an id, because the same name returns the same data source.
  async function create(name: string) {
    const { createDataSource } = await mutate(NewDataSourceDocument, { name });
    await refreshDataSources();
    switchSource(createDataSource.id);
  }
  return (
    <NameDialog title="New data source" submitLabel="Create" label="Name" onSubmit={create}>
      <p>Each data source has its own list of conversations. Make one for each database or project that you work on.</p>
    </NameDialog>
  );
}

export function RenameSourceDialog({ source }: { source: DataSource }) {
  const rename = (name: string) =>
    mutate(ChangeDataSourceDocument, { id: source.id, input: { name } }).then(refreshDataSources);
  return (
    <NameDialog
      title="Rename data source"
      submitLabel="Save"
      label="Name"
      initialName={source.name}
      onSubmit={rename}
    />
  );
}

export function DeleteSourceDialog({ source: { id, name, metadata } }: { source: DataSource }) {
  const { conversationStore } = useConversations();
  const switchSource = useSwitchSource();
  const { data, error, refetch } = useQuery(DataSourceSizeDocument, { variables: { id }, fetchPolicy: "no-cache" });
  const count = data?.conversations.totalCount;

  async function remove() {
    // The sample's thinking sessions belong to no data source. They are deleted now, because the button that removes
    // them disappears with the data source.
    if (isSample(metadata)) await (await import("../../sample/sample")).removeSampleSessions();
    // If the dialog said that the data source is empty and it no longer is, the server rejects the deletion.
    await mutate(RemoveDataSourceDocument, { id, withConversations: count !== 0 });
    switchSource(conversationStore.defaultSource);
    await refreshDataSources();
  }

  return (
    <FormDialog
      title="Delete this data source?"
      submitLabel="Delete"
      danger
      disabled={count === undefined}
      onSubmit={remove}
    >
      <p>
        <bdi>
          <b>{name}</b>
        </bdi>{" "}
        will be deleted for good{count ? `, with its ${formatCount(count, "conversation")}` : ""}.
        {count === 0 && " It holds no conversations."}
      </p>
      {error && <ErrorNotice error={error} onRetry={() => void refetch().catch(() => {})} />}
    </FormDialog>
  );
}

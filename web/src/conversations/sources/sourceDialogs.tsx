import { useQuery } from "@apollo/client/react";
import { mutate } from "../../api/client";
import { ChangeDataSourceDocument, DataSourceSizeDocument, NewDataSourceDocument, RemoveDataSourceDocument } from "../../api/generated/graphql";
import { isSample } from "../../sample/marks";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { useConversations } from "../context";
import { FormDialog, NameDialog } from "../dialogs/FormDialog";
import { counted } from "../words";
import { refreshDataSources, useSwitchSource, type DataSource } from "./useDataSources";

export function NewSourceDialog() {
  const switchSource = useSwitchSource();
  // It needs no id to be safe to repeat: the same name gives the same data source.
  async function create(name: string) {
    const { createDataSource } = await mutate(NewDataSourceDocument, { name });
    await refreshDataSources();
    switchSource(createDataSource.id);
  }
  return (
    <NameDialog title="New data source" action="Create" label="Name" onSubmit={create}>
      <p>Each data source has its own list of conversations. Make one for each database or project that you work on.</p>
    </NameDialog>
  );
}

export function RenameSourceDialog({ source }: { source: DataSource }) {
  const rename = (name: string) => mutate(ChangeDataSourceDocument, { id: source.id, input: { name } }).then(refreshDataSources);
  return <NameDialog title="Rename data source" action="Save" label="Name" initial={source.name} onSubmit={rename} />;
}

export function DeleteSourceDialog({ source: { id, name, metadata } }: { source: DataSource }) {
  const { directory } = useConversations();
  const switchSource = useSwitchSource();
  const { data, error, refetch } = useQuery(DataSourceSizeDocument, { variables: { id }, fetchPolicy: "no-cache" });
  const count = data?.conversations.totalCount;

  async function remove() {
    // The sample's thinking sessions are in no data source, and nothing would be left to remove them with.
    if (isSample(metadata)) await (await import("../../sample/sample")).removeSampleSessions();
    // One that was called empty is refused if it has been filled since.
    await mutate(RemoveDataSourceDocument, { id, withConversations: count !== 0 });
    switchSource(directory.defaultSource);
    await refreshDataSources();
  }

  return (
    <FormDialog title="Delete this data source?" action="Delete" danger disabled={count === undefined} onSubmit={remove}>
      <p>
        <bdi>
          <b>{name}</b>
        </bdi>{" "}
        will be deleted for good{count ? `, with its ${counted(count, "conversation")}` : ""}.{count === 0 && " It holds no conversations."}
      </p>
      {error && <ErrorNotice error={error} onRetry={() => void refetch().catch(() => {})} />}
    </FormDialog>
  );
}

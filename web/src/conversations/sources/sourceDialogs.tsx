import { mutate } from "../../api/client";
import { ChangeDataSourceDocument, NewDataSourceDocument } from "../../api/generated/graphql";
import { NameDialog } from "../dialogs/FormDialog";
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

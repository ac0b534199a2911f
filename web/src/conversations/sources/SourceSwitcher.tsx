import { ChevronsUpDown, Database, FlaskConical, Pencil, Plus, Trash2 } from "lucide-react";
import { useFeed } from "../../api/feed";
import { useCanWrite } from "../../api/viewer";
import { isSample } from "../../sample/markers";
import { useLoadSample } from "../../sample/useLoadSample";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../ui/Menu";
import { useConversations } from "../context";
import { useAutomaticRetry } from "../useAutomaticRetry";
import { DeleteSourceDialog } from "./DeleteSourceDialog";
import { NewSourceDialog, RenameSourceDialog } from "./sourceDialogs";
import styles from "./SourceSwitcher.module.css";
import { refreshDataSources, useDataSources, useSwitchSource } from "./useDataSources";

export function SourceSwitcher() {
  const { conversationStore, showDialog } = useConversations();
  const { sources, current, error, refetch } = useDataSources();
  const switchSource = useSwitchSource();
  const canWrite = useCanWrite();
  const sample = useLoadSample();
  useAutomaticRetry(error, refetch);
  useFeed({
    onEvents: (events) =>
      events.some(({ __typename }) => __typename === "DataSourceChanged") && void refreshDataSources(),
  });

  const text = (
    <>
      <bdi className={styles.name}>{current?.name}</bdi>
      <ChevronsUpDown />
    </>
  );
  return (
    <Menu label={`Data source: ${current?.name ?? ""}`} icon={Database} text={text} className={styles.switcher}>
      <MenuHeading>Data sources</MenuHeading>
      {sources.map(({ id, name }) => (
        <MenuItem key={id} icon={Database} checked={id === current?.id} onSelect={() => switchSource(id)}>
          {name}
        </MenuItem>
      ))}
      {canWrite && (
        <>
          <MenuSeparator />
          <MenuItem icon={Plus} onSelect={() => showDialog(<NewSourceDialog />)}>
            New data source
          </MenuItem>
          {!sources.some(({ metadata }) => isSample(metadata)) && (
            <MenuItem icon={FlaskConical} onSelect={sample.run}>
              Load sample data
            </MenuItem>
          )}
          {current && (
            <MenuItem icon={Pencil} onSelect={() => showDialog(<RenameSourceDialog source={current} />)}>
              Rename this data source
            </MenuItem>
          )}
          {current && current.id !== conversationStore.defaultSource && (
            <MenuItem icon={Trash2} danger onSelect={() => showDialog(<DeleteSourceDialog source={current} />)}>
              Delete this data source
            </MenuItem>
          )}
        </>
      )}
    </Menu>
  );
}

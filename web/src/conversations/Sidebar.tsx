import { Archive, Download, Search, SquarePen } from "lucide-react";
import { useStore } from "../api/store";
import { SampleNotice } from "../sample/SampleNotice";
import { Button, IconButton } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { useConversations } from "./context";
import { exportAccount } from "./exports";
import { ImportButton, ImportStatus } from "./import/ImportButton";
import { ConversationList } from "./list/ConversationList";
import { SearchDialog, searchKeys } from "./search/SearchDialog";
import styles from "./Sidebar.module.css";
import { SourceSwitcher } from "./sources/SourceSwitcher";
import { StorageUse } from "./StorageUse";
import { useAction } from "./useAction";
import { useNewConversation } from "./useNewConversation";

/** Fills the sidebar below the navigation: a flex column of fixed height. */
export function Sidebar() {
  const { directory, showDialog } = useConversations();
  const { source, archived } = useStore(directory.view);
  const creation = useNewConversation();
  const accountExport = useAction(exportAccount);
  return (
    <>
      <div className={styles.head}>
        <SourceSwitcher />
        <div className={styles.buttons}>
          <Button icon={SquarePen} className={styles.wide} aria-disabled={creation.busy} onClick={creation.run}>
            New conversation
          </Button>
          <IconButton icon={Search} variant="default" label="Search" title={`Search (${searchKeys})`} onClick={() => showDialog(<SearchDialog />)} />
        </div>
        {creation.failed && <ErrorNotice error={creation.error} onRetry={creation.run} />}
      </div>
      <ConversationList key={`${source} ${archived}`} />
      <div className={styles.foot}>
        <SampleNotice />
        <ImportStatus />
        {accountExport.failed && <ErrorNotice error={accountExport.error} onRetry={accountExport.run} />}
        <div className={styles.tools}>
          <Button small variant="quiet" icon={Archive} aria-pressed={archived} onClick={() => directory.show(source, !archived)}>
            Archived
          </Button>
          <ImportButton small variant="quiet">
            Import
          </ImportButton>
          <Button
            small
            variant="quiet"
            icon={Download}
            title="Save every data source, conversation and thinking session as one zip"
            aria-disabled={accountExport.busy}
            onClick={accountExport.run}
          >
            {accountExport.busy ? "Saving…" : "Export all"}
          </Button>
        </div>
        <StorageUse />
      </div>
    </>
  );
}

import { Archive, Download, Search, SquarePen } from "lucide-react";
import { useStore } from "../api/store";
import { useCanWrite } from "../api/viewer";
import { SampleNotice } from "../sample/SampleNotice";
import { Button, IconButton } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { useConversations } from "./context";
import { exportAccount } from "./exports";
import { ImportButton, ImportStatus } from "./import/ImportButton";
import { ConversationList } from "./list/ConversationList";
import { SearchDialog, searchShortcutLabel } from "./search/SearchDialog";
import styles from "./Sidebar.module.css";
import { SourceSwitcher } from "./sources/SourceSwitcher";
import { StorageUsage } from "./StorageUsage";
import { useAsyncAction } from "./useAsyncAction";
import { useNewConversation } from "./useNewConversation";

/** The sidebar's content below the navigation. Its parent is a fixed-height flex column. */
export function Sidebar() {
  const { conversationStore, showDialog } = useConversations();
  const { source, archived } = useStore(conversationStore.filter);
  const canWrite = useCanWrite();
  const creation = useNewConversation();
  const accountExport = useAsyncAction(exportAccount);
  return (
    <>
      <div className={styles.head}>
        <SourceSwitcher />
        <div className={styles.buttons}>
          {canWrite ? (
            <Button icon={SquarePen} className={styles.wide} aria-disabled={creation.busy} onClick={creation.run}>
              New conversation
            </Button>
          ) : (
            <span className={`${styles.wide} ${styles.readOnly}`}>Your token is read-only.</span>
          )}
          <IconButton
            icon={Search}
            variant="default"
            label="Search"
            title={`Search (${searchShortcutLabel})`}
            onClick={() => showDialog(<SearchDialog />)}
          />
        </div>
        {creation.failed && <ErrorNotice error={creation.error} onRetry={creation.run} />}
      </div>
      <ConversationList key={`${source} ${archived}`} />
      <div className={styles.foot}>
        <SampleNotice />
        <ImportStatus />
        {accountExport.failed && <ErrorNotice error={accountExport.error} onRetry={accountExport.run} />}
        <div className={styles.tools}>
          <Button
            small
            variant="quiet"
            icon={Archive}
            aria-pressed={archived}
            onClick={() => conversationStore.setFilter(source, !archived)}
          >
            Archived
          </Button>
          {canWrite && (
            <ImportButton small variant="quiet">
              Import
            </ImportButton>
          )}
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
        <StorageUsage />
      </div>
    </>
  );
}

import { FlaskConical } from "lucide-react";
import { useCanWrite } from "../api/viewer";
import { useConversations } from "../conversations/context";
import { FormDialog } from "../conversations/dialogs/FormDialog";
import { refreshDataSources, useDataSources } from "../conversations/sources/useDataSources";
import { Button } from "../ui/Button";
import { isSample } from "./markers";
import styles from "./SampleNotice.module.css";

/** Tells the user that the selected data source holds sample data, and offers to remove it. */
export function SampleNotice() {
  const { showDialog } = useConversations();
  const { current } = useDataSources();
  const canWrite = useCanWrite();
  if (!current || !isSample(current.metadata)) return null;
  return (
    <div role="note" className={styles.notice}>
      <FlaskConical />
      <span>Made-up data</span>
      {canWrite && (
        <Button
          small
          aria-label="Remove sample data"
          onClick={() => showDialog(<RemoveSampleDialog source={current.id} />)}
        >
          Remove
        </Button>
      )}
    </div>
  );
}

function RemoveSampleDialog({ source }: { source: string }) {
  const { conversationStore } = useConversations();
  async function remove() {
    const { removeSample } = await import("./sample");
    if (await removeSample(source)) conversationStore.handleSourceDeleted(source);
    await refreshDataSources();
  }
  return (
    <FormDialog title="Remove the sample data?" submitLabel="Remove" danger onSubmit={remove}>
      <p>
        The sample’s conversations and thinking sessions will be deleted, with anything that you added to them.
        Conversations that you started stay.
      </p>
    </FormDialog>
  );
}

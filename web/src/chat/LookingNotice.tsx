import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useChat } from "./context";
import { leavesWorldLine, type View } from "./thread/view";

/** Says that the tab shows something other than the worldLine, and offers to go on from there or to go back. */
export function LookingNotice({ view }: { view: View }) {
  const { navigation, canWrite, focusComposer } = useChat();
  const isSwitching = useStore(navigation.isSwitching);
  if (isSwitching || !leavesWorldLine(view)) return null;
  const noun = view.through ? "branch" : "version";

  function choose(change: () => void) {
    change();
    focusComposer();
  }

  return (
    <Notice
      actions={
        <>
          {canWrite && (
            <Button small variant="primary" onClick={() => choose(() => navigation.continueHere())}>
              Continue from here
            </Button>
          )}
          <Button small onClick={() => choose(() => navigation.openWorldLine())}>
            Show current {noun}
          </Button>
        </>
      }
    >
      You are looking at another {noun}.{canWrite && " Sending a message continues from here."}
    </Notice>
  );
}

import { useViewer } from "../api/viewer";
import { Notice } from "./Notice";
import { visibleName } from "./visibleName";

/** Says whose data the screen shows, if it is not the signed-in user's own. */
export function OwnerNotice({ owner, noun }: { owner: { id: string; subject: string }; noun: string }) {
  if (owner.id === useViewer().viewer.id) return null;
  return (
    <Notice>
      This {noun} belongs to{" "}
      <strong>
        <bdi>{visibleName(owner.subject)}</bdi>
      </strong>
      . You can read it, but not change it.
    </Notice>
  );
}

import { Copy, Download, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { mutate, query } from "../api/client";
import {
  DeleteSessionDocument,
  SessionDependantsDocument,
  SessionMarkdownDocument,
  type SessionDependantsQuery,
} from "../api/generated/graphql";
import { useCanWrite } from "../api/viewer";
import { toFileName } from "../conversations/exports";
import { copyToClipboard } from "../ui/CopyButton";
import { ConfirmDialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu";
import { runWithErrorToast, toast } from "../ui/toasts";
import { sessionListPath, type Filter } from "./filter";
import { sessionTitle } from "./format";
import type { Session } from "./SessionDetailStore";

interface Props {
  session: Session;
  filter: Filter;
}

export function SessionMenu({ session, filter }: Props) {
  const canWrite = useCanWrite(session.user.id);
  const [deleting, setDeleting] = useState(false);
  const fetchMarkdown = async () => (await query(SessionMarkdownDocument, { id: session.id })).session!.markdown;
  async function copy() {
    if (await copyWhenReady(fetchMarkdown())) toast("The session was copied as Markdown.");
  }
  async function save() {
    download(`${toFileName(sessionTitle(session), "session")}.md`, await fetchMarkdown());
  }
  return (
    <>
      <Menu label="Session actions">
        <MenuItem icon={Copy} onSelect={() => runWithErrorToast(copy)}>
          Copy as Markdown
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => runWithErrorToast(save)}>
          Download as Markdown
        </MenuItem>
        {canWrite && (
          <>
            <MenuSeparator />
            <MenuItem icon={Trash2} danger onSelect={() => setDeleting(true)}>
              Delete session
            </MenuItem>
          </>
        )}
      </Menu>
      {deleting && <DeleteDialog session={session} filter={filter} onClose={() => setDeleting(false)} />}
    </>
  );
}

/** A browser may allow copying only during the click, so the clipboard is given the promise of the text. */
async function copyWhenReady(text: Promise<string>) {
  try {
    const item = new ClipboardItem({
      "text/plain": text.then((content) => new Blob([content], { type: "text/plain" })),
    });
    await navigator.clipboard.write([item]);
    return true;
  } catch {
    return copyToClipboard(await text);
  }
}

function DeleteDialog({ session: { id, version }, filter, onClose }: Props & { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [known, setKnown] = useState<SessionDependantsQuery["session"]>();
  useEffect(() => {
    // Without an answer, the dialog keeps the wording that is true in every case.
    query(SessionDependantsDocument, { id }).then(
      ({ session }) => setKnown(session),
      () => {},
    );
  }, [id]);
  const usedThink = known?.version?.toolCalls.some(({ metadata }) => (metadata as { thinking?: unknown }).thinking);

  function remove() {
    onClose();
    runWithErrorToast(async () => {
      await mutate(DeleteSessionDocument, { id });
      navigate(sessionListPath(filter), { replace: true });
    });
  }

  return (
    <ConfirmDialog title="Delete this session?" confirmLabel="Delete" onConfirm={remove} onClose={onClose}>
      {version ? "The session is deleted for good." : "Its thoughts and its answer are deleted for good."}
      {!known && " So are the sessions of any sub-agents."}
      {known && known.children.nodes.length > 0 && " So are the sessions of its sub-agents."}
      {version &&
        (usedThink
          ? " The reply keeps its answer and its own copy of the model’s thoughts. To remove those too, delete the reply."
          : " The reply that it is attached to is kept, with everything in it.")}
    </ConfirmDialog>
  );
}

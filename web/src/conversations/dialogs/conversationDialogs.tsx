import { useQuery } from "@apollo/client/react";
import { useState } from "react";
import { useLocation } from "wouter";
import { ConversationPromptDocument } from "../../api/generated/graphql";
import { writeDraft } from "../../outbox/drafts";
import { discard, queuedIn } from "../../outbox/queue";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Loading } from "../../ui/Loading";
import { useConversations } from "../context";
import type { Summary } from "../directory";
import { FormDialog, NameDialog } from "./FormDialog";

export function RenameDialog({ conversation: { id, title } }: { conversation: Summary }) {
  const { directory } = useConversations();
  return <NameDialog title="Rename conversation" action="Save" label="Title" initial={title} onSubmit={(name) => directory.change(id, { title: name })} />;
}

export function DeleteDialog({ conversation: { id, title } }: { conversation: Summary }) {
  const { directory } = useConversations();
  const [, navigate] = useLocation();

  async function remove() {
    await directory.delete(id);
    // Unlike a deletion elsewhere, this one was meant for the unsent text too.
    writeDraft(id, null);
    queuedIn(id).forEach(discard);
    if (location.pathname.endsWith(id)) navigate("/", { replace: true });
  }

  return (
    <FormDialog title="Delete this conversation?" action="Delete" danger onSubmit={remove}>
      <p>
        <bdi>
          <b>{title}</b>
        </bdi>{" "}
        will be deleted for good, with all its branches and the thinking behind them.
      </p>
    </FormDialog>
  );
}

export function SystemPromptDialog({ id }: { id: string }) {
  const { directory } = useConversations();
  const { data, error, refetch } = useQuery(ConversationPromptDocument, { variables: { id }, fetchPolicy: "no-cache" });
  const [typed, setTyped] = useState<string>();
  const prompt = typed ?? (data?.conversation ? (data.conversation.systemPrompt ?? "") : undefined);
  const save = () => directory.change(id, { systemPrompt: prompt?.trim() ? prompt : null });
  return (
    <FormDialog title="System prompt" action="Save" wide disabled={prompt === undefined} onSubmit={save}>
      {prompt !== undefined ? (
        <label>
          What the model is told before every reply in this conversation
          <textarea autoFocus dir="auto" rows={10} value={prompt} onChange={(event) => setTyped(event.target.value)} />
        </label>
      ) : error ? (
        <ErrorNotice error={error} onRetry={() => void refetch().catch(() => {})} />
      ) : (
        <Loading />
      )}
    </FormDialog>
  );
}

import { useQuery } from "@apollo/client/react";
import { useState } from "react";
import { useLocation } from "wouter";
import { ConversationPromptDocument } from "../../api/generated/graphql";
import { discardUnsent } from "../../outbox/unsent";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Loading } from "../../ui/Loading";
import { useConversations } from "../context";
import type { ConversationSummary } from "../conversationStore";
import { FormDialog, NameDialog } from "./FormDialog";

export function RenameDialog({ conversation: { id, title } }: { conversation: ConversationSummary }) {
  const { conversationStore } = useConversations();
  return (
    <NameDialog
      title="Rename conversation"
      submitLabel="Save"
      label="Title"
      initialName={title}
      onSubmit={(name) => conversationStore.update(id, { title: name })}
    />
  );
}

export function DeleteDialog({ conversation: { id, title } }: { conversation: ConversationSummary }) {
  const { conversationStore } = useConversations();
  const [, navigate] = useLocation();

  async function remove() {
    await conversationStore.delete(id);
    // The user chose this deletion, so the unsent text is discarded too. It is kept when another client deletes the
    // conversation.
    discardUnsent(id);
    if (location.pathname.endsWith(id)) navigate("/", { replace: true });
  }

  return (
    <FormDialog title="Delete this conversation?" submitLabel="Delete" danger onSubmit={remove}>
      <p>
        <bdi>
          <b>{title}</b>
        </bdi>{" "}
        will be deleted for good, with all its branches and their thinking sessions.
      </p>
    </FormDialog>
  );
}

export function SystemPromptDialog({ id }: { id: string }) {
  const { conversationStore } = useConversations();
  const { data, error, refetch } = useQuery(ConversationPromptDocument, { variables: { id }, fetchPolicy: "no-cache" });
  const [editedPrompt, setEditedPrompt] = useState<string>();
  const prompt = editedPrompt ?? (data?.conversation ? (data.conversation.systemPrompt ?? "") : undefined);
  const save = () => conversationStore.update(id, { systemPrompt: prompt?.trim() ? prompt : null });
  return (
    <FormDialog title="System prompt" submitLabel="Save" wide disabled={prompt === undefined} onSubmit={save}>
      {prompt !== undefined ? (
        <label>
          What the model is told before every reply in this conversation
          <textarea
            autoFocus
            dir="auto"
            rows={10}
            value={prompt}
            onChange={(event) => setEditedPrompt(event.target.value)}
          />
        </label>
      ) : error ? (
        <ErrorNotice error={error} onRetry={() => void refetch().catch(() => {})} />
      ) : (
        <Loading />
      )}
    </FormDialog>
  );
}

// A plain `useChat` page. It talks only to its own routes, and never holds Thoughtline's token.
import { useChat } from "@ai-sdk/react";
import {
  DefaultChatTransport,
  generateId,
  getToolName,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from "ai";
import { createRoot } from "react-dom/client";

// The chat's id is in the address, so that a reload opens the same chat.
const id = new URLSearchParams(location.search).get("chat") ?? generateId();
history.replaceState(null, "", `?${new URLSearchParams({ chat: id })}`);
const route = `/api/chat/${encodeURIComponent(id)}`;

/** @param {{ loaded: import("ai").UIMessage[] }} props */
function Chat({ loaded }) {
  const last = new URLSearchParams({ last: loaded.at(-1)?.id ?? "" });
  const { messages, status, error, sendMessage, regenerate, addToolApprovalResponse } = useChat({
    id,
    messages: loaded,
    resume: true,
    transport: new DefaultChatTransport({
      prepareReconnectToStreamRequest: () => ({ api: `${route}/stream?${last}` }),
    }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = status === "submitted" || status === "streaming";
  return (
    <>
      {messages.map((message) => (
        <article key={message.id} className={message.role} aria-label={message.role}>
          {message.parts.map((part, index) => (
            <Part key={index} part={part} answer={addToolApprovalResponse} />
          ))}
        </article>
      ))}
      {error && <p role="alert">{error.message}</p>}
      <form action={(form) => void sendMessage({ text: String(form.get("text")) })}>
        <input
          name="text"
          aria-label="Message"
          placeholder="Say anything, or ask for an email"
          autoComplete="off"
          required
        />
        <button disabled={isBusy}>Send</button>
        <button type="button" disabled={!isBusy} onClick={() => fetch(`${route}/stop`, { method: "POST" })}>
          Stop
        </button>
        <button type="button" disabled={isBusy || messages.length === 0} onClick={() => regenerate()}>
          Regenerate
        </button>
      </form>
    </>
  );
}

/** @param {{ part: import("ai").UIMessage["parts"][number], answer: import("ai").ChatAddToolApproveResponseFunction }} props */
function Part({ part, answer }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (!isToolUIPart(part)) return null;
  return (
    <fieldset>
      <legend>{getToolName(part)}</legend>
      <code>{JSON.stringify(part.input)}</code>
      {part.state === "approval-requested" && (
        <p>
          <button onClick={() => answer({ id: part.approval.id, approved: true })}>Approve</button>{" "}
          <button onClick={() => answer({ id: part.approval.id, approved: false })}>Deny</button>
        </p>
      )}
      {part.state === "output-available" && <p>{String(part.output)}</p>}
      {part.state === "output-error" && <p>{part.errorText}</p>}
      {part.state === "output-denied" && <p>Denied</p>}
    </fieldset>
  );
}

const response = await fetch(route);
createRoot(/** @type {Element} */ (document.querySelector("main"))).render(
  response.ok ? (
    <Chat loaded={await response.json()} />
  ) : (
    <p role="alert">The chat could not be loaded. The terminal shows why.</p>
  ),
);

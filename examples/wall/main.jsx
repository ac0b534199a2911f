// A wall of every user's agents, each with its latest thought.
import { createRoot } from "react-dom/client";
import { Thoughtline } from "thoughtline";
import { ThoughtlineProvider, useSessions } from "thoughtline/react";

function Wall() {
  const { data: sessions = [], status, error } = useSessions({ allUsers: true });
  if (status === "failed") return <p role="alert">{String(error)} Start the server with --admins=local.</p>;
  return (
    <>
      <p role="status">{status}</p>
      {sessions.map((session) => (
        <article key={session.id} className={session.status}>
          <h2>{session.name ?? "Unnamed session"}</h2>
          <small>
            {[session.user.subject, session.agent, session.status.toLowerCase()].filter(Boolean).join(" · ")}
          </small>
          <p>{session.finalAnswer ?? session.currentThought?.content}</p>
        </article>
      ))}
    </>
  );
}

const link = new URLSearchParams(location.hash.slice(1));
const client = new Thoughtline({ url: link.get("url") ?? "", token: link.get("token") ?? "" });

createRoot(document.getElementsByTagName("main")[0] ?? document.body).render(
  <ThoughtlineProvider client={client}>
    <Wall />
  </ThoughtlineProvider>,
);

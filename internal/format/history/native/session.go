package native

import (
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// ReadSession reads what SessionFields wrote.
func ReadSession(value gjson.Result) *tree.Session {
	source := objectOf(value)
	session := &tree.Session{SourceID: idOf(source["id"]), ThinkingSession: models.ThinkingSession{
		Name: textOf(source["name"]), ProblemStatement: textOf(source["problemStatement"]), FinalAnswer: textOf(source["finalAnswer"]),
		Status: models.SessionStatus(source["status"].Str), Agent: textOf(source["agent"]), JobID: textOf(source["jobId"]),
		EstimatedTotalThoughts: countOf(source["estimatedTotalThoughts"]), Metadata: metadataOf(source["metadata"]).json(),
		CreatedAt: timeOf(source["createdAt"]), LastActivityAt: timeOf(source["lastActivityAt"]),
	}}
	if completed := timeOf(source["completedAt"]); !completed.IsZero() {
		session.CompletedAt = &completed
	}
	for _, value := range listOf(source["thoughts"]) {
		thought := objectOf(value)
		session.Thoughts = append(session.Thoughts, &models.Thought{
			Content: models.Text(thought["content"].Str), RevisesThoughtNumber: countOf(thought["revisesThoughtNumber"]),
			Metadata: metadataOf(thought["metadata"]).json(), CreatedAt: timeOf(thought["createdAt"]),
		})
	}
	return session
}

// SessionFields returns a session and its thoughts as a JSON object. Thoughts are numbered by their
// order in the list.
func SessionFields(session *tree.Session) map[string]any {
	thoughts := make([]fields, len(session.Thoughts))
	for i, thought := range session.Thoughts {
		thoughts[i] = fields{"content": thought.Content}
		set(thoughts[i], "revisesThoughtNumber", thought.RevisesThoughtNumber)
		set(thoughts[i], "createdAt", exactTime(thought.CreatedAt))
		thoughts[i].setObject("metadata", splitMetadata(thought.Metadata))
	}
	written := fields{"id": session.SourceID, "status": session.Status, "thoughts": thoughts}
	set(written, "name", session.Name)
	set(written, "problemStatement", session.ProblemStatement)
	set(written, "finalAnswer", session.FinalAnswer)
	set(written, "agent", session.Agent)
	set(written, "jobId", session.JobID)
	set(written, "estimatedTotalThoughts", session.EstimatedTotalThoughts)
	set(written, "createdAt", exactTime(session.CreatedAt))
	set(written, "lastActivityAt", exactTime(session.LastActivityAt))
	set(written, "completedAt", exactTime(models.Deref(session.CompletedAt)))
	written.setObject("metadata", splitMetadata(session.Metadata))
	return written
}

func exactTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339Nano)
}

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
	session := &tree.Session{SourceID: idOf(source["id"]), Parent: idOf(source["parentId"]), Continues: idOf(source["continuesId"]), ThinkingSession: models.ThinkingSession{
		Name: textOf(source["name"]), ProblemStatement: textOf(source["problemStatement"]), FinalAnswer: textOf(source["finalAnswer"]),
		Status: models.SessionStatus(source["status"].Str), Agent: textOf(source["agent"]), JobID: textOf(source["jobId"]),
		EstimatedTotalThoughts: countOf(source["estimatedTotalThoughts"]), Metadata: metadataOf(source["metadata"]).json(),
		CreatedAt: timeOf(source["createdAt"]), LastActivityAt: timeOf(source["lastActivityAt"]),
	}}
	if completed := timeOf(source["completedAt"]); !completed.IsZero() {
		session.CompletedAt = &completed
	}
	origins := mcpOrigins{}
	for _, value := range listOf(source["thoughts"]) {
		thought := objectOf(value)
		read := &models.Thought{
			Content: models.Text(thought["content"].Str), RevisesThoughtNumber: countOf(thought["revisesThoughtNumber"]),
			Branch: textOf(thought["branch"]), BranchFrom: countOf(thought["branchFromThoughtNumber"]),
			Metadata: metadataOf(thought["metadata"]).json(), CreatedAt: timeOf(thought["createdAt"]),
		}
		if confidence := thought["confidence"]; confidence.Type == gjson.Number {
			read.Confidence = &confidence.Num
		}
		if branch := mcpBranch(read); branch != nil && !thought["branch"].Exists() {
			read.Branch, read.BranchFrom = branch, origins.find(thought["metadata"].Get("branchFromThought"))
		}
		session.Thoughts = append(session.Thoughts, read)
		origins.add(len(session.Thoughts), thought["metadata"])
	}
	return session
}

// mcpBranch returns the branch that an MCP call named in a thought's metadata. Release 0.1.0 kept it only there, and
// an import derives the branch as the upgrade of a database does.
func mcpBranch(thought *models.Thought) *models.Text {
	branch := textOf(gjson.Get(string(thought.Metadata), "branchId"))
	if models.Deref(branch).IsBlank() || gjson.Get(string(thought.Metadata), "thoughtNumber").Type != gjson.Number {
		return nil
	}
	return branch
}

// mcpOrigins has, for each number that a caller used, the latest thought with it. One on the main line comes first.
type mcpOrigins map[float64]mcpOrigin

type mcpOrigin struct {
	number   int
	onBranch bool
}

func (o mcpOrigins) add(number int, metadata gjson.Result) {
	own, onBranch := float64(number), metadata.Get("branchId").Exists()
	if given := metadata.Get("thoughtNumber"); given.Exists() {
		own = given.Num
	}
	if earlier, found := o[own]; !found || earlier.onBranch || !onBranch {
		o[own] = mcpOrigin{number, onBranch}
	}
}

func (o mcpOrigins) find(own gjson.Result) *int {
	if origin, found := o[own.Num]; found && own.Type == gjson.Number {
		return &origin.number
	}
	return nil
}

// SessionFields returns a session and its thoughts as a JSON object. Thoughts are numbered by their
// order in the list.
func SessionFields(session *tree.Session) map[string]any {
	thoughts := make([]fields, len(session.Thoughts))
	for i, thought := range session.Thoughts {
		thoughts[i] = fields{"content": thought.Content}
		set(thoughts[i], "revisesThoughtNumber", thought.RevisesThoughtNumber)
		if thought.Branch != nil || mcpBranch(thought) != nil {
			thoughts[i]["branch"] = thought.Branch
		}
		set(thoughts[i], "branchFromThoughtNumber", thought.BranchFrom)
		set(thoughts[i], "confidence", thought.Confidence)
		set(thoughts[i], "createdAt", exactTime(thought.CreatedAt))
		thoughts[i].setObject("metadata", splitMetadata(thought.Metadata))
	}
	written := fields{"id": session.SourceID, "status": session.Status, "thoughts": thoughts}
	set(written, "name", session.Name)
	set(written, "problemStatement", session.ProblemStatement)
	set(written, "finalAnswer", session.FinalAnswer)
	set(written, "parentId", session.Parent)
	set(written, "continuesId", session.Continues)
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

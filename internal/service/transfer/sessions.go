package transfer

import (
	"cmp"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func (f *fitter) session(s *tree.Session) {
	if s.SourceID == "" {
		s.SourceID = hashedKey(string(encode(native.SessionFields(s))))
	}
	f.rows += 1 + len(s.Thoughts)
	f.name("a session's name", s.Name)
	f.name("an agent's name", s.Agent)
	f.name("a job's id", s.JobID)
	f.prose("a session's problem", s.ProblemStatement)
	f.prose("a session's answer", s.FinalAnswer)
	f.trimMetadata("a session", &s.Metadata)
	f.atMost(len(s.Thoughts), f.limits.ThoughtsPerSession, "thoughts", "--max-thoughts", "the session %.80q", s.SourceID)
	if models.Deref(s.EstimatedTotalThoughts) < 1 {
		s.EstimatedTotalThoughts = nil
	}
	switch {
	case s.FinalAnswer != nil:
		s.Status = models.SessionCompleted
	case s.Status == models.SessionActive:
		s.CompletedAt = nil
	default:
		s.Status = models.SessionAbandoned
	}
	for i, thought := range s.Thoughts {
		f.bytes += len(thought.Content)
		f.trimMetadata("a thought", &thought.Metadata)
		f.atMost(thought.Content.Length(), f.limits.ThoughtChars, "characters", "--max-thought-chars", "thought %d of the session %.80q", i+1, s.SourceID)
		if thought.Content == "" {
			thought.Content = "…"
			f.warnf("a thought was empty, and is kept as an ellipsis")
		}
		if revised := thought.RevisesThoughtNumber; revised != nil && (*revised < 1 || *revised > i) {
			thought.RevisesThoughtNumber = nil
			f.warnf("a thought revised one that does not come before it, and is kept as a plain thought")
		}
	}
}

// addSession plans a session's rows. It stands alone until the caller places it.
func (p *plan) addSession(source *tree.Session) *sessionRow {
	row := &sessionRow{ThinkingSession: source.ThinkingSession, ExternalID: new(keyOf(source.SourceID))}
	row.ID, row.UserID, row.JobKey, row.ThoughtCount = models.NewID(nil), p.user, models.JobKey(row.JobID), len(source.Thoughts)
	row.CreatedAt = p.orNow(row.CreatedAt)
	row.LastActivityAt = firstTime(row.LastActivityAt, row.CreatedAt)
	if row.Status != models.SessionActive {
		row.CompletedAt = cmp.Or(row.CompletedAt, &row.LastActivityAt)
	}
	for i, read := range source.Thoughts {
		thought := *read
		thought.Owned, thought.SessionID, thought.ThoughtNumber = p.owned(), row.ID, i+1
		thought.CreatedAt = firstTime(thought.CreatedAt, row.CreatedAt)
		if thought.IsRevision = thought.RevisesThoughtNumber != nil; thought.IsRevision {
			row.RevisionCount++
		}
		row.ThoughtChars, row.ThoughtBytes = row.ThoughtChars+int64(thought.Content.Length()), row.ThoughtBytes+thought.Bytes()
		p.thoughts = append(p.thoughts, &thought)
	}
	p.sessions = append(p.sessions, row)
	return row
}

// planSession plans a session that is behind no message. One that is here already is left as it is.
func (p *plan) planSession(it *item, here *sessionRow) {
	if here != nil {
		p.warnIfLonger(it, it.Session, here)
		return
	}
	it.outcome = created
	p.events = append(p.events, p.addSession(it.Session).Event(models.EventSessionCreated))
}

func (p *plan) warnIfLonger(it *item, source *tree.Session, here *sessionRow) {
	if len(source.Thoughts) > here.ThoughtCount {
		p.warnf(it, "the session %.80q has more thoughts in the file than here, and is left as it is here", source.SourceID)
	}
}

func sessionKeys(db bun.IDB, user uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[sessionRow](db, user).Column("id", "external_id", "conversation_id", "thought_count")
}

func firstTime(first, second time.Time) time.Time {
	if first.IsZero() {
		return second
	}
	return first
}

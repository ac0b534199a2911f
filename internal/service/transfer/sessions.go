package transfer

import (
	"cmp"
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

func (f *limiter) session(s *tree.Session) {
	if s.SourceID == "" {
		s.SourceID = hashedKey(jsonorder.Sort(string(mustEncode(native.SessionFields(s)))))
	}
	f.rows += 1 + len(s.Thoughts)
	f.sessions = append(f.sessions, s)
	f.name("a session's name", s.Name)
	f.name("an agent's name", s.Agent)
	f.name("a job's id", s.JobID)
	f.longText("a session's problem", s.ProblemStatement)
	f.longText("a session's answer", s.FinalAnswer)
	f.trimMetadata("a session", &s.Metadata)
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
		check := f.limits.Check()
		if check.Thought("", &thought.Content); check.Err() != nil {
			f.fail(fmt.Sprintf("thought %d of the session %.80q", i+1, s.SourceID), check.Err(), "--max-thought-chars")
		}
		if thought.Content == "" {
			thought.Content = "…"
			f.warnf("a thought was empty, and is kept as an ellipsis")
		}
		if f.name("a branch's name", thought.Branch); models.Deref(thought.Branch).IsBlank() {
			thought.Branch = nil
		}
		if confidence := models.Deref(thought.Confidence); confidence < 0 || confidence > 1 {
			thought.Confidence = nil
			f.warnf("a thought's confidence was not from 0 to 1, and is left out")
		}
	}
	if len(thinking.BadOrigins(s.Thoughts, 0, nil)) > 0 {
		f.warnf("a branch left from a thought that does not come before it, and now leaves from the main line's latest")
	}
}

// checkThoughts applies the thinking store's rules to every session in the batch. An item with an overlong
// session fails, and a thought with an impossible revision becomes a plain thought.
func (r *importRun) checkThoughts(ctx context.Context, batch []*item) error {
	var lists [][]*models.Thought
	for _, it := range batch {
		for _, session := range it.limiter.sessions {
			lists = append(lists, session.Thoughts)
		}
	}
	problems, err := r.thinking.CheckThoughts(ctx, lists)
	if err != nil {
		return err
	}
	for _, it := range batch {
		for _, session := range it.limiter.sessions {
			found := problems[0]
			problems = problems[1:]
			if limit := r.limits.ThoughtsPerSession; found.TooMany && it.err == nil {
				it.err = models.LimitExceeded(limit, "the session %.80q has %d thoughts; the limit is %d (--max-thoughts)", session.SourceID, len(session.Thoughts), limit)
			}
			for _, thought := range found.BadRevisions {
				thought.RevisesThoughtNumber = nil
				it.limiter.warnf("a thought revised one that does not come before it, and is kept as a plain thought")
			}
		}
	}
	return nil
}

// addSession adds a session to the plan, with the times that the file lacks. The caller may attach it to a version.
func (p *plan) addSession(source *tree.Session) *thinking.SessionRecord {
	session := source.ThinkingSession
	if session.CreatedAt = p.orNow(session.CreatedAt); session.LastActivityAt.IsZero() {
		session.LastActivityAt = session.CreatedAt
	}
	if session.Status != models.SessionActive {
		session.CompletedAt = cmp.Or(session.CompletedAt, &session.LastActivityAt)
	}
	record := thinking.NewSessionRecord(p.scope, importKey(source.SourceID), session, source.Thoughts)
	p.sessions = append(p.sessions, record)
	p.noteLinks(source, record)
	return record
}

// planSession adds a session that belongs to no conversation. A session that is already stored stays as it is.
func (p *plan) planSession(it *item, existing *thinking.SessionRecord) {
	if existing != nil {
		p.keepSession(it, it.Session, existing)
		return
	}
	it.outcome = created
	p.addSession(it.Session)
}

// keepSession leaves a stored session's content as it is. It may still lack its links, if an import was interrupted.
func (p *plan) keepSession(it *item, source *tree.Session, existing *thinking.SessionRecord) {
	p.noteLinks(source, existing)
	if len(source.Thoughts) > existing.ThoughtCount {
		p.warnf(it, "the session %.80q has more thoughts in the file than here, and is left as it is here", source.SourceID)
	}
}

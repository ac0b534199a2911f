package thinking

import (
	"context"
	"iter"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// SessionRecord is a session as imports and exports see it.
type SessionRecord struct {
	models.ThinkingSession `bun:",extend"`
	// ExternalID is the key under which the session was imported.
	ExternalID   *models.Text
	ThoughtBytes int
	Thoughts     []*models.Thought `bun:"-"`
	// An export loads the ids and import keys of these two.
	Parent, Continues *SessionRecord `bun:"-"`
}

// ObjectKind implements models.Node. The promoted method would not work on a nil pointer.
func (*SessionRecord) ObjectKind() models.ObjectKind { return models.KindSession }

// NewSessionRecord prepares a copy of a session and its thoughts for InsertSessions. It gives them new ids,
// numbers the thoughts, and works out the session's counters.
func NewSessionRecord(scope access.Scope, externalID models.Text, session models.ThinkingSession, thoughts []*models.Thought) *SessionRecord {
	record := &SessionRecord{ThinkingSession: session, ExternalID: &externalID}
	record.ID, record.UserID, record.JobKey, record.ThoughtCount = models.NewID(nil), scope.Owner(), models.JobKey(session.JobID), len(thoughts)
	for i, original := range thoughts {
		thought := *original
		thought.Owned, thought.SessionID, thought.ThoughtNumber = models.Owned{ID: models.NewID(nil), UserID: record.UserID}, record.ID, i+1
		if thought.CreatedAt.IsZero() {
			thought.CreatedAt = record.CreatedAt
		}
		if thought.IsRevision = thought.RevisesThoughtNumber != nil; thought.IsRevision {
			record.RevisionCount++
		}
		record.ThoughtChars += int64(thought.Content.Length())
		record.ThoughtBytes += thought.Bytes()
		record.Thoughts = append(record.Thoughts, &thought)
	}
	return record
}

// InsertSessions stores imported sessions with their thoughts, which must have passed CheckThoughts.
// An attached session gets no event of its own, because its conversation's event covers it.
func InsertSessions(ctx context.Context, tx *events.Tx, sessions []*SessionRecord) (err error) {
	defer failure.Wrap(&err, "store imported sessions")
	var thoughts []*models.Thought
	for _, session := range sessions {
		if thoughts = append(thoughts, session.Thoughts...); session.VersionID == nil {
			tx.Record(session.Event(models.EventSessionCreated))
		}
	}
	if err := postgres.InsertMany(ctx, tx, sessions); err != nil {
		return err
	}
	return postgres.InsertMany(ctx, tx, thoughts)
}

// FindByKeys returns the ids and thought counts of the sessions that have one of the import keys.
func FindByKeys(ctx context.Context, db bun.IDB, scope access.Scope, keys []models.Text) (_ []*SessionRecord, err error) {
	defer failure.Wrap(&err, "find sessions that were imported before")
	return postgres.All[*SessionRecord](ctx, postgres.WithImportKeys(selectKeys(db, scope), keys))
}

// FindAttached returns the ids and thought counts of each conversation's sessions.
func FindAttached(ctx context.Context, db bun.IDB, scope access.Scope, conversations []uuid.UUID) (_ map[uuid.UUID][]*SessionRecord, err error) {
	defer failure.Wrap(&err, "find the sessions of conversations that were imported before")
	return postgres.Grouped(ctx, selectKeys(db, scope).Where("conversation_id = ANY (?)", postgres.IDs(conversations)),
		func(session *SessionRecord) uuid.UUID { return *session.ConversationID })
}

func selectKeys(db bun.IDB, scope access.Scope) *bun.SelectQuery {
	return postgres.Select[SessionRecord](db, scope).Column("id", "external_id", "conversation_id", "thought_count")
}

// StandaloneIDs lists the sessions that belong to no conversation, oldest first.
func (s *Store) StandaloneIDs(ctx context.Context, scope access.Scope) (_ []uuid.UUID, err error) {
	defer failure.Wrap(&err, "list sessions to export")
	return postgres.All[uuid.UUID](ctx, s.sessions(scope).Column("id").Where("conversation_id IS NULL").Order("created_at", "id"))
}

// ExportUnattached yields the conversation's sessions that are attached to no version, oldest first. It holds one
// of them at a time.
func ExportUnattached(ctx context.Context, db bun.IDB, scope access.Scope, conversation uuid.UUID) iter.Seq2[*SessionRecord, error] {
	return func(yield func(*SessionRecord, error) bool) {
		ids, err := postgres.All[uuid.UUID](ctx, postgres.Lookup[SessionRecord](db, scope).Column("id").
			Where("conversation_id = ? AND version_id IS NULL", conversation).Order("created_at", "id"))
		for i := 0; i < len(ids) && err == nil; i++ {
			var found []*SessionRecord
			if found, err = loadRecords(ctx, db, scope, postgres.Lookup[SessionRecord](db, scope).Where("id = ?", ids[i])); len(found) > 0 && err == nil && !yield(found[0], nil) {
				return
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// ExportSession loads a session with its thoughts as they are at one moment. It returns nil if the session is gone.
func (s *Store) ExportSession(ctx context.Context, scope access.Scope, id uuid.UUID) (session *SessionRecord, err error) {
	err = s.db.NewReader().Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		found, err := loadRecords(ctx, tx, scope, postgres.Select[SessionRecord](tx, scope).Where("id = ?", id))
		if session = nil; len(found) > 0 {
			session = found[0]
		}
		return err
	})
	return session, err
}

// ExportAttached loads the sessions that are attached to those versions of a conversation, oldest first, with their thoughts.
func ExportAttached(ctx context.Context, db bun.IDB, scope access.Scope, conversation uuid.UUID, versions []uuid.UUID) ([]*SessionRecord, error) {
	return loadRecords(ctx, db, scope, postgres.Select[SessionRecord](db, scope).
		Where("conversation_id = ? AND version_id = ANY (?)", conversation, postgres.IDs(versions)))
}

func loadRecords(ctx context.Context, db bun.IDB, scope access.Scope, query *bun.SelectQuery) (_ []*SessionRecord, err error) {
	defer failure.Wrap(&err, "load sessions to export")
	sessions, err := postgres.All[*SessionRecord](ctx, query.Order("created_at", "id"))
	if err != nil || len(sessions) == 0 {
		return nil, err
	}
	thoughts, err := postgres.Grouped(ctx, postgres.Select[models.Thought](db, scope).
		Where("session_id = ANY (?)", postgres.IDs(postgres.Keys(sessions))).Order("thought_number"),
		func(thought *models.Thought) uuid.UUID { return thought.SessionID })
	var linkedIDs postgres.IDs
	for _, session := range sessions {
		if session.Thoughts = thoughts[session.ID]; session.ParentID != nil || session.ContinuesID != nil {
			linkedIDs = append(linkedIDs, models.Deref(session.ParentID), models.Deref(session.ContinuesID))
		}
	}
	if err != nil || len(linkedIDs) == 0 {
		return sessions, err
	}
	linked, err := postgres.Indexed(ctx, selectKeys(db, scope).Where("id = ANY (?)", linkedIDs), (*SessionRecord).Key)
	for _, session := range sessions {
		session.Parent, session.Continues = linked[models.Deref(session.ParentID)], linked[models.Deref(session.ContinuesID)]
	}
	return sessions, err
}

package transfer

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// importLock, together with a user's id, is the advisory lock that makes that user's imports take turns.
// Without it, two imports could both find a conversation missing and both create it.
const importLock = 1953000010

// storeWithinQuota halves a batch until it fits in the quota, so that only a single entry can go past it.
func (r *importRun) storeWithinQuota(ctx context.Context, batch []*item) error {
	if r.dryRun || len(batch) <= 1 {
		return r.storeBatch(ctx, batch)
	}
	switch fits, err := r.quota.Fits(ctx, r.scope, storedBytes(batch)); {
	case err != nil:
		return err
	case fits:
		return r.storeBatch(ctx, batch)
	}
	if err := r.storeWithinQuota(ctx, batch[:len(batch)/2]); err != nil {
		return err
	}
	return r.storeWithinQuota(ctx, batch[len(batch)/2:])
}

// storedBytes estimates what the items add if all of them are new.
func storedBytes(items []*item) (bytes int) {
	for _, it := range items {
		bytes += quota.RowBytes*(1+it.limiter.rows) + it.limiter.bytes
	}
	return bytes
}

// storeBatch stores the items in one transaction. If one of them makes that fail, each gets a transaction of its own.
func (r *importRun) storeBatch(ctx context.Context, batch []*item) error {
	p, err := r.tryBatch(ctx, slices.DeleteFunc(slices.Clone(batch), func(it *item) bool { return it.err != nil }))
	switch {
	case err == nil:
		r.links = append(r.links, p.newLinks...)
		for _, it := range batch {
			if it.err == nil {
				it.err = p.refusals[it]
			}
			r.report.add(it, p.warnings[it])
		}
	case postgres.ClientError(err) != nil:
		return err
	case len(batch) > 1:
		for _, it := range batch {
			if err := r.storeBatch(ctx, []*item{it}); err != nil {
				return err
			}
		}
	default:
		r.logger.ErrorContext(ctx, "an imported entry cannot be stored", "error", postgres.ForLog(err))
		batch[0].entry.ConversationID = uuid.Nil
		batch[0].err = models.Errorf(models.CodeInternal, "the database refused it; the server's log has the details")
		r.report.add(batch[0], nil)
	}
	return nil
}

func (r *importRun) tryBatch(ctx context.Context, items []*item) (p *plan, err error) {
	if len(items) == 0 {
		return &plan{}, nil
	}
	if r.dryRun {
		err = r.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
			p, err = r.planBatch(ctx, tx, items)
			return err
		})
		r.rememberDryRun(items)
		return p, err
	}
	if err := r.quota.Check(ctx, r.scope); err != nil {
		return nil, err
	}
	err = r.feed.Write(ctx, r.scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if _, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(?, uuid_hash(?))", importLock, r.scope.Owner()); err != nil {
			return fmt.Errorf("wait for the user's other imports: %w", err)
		}
		if p, err = r.planBatch(ctx, tx, items); err != nil {
			return err
		}
		added := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.outcome != created })
		if err := r.quota.Expect(ctx, r.scope, storedBytes(added), quota.Creation); err != nil {
			return err
		}
		if err := p.rows.Write(ctx, tx); err != nil {
			return err
		}
		return thinking.InsertSessions(ctx, tx, p.sessions)
	})
	return p, err
}

// rememberDryRun makes a dry run count an entry that the file holds twice as created only once.
func (r *importRun) rememberDryRun(items []*item) {
	for _, it := range items {
		it.entry.ConversationID = uuid.Nil
		if digest := sha256.Sum256([]byte(it.entry.Format + " " + string(it.key))); it.outcome == created && it.key != "" {
			if r.createdInDryRun[digest] {
				it.outcome = unchanged
			}
			r.createdInDryRun[digest] = true
		}
	}
}

// plan holds the rows that a batch adds and changes. Making a plan writes nothing, so a dry run stops there.
type plan struct {
	*importRun
	db  bun.IDB
	now time.Time

	rows     *chat.ImportBatch
	sessions []*thinking.SessionRecord
	newLinks []sessionLinks

	// defaultSource receives the conversations that name no data source.
	defaultSource *models.DataSource
	sourcesByName map[models.Text]*models.DataSource
	// sourceNames has the names that warnings have needed so far.
	sourceNames map[uuid.UUID]models.Text

	warnings map[*item][]string
	refusals map[*item]error
}

func (r *importRun) planBatch(ctx context.Context, db bun.IDB, items []*item) (*plan, error) {
	p := &plan{
		importRun: r, db: db, now: time.Now(), rows: r.importer.NewBatch(db),
		warnings: map[*item][]string{}, refusals: map[*item]error{}, sourceNames: map[uuid.UUID]models.Text{},
	}
	if err := p.loadDataSources(ctx, items); err != nil {
		return nil, err
	}
	var conversationKeys, sessionKeys []models.Text
	for _, it := range items {
		if it.conversation != nil {
			conversationKeys = append(conversationKeys, it.keysToLoad()...)
		} else if it.Session != nil {
			sessionKeys = append(sessionKeys, it.key)
		}
	}
	conversations, err := p.findConversations(ctx, conversationKeys)
	if err != nil {
		return nil, err
	}
	sessions, err := p.findSessions(ctx, sessionKeys)
	if err != nil {
		return nil, err
	}
	for _, it := range items {
		it.outcome, it.entry.ConversationID = unchanged, uuid.Nil
		switch {
		case it.conversation != nil:
			err = p.planConversation(ctx, it, conversations)
		case it.Session != nil:
			p.planSession(it, sessions[it.key])
		default:
			p.planDataSource(it)
		}
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// newID returns a new id, with the importing user as its owner.
func (p *plan) newID() models.Owned {
	return models.Owned{ID: models.NewID(nil), UserID: p.scope.Owner()}
}

// orNow replaces a time that the file does not have.
func (p *plan) orNow(t time.Time) time.Time {
	if t.IsZero() {
		return p.now
	}
	return t
}

func (p *plan) warnf(it *item, format string, args ...any) {
	p.warnings[it] = append(p.warnings[it], fmt.Sprintf(format, args...))
}

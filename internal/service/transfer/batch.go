package transfer

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// importLock with a user's id makes that user's imports take turns, so that two cannot both find a conversation missing.
const importLock = 1953000010

// storeBatch stores the items in one transaction. If that fails over one of them, each gets a transaction of its own.
func (r *run) storeBatch(ctx context.Context, batch []*item) error {
	p, err := r.attempt(ctx, slices.DeleteFunc(slices.Clone(batch), func(it *item) bool { return it.err != nil }))
	switch {
	case err == nil:
		for _, it := range batch {
			if it.err == nil {
				it.err = p.refusals[it]
			}
			r.add(it, p.warnings[it])
		}
	case postgres.Explain(err) != nil:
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
		r.add(batch[0], nil)
	}
	return nil
}

func (r *run) attempt(ctx context.Context, items []*item) (p *plan, err error) {
	if len(items) == 0 {
		return &plan{}, nil
	}
	if r.dryRun {
		err = r.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
			p, err = r.plan(ctx, tx, items)
			return err
		})
		r.pretend(items)
		return p, err
	}
	if err := r.storage.Admit(ctx, r.user); err != nil {
		return nil, err
	}
	err = r.feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		if _, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(?, uuid_hash(?))", importLock, r.user); err != nil {
			return err
		}
		if p, err = r.plan(ctx, tx, items); err != nil {
			return err
		}
		return p.apply(ctx, tx)
	})
	return p, err
}

// pretend makes a dry run count what the file has twice as created once.
func (r *run) pretend(items []*item) {
	for _, it := range items {
		it.entry.ConversationID = uuid.Nil
		if digest := keyDigest(it.entry.Format, it.key); it.outcome == created && it.key != "" {
			if r.pretended[digest] {
				it.outcome = unchanged
			}
			r.pretended[digest] = true
		}
	}
}

// plan is the rows that a batch adds and changes. Making one writes nothing, so it is also the dry run.
type plan struct {
	*run
	db  bun.IDB
	now time.Time
	dataSourcePlan

	conversations []*models.Conversation
	nodes         []*models.ChatNode
	versions      []*versionRow
	sessions      []*sessionRow
	thoughts      []*models.Thought
	// changes are statements about rows that are here already. They make room for the new ones.
	changes []*bun.RawQuery
	events  []*models.Event

	warnings map[*item][]string
	refusals map[*item]error
}

// lock takes no lock in a dry run.
func (p *plan) lock(query *bun.SelectQuery, lock postgres.Lock) *bun.SelectQuery {
	if p.dryRun {
		return query
	}
	return query.Order("id").For(string(lock))
}

func (r *run) plan(ctx context.Context, db bun.IDB, items []*item) (*plan, error) {
	p := &plan{run: r, db: db, now: time.Now(), warnings: map[*item][]string{}, refusals: map[*item]error{}}
	if err := p.holdDataSources(ctx, items); err != nil {
		return nil, err
	}
	var conversationKeys, standaloneKeys []models.Text
	for _, it := range items {
		if it.conversation != nil {
			conversationKeys = append(conversationKeys, it.key)
		} else if it.Session != nil {
			standaloneKeys = append(standaloneKeys, it.key)
		}
	}
	conversations, err := p.findConversations(ctx, conversationKeys)
	if err != nil {
		return nil, err
	}
	sessions, err := p.findSessions(ctx, standaloneKeys)
	if err != nil {
		return nil, err
	}
	for _, it := range items {
		it.outcome, it.entry.ConversationID = unchanged, uuid.Nil
		switch {
		case it.conversation != nil:
			err = p.planConversation(ctx, it, conversations[it.key])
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

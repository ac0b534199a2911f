// Package usage keeps a ledger of the tokens that models consumed and of what they cost. The ledger outlives the
// messages, and serves the reports and the daily budget.
package usage

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the ledger's parts and settings.
type Options struct {
	DB     *postgres.DB
	Prices Prices
	// DailyBudget is how many tokens the server's model may use for each user in a day, or 0 for any number.
	DailyBudget int64
}

// Ledger records and reports usage.
type Ledger struct{ Options }

// New returns a Ledger.
func New(opts Options) *Ledger { return &Ledger{opts} }

type entry struct {
	bun.BaseModel `bun:"usage_entries"`

	UsedAt   time.Time `bun:",pk,nullzero"`
	ID       uuid.UUID `bun:",pk"`
	UserID   uuid.UUID
	Model    *models.Text
	ByServer bool

	InputTokens, CachedInputTokens, CacheWriteTokens int
	OutputTokens, ReasoningTokens                    int
	Cost                                             *float64
}

var figureColumns = []string{"input_tokens", "cached_input_tokens", "cache_write_tokens", "output_tokens", "reasoning_tokens", "cost"}

func (e *entry) setFigures(usage models.TokenUsage) {
	e.InputTokens, e.CachedInputTokens, e.CacheWriteTokens = models.Deref(usage.InputTokens), models.Deref(usage.CachedInputTokens), models.Deref(usage.CacheWriteTokens)
	e.OutputTokens, e.ReasoningTokens, e.Cost = models.Deref(usage.OutputTokens), models.Deref(usage.ReasoningTokens), usage.Cost
}

var recordSQL = "INSERT INTO usage_entries (?) ? ON CONFLICT (used_at, id) DO UPDATE SET (" +
	strings.Join(figureColumns, ", ") + ") = (excluded." + strings.Join(figureColumns, ", excluded.") + ") WHERE NOT usage_entries.by_server"

// Record enters the usage that clients have given for their own versions, in place of any that they gave before. It
// passes over the server's replies, whose requests have entries of their own, and over the copies of other versions.
func Record(ctx context.Context, tx bun.Tx, versions ...*models.MessageVersion) (err error) {
	defer failure.Wrap(&err, "record usage")
	var entries []*entry
	for _, version := range versions {
		if version.Run == 0 && !version.UsageCopied {
			added := &entry{UsedAt: version.CreatedAt, ID: version.ID, UserID: version.UserID, Model: version.Author}
			added.setFigures(models.Deref(version.Usage()))
			entries = append(entries, added)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	rows := postgres.RecordsOf(tx, entries)
	return postgres.Prepared(tx, tx.NewRaw(recordSQL, rows.Columns(), rows)).Scan(ctx)
}

// Request is the entry of one request that the server makes to a model.
type Request struct {
	ledger *Ledger
	entry  entry
}

// NewRequest returns an entry that is not stored yet.
func (l *Ledger) NewRequest(scope access.Scope, model models.Text) *Request {
	now := time.Now().Truncate(time.Microsecond)
	return &Request{l, entry{UsedAt: now, ID: models.NewID(nil), UserID: scope.Owner(), Model: &model, ByServer: true}}
}

// Begin enters the estimated input before the request is sent, so that it counts even if the server dies. It returns
// RATE_LIMITED if the user's budget is used up. It is safe to repeat.
func (r *Request) Begin(ctx context.Context, inputTokens int) (err error) {
	defer failure.Wrap(&err, "record a request to a model")
	r.entry.setFigures(*r.ledger.Prices.Priced(r.entry.Model, &models.TokenUsage{InputTokens: &inputTokens}))
	return r.ledger.DB.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		if err := r.ledger.checkBudget(ctx, tx, access.OnBehalfOf(r.entry.UserID), r.entry.ID, nil); err != nil {
			return err
		}
		_, err := tx.NewInsert().Model(&r.entry).On("CONFLICT DO NOTHING").Returning("NULL").Exec(ctx)
		return err
	})
}

// End replaces the estimate with the request's usage, which must have been priced. It is safe to repeat.
func (r *Request) End(ctx context.Context, usage models.TokenUsage) (err error) {
	defer failure.Wrap(&err, "record a model's usage")
	r.entry.setFigures(usage)
	_, err = r.ledger.DB.Writes.NewUpdate().Model(&r.entry).Column(figureColumns...).WherePK().Returning("NULL").Exec(ctx)
	return err
}

const eraseBatchSize = 20_000

// A client may put anything in a version's author. That name stays only if it is known not to be this user's own.
const eraseSQL = `
UPDATE usage_entries SET user_id = NULL, model = CASE
	WHEN by_server OR model IN (?2) OR model IN (SELECT DISTINCT model FROM usage_entries WHERE user_id IS DISTINCT FROM ?0) THEN model END
WHERE ctid = ANY (ARRAY(SELECT ctid FROM usage_entries WHERE user_id = ?0 LIMIT ?1))`

// Erase takes the user out of one batch of their entries, which stay in the totals. It reports whether more may be left.
func (l *Ledger) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user from the ledger")
	priced := append(slices.Collect(maps.Keys(l.Prices)), "")
	return postgres.Changed(l.DB.Writes.ExecContext(ctx, eraseSQL, scope.Owner(), eraseBatchSize, bun.List(priced)))
}

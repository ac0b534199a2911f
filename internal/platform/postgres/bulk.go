package transfer

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// A statement ends with the row that takes it past one of these.
const (
	statementRows  = 2_000
	statementBytes = 1 << 20
)

func (p *plan) owned() models.Owned { return models.Owned{ID: models.NewID(nil), UserID: p.user} }

// orNow stands in for a time that the file does not have.
func (p *plan) orNow(t time.Time) time.Time { return firstTime(t, p.now) }

func (p *plan) warnf(it *item, format string, args ...any) {
	p.warnings[it] = append(p.warnings[it], fmt.Sprintf(format, args...))
}

func (p *plan) change(statement string, args ...any) {
	p.changes = append(p.changes, p.db.NewRaw(statement, args...))
}

func (p *plan) apply(ctx context.Context, tx *events.Tx) error {
	for _, change := range p.changes {
		if _, err := change.Exec(ctx); err != nil {
			return err
		}
	}
	w := &bulkWriter{tx: tx}
	insert(ctx, w, p.dataSources)
	insert(ctx, w, p.conversations)
	p.insertNodes(ctx, w)
	insert(ctx, w, p.versions, "chunk_count", "folded_count", "run")
	insert(ctx, w, p.sessions)
	insert(ctx, w, p.thoughts)
	tx.Record(p.events...)
	return w.err
}

// insertNodes shows the planner the start of an import's first long conversation.
// Where its statistics say that conversations have one node, it checks a foreign key
// by an index on the conversation alone, which takes time in the square of the length.
func (p *plan) insertNodes(ctx context.Context, w *bulkWriter) {
	const longConversation = 500
	rest := p.nodes
	if end := slices.IndexFunc(rest, func(node *models.ChatNode) bool { return node.Sequence > longConversation }); end > 0 && !p.analysed {
		if insert(ctx, w, rest[:end]); w.err == nil {
			_, w.err = w.tx.ExecContext(ctx, "ANALYZE (SKIP_LOCKED) chat_nodes (conversation_id)")
		}
		rest, p.analysed = rest[end:], true
	}
	insert(ctx, w, rest)
}

// bulkWriter keeps its first failure.
type bulkWriter struct {
	tx  *events.Tx
	err error
}

func insert[R models.Stored](ctx context.Context, w *bulkWriter, rows []R, defaulted ...string) {
	for len(rows) > 0 && w.err == nil {
		count, bytes := 0, 0
		for ; count < min(len(rows), statementRows) && bytes < statementBytes; count++ {
			bytes += rows[count].Bytes()
		}
		some := rows[:count]
		rows = rows[count:]
		// A connection keeps the plans of its foreign-key checks. One that was made
		// while a table was small would scan all of it for each row.
		if _, w.err = w.tx.ExecContext(ctx, "DISCARD PLANS"); w.err == nil {
			_, w.err = w.tx.NewInsert().Model(&some).ExcludeColumn(defaulted...).Returning("NULL").Exec(ctx)
		}
	}
}

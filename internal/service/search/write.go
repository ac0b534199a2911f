package search

import (
	"context"
	"errors"
	"hash/fnv"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// indexed is a row of the index.
type indexed struct {
	bun.BaseModel `bun:"search_documents"`

	RootID, NodeID, ID, UserID uuid.UUID
	CreatedAt                  time.Time
	Digest                     int64
	Bytes                      int
	Positioned                 bool
	Kind                       kind
	Terms                      string
}

// index brings the tasks' documents up to date.
func index(ctx context.Context, tx bun.Tx, tasks []task) error {
	ids := wanted{}
	for _, t := range tasks {
		ids.add(t.Kind, t.ObjectID)
	}
	documents, err := ids.load(ctx, tx, nil)
	if err != nil {
		return err
	}
	if documents, err = dropOutdated(ctx, tx, documents); err != nil || len(documents) == 0 {
		return err
	}
	filling, err := openSegments(ctx, tx, documents)
	if err != nil {
		return err
	}
	rows := make([]indexed, len(documents))
	for i, d := range documents {
		terms := newVector(string(d.Text), scopes(d.DataSourceID, d.ConversationID))
		rows[i] = indexed{
			RootID: d.RootID, NodeID: d.NodeID, ID: d.ID, UserID: d.UserID, CreatedAt: d.CreatedAt, Digest: d.digest(),
			Bytes: len(d.Text), Positioned: len(terms.placed) > 0, Kind: d.Kind, Terms: terms.in(filling.place(d, terms.bytes)),
		}
	}
	if _, err := tx.NewInsert().Model(&rows).Returning("NULL").Exec(ctx); err != nil {
		return err
	}
	if err := filling.save(ctx, tx); err != nil {
		return err
	}
	// Only the index's owner may empty the pending list. For any other role, its limit and autovacuum do.
	_, err = tx.ExecContext(ctx, `SELECT gin_clean_pending_list(oid) FROM pg_class
		WHERE oid = 'search_terms'::regclass AND pg_has_role(relowner, 'USAGE')`)
	return err
}

func (d *document) digest() int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(d.Text))
	return int64(hash.Sum64())
}

const dropOutdatedSQL = `
	WITH known AS MATERIALIZED (
		SELECT was.ctid, latest.id, was.digest = latest.digest AS same
		FROM unnest(?, ?, ?, ?::bigint[]) AS latest (root_id, node_id, id, digest), LATERAL (
			SELECT ctid, digest FROM search_documents
			WHERE (root_id, node_id, id) = (latest.root_id, latest.node_id, latest.id) OFFSET 0) AS was
	), dropped AS (
		DELETE FROM search_documents WHERE ctid = ANY (ARRAY(SELECT ctid FROM known WHERE NOT same))
	)
	SELECT id FROM known WHERE same`

// dropOutdated takes the documents' earlier texts out of the index, and returns those that it lacks now.
func dropOutdated(ctx context.Context, tx bun.Tx, documents []*document) ([]*document, error) {
	var roots, nodes, ids []uuid.UUID
	digests := []int64{}
	for _, d := range documents {
		roots, nodes, ids, digests = append(roots, d.RootID), append(nodes, d.NodeID), append(ids, d.ID), append(digests, d.digest())
	}
	same, err := postgres.All[uuid.UUID](ctx, tx.NewRaw(dropOutdatedSQL,
		postgres.IDs(roots), postgres.IDs(nodes), postgres.IDs(ids), pgdialect.Array(digests)))
	return slices.DeleteFunc(documents, func(d *document) bool { return slices.Contains(same, d.ID) }), err
}

// forget takes out the earlier text of a document whose new one cannot be indexed. A thought has none.
func forget(ctx context.Context, tx bun.Tx, t task) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM search_documents
		WHERE id = ?0 AND root_id = coalesce((SELECT conversation_id FROM message_versions WHERE id = ?0), ?0)`, t.ObjectID)
	return err
}

// blamesData reports whether Postgres refused a value, as against failing for
// a reason that would strike any document: skipping on those would empty the queue.
func blamesData(err error) bool {
	const badValue, brokenConstraint, tooLarge, corrupted = "22", "23", "54", "XX001"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (slices.Contains([]string{badValue, brokenConstraint, tooLarge}, refusal.Code[:2]) || refusal.Code == corrupted)
}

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

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// indexRow is a row of the index.
type indexRow struct {
	bun.BaseModel `bun:"search_documents"`

	RootID, NodeID, ID, UserID uuid.UUID
	CreatedAt                  time.Time
	Digest                     int64
	Bytes                      int
	Positioned                 bool
	Kind                       document.Kind
	Terms                      string
}

// index brings the tasks' documents up to date.
func (s *Service) index(ctx context.Context, tx bun.Tx, tasks []task) (err error) {
	defer failure.Wrap(&err, "index documents")
	ids := document.IDs{}
	for _, t := range tasks {
		ids.Add(t.Kind, t.ObjectID)
	}
	documents, err := s.loadDocuments(ctx, tx, access.Server(), ids)
	if err != nil {
		return err
	}
	if documents, err = removeOutdated(ctx, tx, documents); err != nil || len(documents) == 0 {
		return err
	}
	segments, err := loadOpenSegments(ctx, tx, documents)
	if err != nil {
		return err
	}
	rows := make([]indexRow, len(documents))
	for i, d := range documents {
		terms := newVector(string(d.Text), containers(d.DataSourceID, d.ConversationID))
		rows[i] = indexRow{
			RootID: d.RootID, NodeID: d.NodeID, ID: d.ID, UserID: d.UserID, CreatedAt: d.CreatedAt, Digest: digestOf(d),
			Bytes: len(d.Text), Positioned: len(terms.placed) > 0, Kind: d.Kind, Terms: terms.in(segments.add(d, terms.bytes)),
		}
	}
	if _, err := tx.NewInsert().Model(&rows).Returning("NULL").Exec(ctx); err != nil {
		return err
	}
	if err := segments.save(ctx, tx); err != nil {
		return err
	}
	// Only the index's owner may empty the pending list. For any other role, its limit and autovacuum do.
	_, err = tx.ExecContext(ctx, `SELECT gin_clean_pending_list(oid) FROM pg_class
		WHERE oid = 'search_terms'::regclass AND pg_has_role(relowner, 'USAGE')`)
	return err
}

func digestOf(d *document.Document) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(d.Text))
	return int64(hash.Sum64())
}

const removeOutdatedSQL = `
	WITH known AS MATERIALIZED (
		SELECT was.ctid, latest.id, was.digest = latest.digest AS same
		FROM unnest(?, ?, ?, ?::bigint[]) AS latest (root_id, node_id, id, digest), LATERAL (
			SELECT ctid, digest FROM search_documents
			WHERE (root_id, node_id, id) = (latest.root_id, latest.node_id, latest.id) OFFSET 0) AS was
	), dropped AS (
		DELETE FROM search_documents WHERE ctid = ANY (ARRAY(SELECT ctid FROM known WHERE NOT same))
	)
	SELECT id FROM known WHERE same`

// removeOutdated removes the documents' earlier texts from the index. It returns the documents that must now be
// inserted.
func removeOutdated(ctx context.Context, tx bun.Tx, documents []*document.Document) ([]*document.Document, error) {
	var roots, nodes, ids []uuid.UUID
	digests := []int64{}
	for _, d := range documents {
		roots, nodes, ids, digests = append(roots, d.RootID), append(nodes, d.NodeID), append(ids, d.ID), append(digests, digestOf(d))
	}
	same, err := postgres.All[uuid.UUID](ctx, tx.NewRaw(removeOutdatedSQL,
		postgres.IDs(roots), postgres.IDs(nodes), postgres.IDs(ids), pgdialect.Array(digests)))
	return slices.DeleteFunc(documents, func(d *document.Document) bool { return slices.Contains(same, d.ID) }), err
}

// removeFromIndex removes the earlier text of a document whose new text cannot be indexed. It would not find a
// thought, but a thought never has an earlier text.
func removeFromIndex(ctx context.Context, tx bun.Tx, t task) (err error) {
	defer failure.Wrap(&err, "remove a document from the index")
	_, err = tx.ExecContext(ctx, `DELETE FROM search_documents
		WHERE id = ?0 AND root_id = coalesce((SELECT conversation_id FROM ?1 AS version WHERE id = ?0), ?0)`, t.ObjectID, chat.VersionSummaries)
	return err
}

// isDataError reports whether Postgres rejected a value. Other errors would strike any document, so skipping
// documents because of them would empty the whole queue.
func isDataError(err error) bool {
	const badValue, brokenConstraint, tooLarge, corrupted = "22", "23", "54", "XX001"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (slices.Contains([]string{badValue, brokenConstraint, tooLarge}, refusal.Code[:2]) || refusal.Code == corrupted)
}

package stores_test

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

type sample struct {
	models.Owned
	Label    *models.Text
	Kind     models.Role
	Metadata models.JSON
	Tags     models.Tags
	Count    int
	Large    *int64
	Small    int16
	Share    float64
	Done     bool
	At       time.Time
	Hash     []byte
}

func (*sample) ObjectKind() models.ObjectKind { return "sample" }

// openSamples returns a database with a table of samples. Its read pool has one connection.
func openSamples(t *testing.T) (db *postgres.DB, url string, rows []*sample) {
	t.Helper()
	url = pgtest.NewDatabase(t)
	pgtest.Exec(t, url, `CREATE TABLE samples (id uuid, user_id uuid, label text, kind text, metadata jsonb, tags jsonb,
		count int, large bigint, small smallint, share float8, done bool, at timestamptz, hash bytea)`)
	db, err := postgres.Open(t.Context(), postgres.Options{URL: url, Connections: 2, Logger: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	rows = []*sample{
		{
			Owned: models.Owned{ID: uuid.New(), UserID: uuid.New()}, Label: new(models.Text("it's $1 ? \x00 \\ \uFDD0")), Kind: models.RoleUser,
			Metadata: `{"a": "\u0000"}`, Tags: models.Tags{"x"}, Count: -7, Large: new(int64(1) << 40), Small: -3, Share: 0.25, Done: true,
			At: time.Date(1969, 7, 20, 20, 17, 40, 123456000, time.UTC), Hash: []byte{0, 1, 255},
		},
		{Owned: models.Owned{ID: uuid.New()}, Label: new(models.Text("")), Metadata: "{}", Count: 1, At: time.Unix(1<<32, 0)},
		{Owned: models.Owned{ID: uuid.New()}, Metadata: "{}", Count: 2, At: time.Unix(0, 0)},
	}
	require.NoError(t, postgres.Prepared(db.Writes, db.Writes.NewInsert().Model(&rows).Returning("NULL")).Scan(t.Context()))
	return db, url, rows
}

func samples(db bun.IDB) *bun.SelectQuery { return db.NewSelect().Model((*sample)(nil)).Order("count") }

func keptStatements(t *testing.T, db *postgres.DB) int {
	t.Helper()
	var count int
	require.NoError(t, db.Reads.NewRaw("SELECT count(*) FROM pg_prepared_statements").Scan(t.Context(), &count))
	return count
}

func TestAPreparedStatementGivesTheSameRowsAsBun(t *testing.T) {
	t.Parallel()
	db, _, rows := openSamples(t)
	first := rows[0]
	for condition, value := range map[string]any{
		"id = ANY (?)": postgres.IDs{first.ID, rows[2].ID}, "NOT id = ANY (?)": postgres.IDs{}, "id = ?": first.ID, "label = ?": first.Label,
		"label <= ?": "", "at = ?": first.At, "hash = ?": first.Hash, "count > ?": postgres.Number(-7), "tags @> ?": first.Tags,
	} {
		query := samples(db.Reads).Where(condition, value)
		want, err := postgres.All[*sample](t.Context(), query)
		require.NoError(t, err)
		got, err := postgres.All[*sample](t.Context(), postgres.Prepared(db.Reads, query))
		require.NoError(t, err)
		assert.NotEmpty(t, got, condition)
		assert.Equal(t, want, got, condition)
	}

	one, err := postgres.First[sample](t.Context(), postgres.Prepared(db.Reads, samples(db.Reads)))
	require.NoError(t, err)
	assert.Equal(t, first.Label, one.Label)
	counts, err := postgres.All[int](t.Context(), postgres.Prepared(db.Reads, samples(db.Reads).Column("count")))
	require.NoError(t, err)
	assert.Equal(t, []int{-7, 1, 2}, counts)
	assert.ErrorIs(t, postgres.Prepared(db.Reads, samples(db.Reads).Where("false")).Scan(t.Context(), new(sample)), sql.ErrNoRows)
}

func TestOnlyTheNeededColumnsAreLoaded(t *testing.T) {
	t.Parallel()
	db, _, rows := openSamples(t)
	ctx := postgres.WithNeeds(t.Context(), postgres.NewNeeds([]string{"sample.Count", "Owned.UserID", "Thought.Metadata"}))
	got, err := postgres.First[sample](ctx, postgres.Selected(db.Reads, samples(db.Reads)))
	require.NoError(t, err)
	assert.Equal(t, &sample{Owned: rows[0].Owned, Count: -7}, got)
}

func TestAConnectionKeepsABoundedNumberOfStatements(t *testing.T) {
	t.Parallel()
	db, _, _ := openSamples(t)
	for i := range 10 {
		require.NoError(t, postgres.Prepared(db.Reads, samples(db.Reads).Where("count = ?", postgres.Number(i))).Scan(t.Context()))
	}
	assert.Equal(t, 1, keptStatements(t, db))

	const distinct = 300
	postgres.Together(t.Context(), distinct, func(ctx context.Context, i int) {
		var got int
		assert.NoError(t, postgres.Prepared(db.Reads, db.Reads.NewRaw("SELECT ?", i)).Scan(ctx, &got))
		assert.Equal(t, i, got)
	})
	assert.LessOrEqual(t, keptStatements(t, db), 128)
}

func TestPreparedStatementsOutliveChangesOfTheSchema(t *testing.T) {
	t.Parallel()
	db, url, rows := openSamples(t)
	read := func(ctx context.Context, from bun.IDB) error {
		_, err := postgres.All[sample](ctx, postgres.Prepared(from, from.NewRaw("SELECT * FROM samples WHERE id = ?", rows[0].ID)))
		return err
	}
	require.NoError(t, read(t.Context(), db.Reads))
	pgtest.Exec(t, url, "ALTER TABLE samples ADD added int")
	require.NoError(t, read(t.Context(), db.Reads))

	_, err := db.Reads.ExecContext(t.Context(), "DEALLOCATE ALL")
	require.NoError(t, err)
	require.NoError(t, read(t.Context(), db.Reads))

	pgtest.Exec(t, url, "ALTER TABLE samples ADD later int")
	inSnapshot := func() error {
		return db.Snapshot(t.Context(), func(ctx context.Context, tx bun.Tx) error { return read(ctx, tx) })
	}
	assert.True(t, postgres.IsTransient(inSnapshot()), "a transaction cannot go on, so its caller is told to retry")
	assert.NoError(t, inSnapshot())
}

func TestStatementsThatGoTogetherFailAlone(t *testing.T) {
	t.Parallel()
	db, _, _ := openSamples(t)
	texts := []string{"SELECT 1", "SELECT 1 / (count - 1) FROM samples WHERE count = 1", "SELECT 3", "SELECT missing", "SELECT 5"}
	results := make([]string, len(texts))
	postgres.Together(t.Context(), len(texts), func(ctx context.Context, i int) {
		var value int
		err := postgres.Prepared(db.Reads, db.Reads.NewRaw(texts[i])).Scan(ctx, &value)
		results[i] = fmt.Sprint(value, err != nil)
	})
	assert.Equal(t, []string{"1 false", "0 true", "3 false", "0 true", "5 false"}, results)
}

func TestStatementsThatGoTogetherShareARoundTrip(t *testing.T) {
	t.Parallel()
	db, _, _ := openSamples(t)
	// The statements of one round trip share a transaction. On a busy machine a slow task may miss a batch.
	assert.Eventually(t, func() bool {
		var transactions [3]string
		postgres.Together(t.Context(), len(transactions), func(ctx context.Context, i int) {
			assert.NoError(t, postgres.Prepared(db.Reads, db.Reads.NewRaw("SELECT txid_current()::text")).Scan(ctx, &transactions[i]))
		})
		return transactions[0] == transactions[1] && transactions[1] == transactions[2]
	}, time.Minute, time.Millisecond)
}

func TestATaskThatWaitsForAnotherDoesNotHoldUpItsStatement(t *testing.T) {
	t.Parallel()
	db, _, _ := openSamples(t)
	var once sync.Once
	var value int
	postgres.Together(t.Context(), 2, func(ctx context.Context, _ int) {
		once.Do(func() { assert.NoError(t, postgres.Prepared(db.Reads, db.Reads.NewRaw("SELECT 1")).Scan(ctx, &value)) })
	})
	assert.Equal(t, 1, value)
}

package stores_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestAConsumerHandlesEachEventOnceAndHoldsBackPruning(t *testing.T) {
	t.Parallel()
	var failing atomic.Bool
	failing.Store(true)
	consumer := events.Consumer{
		Name: "copy", Description: "copying", Interval: 10 * time.Millisecond, BatchSize: 3,
		Handle: func(ctx context.Context, tx bun.Tx, batch events.Batch) (bool, error) {
			_, err := tx.ExecContext(ctx, "INSERT INTO copied ?", batch.Events(tx).Column("position"))
			if err == nil && failing.Load() {
				err = errors.New("the consumer failed after it had written")
			}
			return false, err
		},
	}
	f := setup(t, consumer)
	f.open(t, consumer)
	pgtest.Exec(t, f.database, "CREATE TABLE copied (position bigint); DELETE FROM event_consumers WHERE name <> 'copy'")
	const written = 20
	for range written {
		f.newSession(t, f.ada)
	}
	require.EqualValues(t, written, f.feed.Latest(t.Context()).Position)
	logAfterPruning := func() int {
		_, err := f.feed.Prune(t.Context(), 0)
		require.NoError(t, err)
		return pgtest.Value[int](t, f.database, "SELECT count(*) FROM event_log")
	}
	assert.Equal(t, written, logAfterPruning())

	failing.Store(false)
	apitest.Eventually(t, "the log is pruned", func() bool { return logAfterPruning() == 0 })
	assert.Equal(t, []int{written, written}, pgtest.Value[[]int](t, f.database, "SELECT ARRAY[count(*), count(DISTINCT position)] FROM copied"))
}

package fair

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func newShares() *Shares {
	return NewShares(Config{MemoryLimit: MinMemoryLimit, Operations: DefaultOperations, Connections: 10, Limits: models.DefaultLimits()})
}

func TestAReadThatRunsShortWaitsOutsideItsAttemptAndRunsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shares := newShares()
		ctx, holder := shares.Begin(t.Context(), access.ForUser(ada.User))
		require.NoError(t, holder.Reserve(ctx, 25<<20))

		ctx, reader := shares.Begin(t.Context(), access.ForUser(ada.User))
		draws, done := make(chan error, 2), make(chan error)
		go func() { done <- reader.Repeat(ctx, func() { draws <- reader.Draw(5 << 20) }) }()
		assert.Equal(t, models.CodeUnavailable, models.CodeOf(<-draws))
		synctest.Wait()
		assert.Empty(t, draws)

		ctx, small := shares.Begin(t.Context(), access.ForUser(ada.User))
		require.NoError(t, small.Reserve(ctx, allowance))

		holder.End()
		require.NoError(t, <-done)
		require.NoError(t, <-draws)
		assert.Equal(t, 5<<20, reader.Used())
	})
}

func TestMemoryThatIsDrawnAfterTheEndIsNotKept(t *testing.T) {
	shares := newShares()
	_, work := shares.Begin(t.Context(), access.ForUser(ada.User))
	work.End()
	require.NoError(t, work.Draw(1<<20))
	assert.Zero(t, shares.pools[Memory].Stats().Used)
}

// BenchmarkUncontended is what a small request pays: its admission, one connection and 100 fields.
func BenchmarkUncontended(b *testing.B) {
	shares := newShares()
	b.ReportAllocs()
	for b.Loop() {
		ctx, work := shares.Begin(b.Context(), access.ForUser(ada.User))
		_ = work.Admit()
		connection, _ := Take(ctx, Reads)
		connection.Release()
		for range 100 {
			_ = work.Reserve(ctx, 200)
		}
		work.End()
	}
}

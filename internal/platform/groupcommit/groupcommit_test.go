package groupcommit

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
)

type queue struct{ Committer[int] }

// add queues writes that are numbered from first on.
func (q *queue) add(ctx context.Context, who uuid.UUID, first, count, bytes int) {
	for n := range count {
		q.waiting = append(q.waiting, &member[int]{ctx: ctx, write: first + n, owner: who, bytes: bytes})
	}
}

func (q *queue) take() (writes []int) {
	for _, m := range q.takeGroup() {
		writes = append(writes, m.write)
	}
	return writes
}

func TestUsersTakeTurnsWhenNotAllWritesFit(t *testing.T) {
	var q queue
	q.add(t.Context(), uuid.New(), 0, 250, 1)
	q.add(t.Context(), uuid.New(), 1000, 2, 1)

	first := q.take()
	assert.Len(t, first, maxGroupWrites)
	assert.Equal(t, []int{0, 1000, 1, 1001, 2}, first[:5])
	rest := append(q.take(), q.take()...)
	assert.Len(t, rest, 252-maxGroupWrites)
	assert.IsIncreasing(t, append(first[4:], rest...), "each user's writes keep their order")
	assert.Empty(t, q.take())
}

func TestAGroupEndsAtItsSizeInBytes(t *testing.T) {
	var q queue
	q.add(t.Context(), uuid.New(), 0, 20, maxWriteBytes)
	assert.Len(t, q.take(), maxGroupBytes/maxWriteBytes)
}

func TestAWriteThatNobodyWaitsForIsDropped(t *testing.T) {
	var q queue
	abandoned, cancel := context.WithCancel(t.Context())
	q.add(abandoned, uuid.New(), 0, 1, 1)
	q.add(t.Context(), uuid.New(), 1, 1, 1)
	cancel()
	assert.Equal(t, []int{1}, q.take())
}

package quota

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Admit decides whether a transaction may commit what it has written. Call done once the transaction has ended.
// What the server writes outside any request, such as a reply that has begun, is counted but never refused.
func (m *Meter) Admit(ctx context.Context, tx bun.Tx, scope access.Scope) (done func(), err error) {
	if m.quota == 0 || scope.Actor() == uuid.Nil {
		return func() {}, nil
	}
	bytes, kind, err := readGrowth(ctx, tx, scope)
	if err != nil || bytes <= 0 {
		return func() {}, err
	}
	return m.admit(ctx, tx, scope, bytes, bytes, kind)
}

// AdmitEnding is Admit for the copies of a finished reply, which the transaction has yet to write. The reply must
// end in any case, so if the copies do not fit, it allows one thought's worth of them instead of refusing.
func (m *Meter) AdmitEnding(ctx context.Context, tx bun.Tx, scope access.Scope, bytes int) (allowed int, done func(), err error) {
	if m.quota == 0 || bytes == 0 {
		return bytes, func() {}, nil
	}
	done, err = m.admit(ctx, tx, scope, int64(bytes), 0, ending)
	if models.CodeOf(err) == models.CodeStorageFull {
		return min(bytes, int(m.thoughtBytes)), done, nil
	}
	return bytes, done, err
}

// admit admits bytes, of which the transaction has already written some or all.
func (m *Meter) admit(ctx context.Context, tx bun.Tx, scope access.Scope, bytes, written int64, kind Kind) (done func(), err error) {
	a := m.account(scope)
	if a.take(bytes) {
		return func() { a.finish(bytes) }, nil
	}
	// The transaction keeps the user's turn until it ends, so whoever reads next sees it, however large it is.
	// It must not wait for the writes under way, which may be waiting for its locks, so it assumes that they commit.
	if _, err := readUsed(ctx, tx, scope, true); err != nil {
		return func() {}, err
	}
	mark := a.mark()
	stored, err := readUsed(ctx, tx, scope, false)
	if err != nil {
		return func() {}, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	used := stored - written + a.admitted - mark
	if err := m.refusal(a, used, bytes, kind); err != nil {
		a.room = 0
		return func() {}, err
	}
	if used >= m.quota {
		a.excess += bytes
	}
	a.admitted, a.finished = a.admitted+bytes, a.finished+bytes
	m.renew(a, used+bytes)
	return func() {}, nil
}

// Spend runs a write that creates about that many bytes outside events.Feed.Write, or returns STORAGE_FULL.
// The caller must hold no lock in the database, because Spend may wait for the user's other writes.
func (m *Meter) Spend(ctx context.Context, scope access.Scope, bytes int, write func() error) error {
	if m.quota == 0 {
		return write()
	}
	a := m.account(scope)
	if !a.take(int64(bytes)) {
		if err := m.renewAndTake(ctx, scope, a, int64(bytes)); err != nil {
			return err
		}
	}
	defer a.finish(int64(bytes))
	return write()
}

func (m *Meter) renewAndTake(ctx context.Context, scope access.Scope, a *account, bytes int64) error {
	select {
	case a.renewing <- struct{}{}:
		defer func() { <-a.renewing }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	for !a.take(bytes) {
		mark := a.mark()
		stored, err := readUsed(ctx, m.db.Reads, scope, true)
		if err != nil {
			return err
		}
		taken, underWay, err := m.takeBeyondRoom(a, stored, mark, bytes)
		if taken || err != nil {
			return err
		}
		if underWay {
			select {
			case <-a.drained:
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
	}
	return nil
}

// takeBeyondRoom neither takes nor refuses if the answer depends on writes that the read may have missed.
func (m *Meter) takeBeyondRoom(a *account, stored, mark, bytes int64) (taken, underWay bool, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := m.refusal(a, stored, bytes, Creation); err != nil {
		a.room = 0
		return false, false, err
	}
	used, unfinished := stored+a.admitted-mark, a.admitted-a.finished
	if m.refusal(a, used, bytes, Creation) != nil || unfinished > 0 && unfinished+bytes > m.messageBytes {
		return false, unfinished > 0, nil
	}
	a.admitted += bytes
	m.renew(a, used+bytes)
	return true, false, nil
}

package fair

import (
	"cmp"
	"context"
	"math"

	"github.com/thoughtline/thoughtline/models"
)

// Work learns how much memory it needs only as it goes. Two rules keep that from ending in a deadlock:
//
//   - Work never waits for memory while it holds a connection. Reading rows calls Draw, which does not wait.
//     If memory is short, Repeat drops the attempt, waits for room, and reads again.
//   - Work that waits for more memory while it holds some is freed by the pool's overdraft.

const (
	// allowance is the memory that work may use without asking the pool, so that small calls never wait for it.
	allowance = 64 << 10
	// step is the least that is asked of the pool at a time.
	step = 128 << 10

	// RowCost is the memory that each byte of a loaded row takes.
	RowCost = 1
	// FieldCost is the memory that each byte of a response takes.
	FieldCost = 2
	// changedRowCost is for a row that a transaction loads, which may be decoded, encoded and sent back.
	changedRowCost = 4
)

// ErrShort is the error of a Draw that does not fit.
var ErrShort = models.Errorf(models.CodeUnavailable, "the server is short of memory; retry").With("retryAfterSeconds", retryAfterSeconds)

func roundUp(bytes int64) int64 { return (bytes + step - 1) / step * step }

// Reserve waits until the work may allocate that many more bytes. The caller must not hold a connection.
func (w *Work) Reserve(ctx context.Context, bytes int) error {
	if w == nil {
		return nil
	}
	return w.cover(ctx, w.used.Add(int64(bytes)))
}

func (w *Work) cover(ctx context.Context, total int64) error {
	if total <= w.covered.Load() {
		return nil
	}
	maxWait := w.memory.pool.MaxWait
	if w.patient.Load() {
		maxWait = 0
	}
	err := w.memory.growTo(ctx, roundUp(total), maxWait)
	if err == nil {
		w.noteCovered(total)
	}
	return err
}

func (w *Work) noteCovered(total int64) {
	if w.covered.Store(roundUp(total)); w.ended.Load() {
		// A goroutine has outlived its request, and nobody else would give this back.
		w.memory.Release()
	}
}

// Draw counts bytes without waiting. If they do not fit, it fails inside Repeat. Elsewhere it succeeds, and the
// user's other work waits instead.
func (w *Work) Draw(bytes int) error {
	if w == nil {
		return nil
	}
	total := w.used.Add(int64(bytes))
	switch {
	case total <= w.covered.Load():
		return nil
	case !w.repeating.Load():
		w.memory.ForceTo(roundUp(total))
	case !w.memory.TryGrowTo(roundUp(total)):
		w.short.Store(true)
		return ErrShort
	}
	w.noteCovered(total)
	return nil
}

// Used returns the bytes that the work has counted.
func (w *Work) Used() int {
	if w == nil {
		return 0
	}
	return int(w.used.Load())
}

// Keep says that the work now uses only that many bytes, and gives the rest back. It reports whether they are
// within the user's share. No other goroutine may be counting for the work.
func (w *Work) Keep(bytes int) (withinShare bool) {
	if w == nil {
		return true
	}
	w.used.Store(int64(bytes))
	switch target := roundUp(int64(bytes)); {
	case bytes > allowance:
		w.memory.ForceTo(target)
		w.noteCovered(target)
		return w.memory.ShrinkTo(target)
	case w.covered.Swap(allowance) > allowance:
		w.memory.Release()
	}
	return true
}

// Repeat runs attempt, which must change nothing. If a Draw failed in it, Repeat waits for far more memory than
// the attempt had reached, and runs it again. It returns an error only if that wait fails.
func (w *Work) Repeat(ctx context.Context, attempt func()) error {
	if w == nil || w.repeating.Swap(true) {
		attempt()
		return nil
	}
	defer w.repeating.Store(false)
	for before := w.used.Load(); ; {
		if attempt(); !w.short.Swap(false) {
			return nil
		}
		reached := w.used.Load() - before
		w.Keep(int(before))
		if err := w.cover(ctx, before+max(2*reached, min(16*reached, w.shares.largestResponse))); err != nil {
			return err
		}
	}
}

// Load is Repeat for a read outside a response. It counts cost bytes for each byte of the rows that read loads,
// and the work keeps that memory.
func Load(ctx context.Context, cost int, read func(context.Context) error) (err error) {
	w := From(ctx)
	before := w.Used()
	waitErr := w.Repeat(ctx, func() {
		ctx, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		err = read(models.WithRowBudget(ctx, &models.Budget{
			MaxObjects: math.MaxInt, MaxBytes: math.MaxInt, Exceeded: stop, Draw: func(bytes int) error { return w.Draw(cost * bytes) },
		}))
	})
	if err = cmp.Or(waitErr, err); err != nil {
		w.Keep(before)
		return err
	}
	w.Keep(w.Used())
	return nil
}

// RepeatChange is Repeat for a change that stores nothing if it fails. A caller that waits for a turn must do so inside
// change, because those behind it in the queue may hold the memory that it lacks.
func RepeatChange(ctx context.Context, change func() error) (err error) {
	w := From(ctx)
	if w == nil || w.selfCounting.Load() || w.repeating.Load() {
		return change()
	}
	waitErr := w.Repeat(ctx, func() {
		if err = change(); err == nil {
			w.short.Store(false)
		}
	})
	w.Keep(w.Used())
	return cmp.Or(waitErr, err)
}

// CountChangedRows returns the context for a transaction inside RepeatChange. Its rows count as the work's memory,
// but not against the limits of a response.
func CountChangedRows(ctx context.Context) context.Context {
	w := From(ctx)
	if w == nil || w.selfCounting.Load() {
		return models.WithRowBudget(ctx, nil)
	}
	return models.WithRowBudget(ctx, &models.Budget{
		MaxObjects: math.MaxInt, MaxBytes: math.MaxInt, Exceeded: func(error) {}, Draw: func(bytes int) error { return w.Draw(changedRowCost * bytes) },
	})
}

// CountOwnChanges is for work that has already drawn the memory for what it stores. Its transactions count nothing.
func (w *Work) CountOwnChanges() {
	if w != nil {
		w.selfCounting.Store(true)
	}
}

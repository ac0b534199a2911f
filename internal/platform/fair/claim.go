package fair

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// retryAfterSeconds is the pause that a refusal asks for. A retry waits in the queue anyway, so it can be short.
const retryAfterSeconds = 1

// Claim is what one piece of work holds of a pool. It starts empty, and is safe for concurrent use.
type Claim struct {
	pool   *Pool
	holder Holder

	// The pool's lock guards the rest. account is set while the claim holds or waits for anything.
	amounts
	account *account
	waits   int
}

// Claim returns an empty claim on the holder's share.
func (p *Pool) Claim(holder Holder) *Claim { return &Claim{pool: p, holder: holder} }

// Capacity returns the capacity of the claim's pool.
func (c *Claim) Capacity() int64 { return c.pool.Capacity }

// GrowTo waits until the claim holds target. It returns UNAVAILABLE after the pool's MaxWait.
func (c *Claim) GrowTo(ctx context.Context, target int64) error {
	return c.growTo(ctx, target, c.pool.MaxWait)
}

func (c *Claim) growTo(ctx context.Context, target int64, maxWait time.Duration) error {
	p := c.pool
	p.mu.Lock()
	if c.open(); c.tryGrow(target) {
		c.closeIfIdle()
		p.mu.Unlock()
		return nil
	}
	w := p.enqueue(c, target)
	c.waits++
	p.stats.Waits++
	p.mu.Unlock()

	began := time.Now()
	var tooLong <-chan time.Time
	if maxWait > 0 {
		timer := time.NewTimer(maxWait)
		defer timer.Stop()
		tooLong = timer.C
	}
	select {
	case <-w.granted:
	case <-ctx.Done():
	case <-tooLong:
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	defer c.closeIfIdle()
	c.waits--
	p.stats.Waited += time.Since(began)
	switch {
	case !p.dequeue(w):
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	default:
		p.stats.TimedOut++
		return models.Errorf(models.CodeUnavailable, "the server is busy: the call waited %s for %s; retry", maxWait, p.Description).
			With("retryAfterSeconds", retryAfterSeconds)
	}
}

// TryGrowTo is GrowTo without the wait. It reports whether the claim now holds target.
func (c *Claim) TryGrowTo(target int64) bool {
	c.pool.mu.Lock()
	defer c.pool.mu.Unlock()
	defer c.closeIfIdle()
	if c.open(); c.tryGrow(target) {
		return true
	}
	c.pool.stats.Rejected++
	return false
}

// ForceTo records what is in use already and cannot be given up. What does not fit makes the holder's other claims wait.
func (c *Claim) ForceTo(target int64) {
	c.pool.mu.Lock()
	defer c.pool.mu.Unlock()
	defer c.closeIfIdle()
	if c.open(); !c.growWithinRules(target) {
		c.add(0, target-c.total())
	}
}

// ShrinkTo gives back what the claim holds beyond target. It reports whether the rest is within the holder's share.
func (c *Claim) ShrinkTo(target int64) (withinShare bool) {
	p := c.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.account == nil {
		return true
	}
	target = min(target, c.total())
	c.add(min(target-c.held, 0), -c.excess)
	if rest := target - c.held; rest <= max(p.room(c.account.amounts), 0) {
		c.add(rest, 0)
	} else {
		c.add(0, rest)
	}
	if p.overdrawn == c && c.excess == 0 {
		p.overdrawn = nil
	}
	c.closeIfIdle()
	p.dispatch()
	return c.excess == 0
}

// Release gives everything back. The claim may grow again afterwards. Releasing a nil claim does nothing.
func (c *Claim) Release() {
	if c != nil {
		c.ShrinkTo(0)
	}
}

func (c *Claim) tryGrow(target int64) bool {
	if c.growWithinRules(target) {
		return true
	}
	if !c.pool.mayOverdraw(c.account, c.total()) {
		return false
	}
	c.overdraw(target)
	// The same claim may be waiting in another goroutine.
	c.pool.dispatch()
	return true
}

func (c *Claim) growWithinRules(target int64) bool {
	switch more := target - c.total(); {
	case more <= 0:
	case c.pool.overdrawn == c:
		c.add(0, more)
	case more <= c.pool.room(c.account.amounts):
		c.add(more, 0)
	default:
		return false
	}
	return true
}

func (c *Claim) overdraw(target int64) {
	c.pool.overdrawn = c
	c.add(0, target-c.total())
}

func (c *Claim) add(held, excess int64) {
	c.held, c.excess = c.held+held, c.excess+excess
	c.account.held, c.account.excess = c.account.held+held, c.account.excess+excess
	c.pool.stats.Used, c.pool.stats.Excess = c.pool.stats.Used+held, c.pool.stats.Excess+excess
}

func (c *Claim) open() {
	if c.account != nil {
		return
	}
	if c.account = c.pool.accounts[c.holder]; c.account == nil {
		c.account = &account{}
		c.pool.accounts[c.holder] = c.account
	}
	c.account.claims++
}

func (c *Claim) closeIfIdle() {
	if c.total() > 0 || c.waits > 0 {
		return
	}
	if c.account.claims--; c.account.claims == 0 {
		delete(c.pool.accounts, c.holder)
	}
	c.account = nil
}

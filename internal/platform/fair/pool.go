// Package fair divides what a replica has among its users: memory, connections, and the slots of costly work.
//
// Every resource is a Pool (pool.go), of which a Claim holds a part (claim.go). Shares lists a replica's pools
// (shares.go). A context carries the Work that says whose share is used (work.go) and counts its memory (memory.go).
package fair

import (
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
)

// shareRatio is how many times the free part of a pool one user may hold. A lone user thus gets seven eighths,
// and something is always left for a user who holds nothing.
const shareRatio = 7

// Options describe one resource.
type Options struct {
	// Name labels the metrics, and Description names the resource in an error, as in "memory".
	Name, Description string
	// Capacity is what all holders share. If PerHolder is set, each holder has that much to itself instead.
	Capacity  int64
	PerHolder bool
	// MaxWait, unless it is 0, is how long a claim waits before it is refused.
	MaxWait time.Duration
	// Overdraft is for a resource that claims draw on bit by bit. They could all end up waiting for one another,
	// and one may need more than the capacity. One claim at a time may therefore grow without limit, once its
	// holder has little else under way that would make room.
	Overdraft bool
}

// Holder is whose share a claim uses. Object is set only in a pool that hands out turns at one object.
type Holder struct{ User, Object uuid.UUID }

// Pool is a weighted semaphore with a queue for each holder. What becomes free goes to the holder that has least.
type Pool struct {
	Options

	mu       sync.Mutex
	accounts map[Holder]*account
	// waiting lists the accounts whose queues are not empty. One that has been served goes to the end.
	waiting []*account
	// overdrawn is the claim that may grow without limit, if any.
	overdrawn *Claim
	stats     Stats
}

// account is what one holder has and waits for.
type account struct {
	amounts
	claims int
	queue  []*waiter
}

type amounts struct {
	// held is within the holder's share. excess is beyond it, and holds up that holder alone.
	held, excess int64
}

func (a amounts) total() int64 { return a.held + a.excess }

type waiter struct {
	claim   *Claim
	target  int64
	granted chan struct{}
}

// NewPool returns a pool of which nothing is held.
func NewPool(opts Options) *Pool { return &Pool{Options: opts, accounts: map[Holder]*account{}} }

// room returns how much more the account may take. It can be negative.
func (p *Pool) room(a amounts) int64 {
	if p.PerHolder {
		return p.Capacity - a.total()
	}
	// This solves total+n-1 <= shareRatio*(free-n) for n. The -1 gives the last unit to a holder that has none.
	free := p.Capacity - p.stats.Used - a.excess
	return (shareRatio*free - a.total() + 1) / (shareRatio + 1)
}

// mayOverdraw reports whether waiting is unlikely to help the account, because nearly all that it has belongs to
// claims that wait themselves. asking is a claim that is not in the queue.
func (p *Pool) mayOverdraw(a *account, asking int64) bool {
	if !p.Overdraft || p.overdrawn != nil {
		return false
	}
	running := a.total() - asking
	for _, w := range a.queue {
		running -= w.claim.total()
	}
	return running <= p.Capacity/(shareRatio+1)
}

// dispatch grants what can be granted, so that afterwards no waiter can go on.
func (p *Pool) dispatch() {
	for next := p.nextGrantable(); next != nil; next = p.nextGrantable() {
		p.dequeue(next)
		if a := next.claim.account; len(a.queue) > 0 {
			p.stopWaiting(a)
			p.waiting = append(p.waiting, a)
		}
		if !next.claim.growWithinRules(next.target) {
			next.claim.overdraw(next.target)
		}
		close(next.granted)
	}
}

// nextGrantable chooses among the holders that have least. It ends early in the usual cases, because thousands of
// users may be waiting for a connection.
func (p *Pool) nextGrantable() (next *waiter) {
	if !p.Overdraft && p.room(amounts{}) <= 0 {
		return nil
	}
	for _, a := range p.waiting {
		if next != nil && a.total() >= next.claim.account.total() {
			continue
		}
		if w := p.firstGrantable(a); w != nil {
			if next = w; a.total() == 0 {
				break
			}
		}
	}
	return next
}

// firstGrantable lets a small claim pass a large one, so that a user's large work does not hold up the rest.
func (p *Pool) firstGrantable(a *account) *waiter {
	if room := p.room(a.amounts); room > 0 || p.Overdraft {
		for _, w := range a.queue {
			if w.target-w.claim.total() <= max(room, 0) || w.claim == p.overdrawn {
				return w
			}
		}
	}
	if p.mayOverdraw(a, 0) {
		return a.queue[0]
	}
	return nil
}

func (p *Pool) enqueue(c *Claim, target int64) *waiter {
	w := &waiter{claim: c, target: target, granted: make(chan struct{})}
	if len(c.account.queue) == 0 {
		p.waiting = append(p.waiting, c.account)
	}
	c.account.queue = append(c.account.queue, w)
	return w
}

// dequeue reports whether the waiter was still in its queue.
func (p *Pool) dequeue(w *waiter) bool {
	a := w.claim.account
	i := slices.Index(a.queue, w)
	if i < 0 {
		return false
	}
	if a.queue = slices.Delete(a.queue, i, i+1); len(a.queue) == 0 {
		p.stopWaiting(a)
	}
	return true
}

func (p *Pool) stopWaiting(a *account) {
	i := slices.Index(p.waiting, a)
	p.waiting = slices.Delete(p.waiting, i, i+1)
}

// Vacancies is for a caller that chooses work for the pool instead of waiting in it. It returns the users who may
// take nothing more, and how much the other users may take among them.
func (p *Pool) Vacancies() (room int64, full []uuid.UUID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	room = p.room(amounts{})
	for holder, a := range p.accounts {
		if own := p.room(a.amounts); own > 0 {
			room = min(room, own)
		} else {
			full = append(full, holder.User)
		}
	}
	return room, full
}

// Stats say how much of a pool is used, and what waits for it.
type Stats struct {
	// Used is within the capacity, and Excess is beyond it.
	Used, Excess int64
	// WaitingForShare counts the claims that wait although another user's would not. WaitingForCapacity counts the rest.
	WaitingForShare, WaitingForCapacity int
	// These count from the start. A claim is Rejected without waiting, or has TimedOut after MaxWait.
	Waits, Rejected, TimedOut int64
	Waited                    time.Duration
}

// Stats returns the pool's present figures.
func (p *Pool) Stats() Stats {
	p.mu.Lock()
	defer p.mu.Unlock()
	stats := p.stats
	for _, a := range p.waiting {
		for _, w := range a.queue {
			if w.target-w.claim.total() <= p.room(amounts{}) {
				stats.WaitingForShare++
			} else {
				stats.WaitingForCapacity++
			}
		}
	}
	return stats
}

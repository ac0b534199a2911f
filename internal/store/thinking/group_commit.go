package thinking

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	maxGroupThoughts = 100
	maxGroupBytes    = 1 << 20
	// maxGroupWait is the longest that a group waits for the one before it, which may be on a dead connection.
	maxGroupWait = 20 * time.Millisecond
)

// A group holds the thoughts that arrived while the previous group was being committed. They share one
// statement and one flush to disk. On an idle server there is no previous group, so a thought does not wait.
type group struct {
	thoughts []*pendingThought
	bytes    int
	done     chan struct{}
	err      error
}

type groups struct {
	mu sync.Mutex
	// open is the group that still takes thoughts, if any. latest is the last group that was created.
	open, latest *group
}

// insertInGroup inserts the thought together with those that arrive at about the same time. If done is
// false, the thought is certainly not stored and must be tried alone: its session was locked or missing,
// or the group's statement failed, perhaps because of another thought.
func (s *Store) insertInGroup(ctx context.Context, thought *pendingThought) (done bool, err error) {
	joined := s.joinGroup(ctx, thought)
	if joined == nil {
		return false, nil
	}
	select {
	case <-ctx.Done():
		return true, context.Cause(ctx)
	case <-joined.done:
	}
	switch {
	case joined.err != nil:
		return !postgres.RolledBack(joined.err), joined.err
	case thought.outcome.Refusal == refusedUnavailable:
		return false, nil
	default:
		return true, s.refusalError(thought)
	}
}

// joinGroup returns nil if the open group already has a thought for the same session.
func (s *Store) joinGroup(ctx context.Context, thought *pendingThought) *group {
	s.groups.mu.Lock()
	defer s.groups.mu.Unlock()
	open := s.groups.open
	if open == nil || len(open.thoughts) >= maxGroupThoughts || open.bytes >= maxGroupBytes {
		open = &group{done: make(chan struct{})}
		// The commit must outlive this caller's context, because the other callers depend on it.
		go s.commitGroup(fair.Shared(context.WithoutCancel(ctx)), open, s.groups.latest)
		s.groups.open, s.groups.latest = open, open
	}
	if slices.ContainsFunc(open.thoughts, func(other *pendingThought) bool { return other.SessionID == thought.SessionID }) {
		return nil
	}
	open.thoughts, open.bytes = append(open.thoughts, thought), open.bytes+thought.Bytes()
	return open
}

func (s *Store) commitGroup(ctx context.Context, g, previous *group) {
	defer close(g.done)
	if previous != nil {
		select {
		case <-previous.done:
		case <-time.After(maxGroupWait):
		}
	}
	s.groups.mu.Lock()
	if s.groups.open == g {
		s.groups.open = nil
	}
	s.groups.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, s.limits.OperationTime)
	defer cancel()
	ctx, release := s.db.CancelOnOutage(ctx)
	defer release()
	g.err = s.insertThoughts(ctx, s.db.Writes, g.thoughts, false)
	s.feed.WakeSequencer()
	g.thoughts = nil
}

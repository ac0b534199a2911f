package thinking

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	groupThoughts = 100
	groupBytes    = 1 << 20
	// groupPatience is the longest that a group waits for the one before it, which may be on a dead connection.
	groupPatience = 20 * time.Millisecond
)

// A group is the thoughts that arrived while the one before it was being committed.
// They share one statement and one flush to disk. A lone thought waits for nothing.
type group struct {
	thoughts []*newThought
	bytes    int
	done     chan struct{}
	err      error
}

type groups struct {
	mu sync.Mutex
	// gathering takes new thoughts. latest is it, or else the last one to start.
	gathering, latest *group
}

// insertWithOthers reports false where the thought is certainly not stored: it
// broke a rule, its session was busy, or another of its group failed.
func (s *Store) insertWithOthers(ctx context.Context, thought *newThought) (bool, error) {
	joined := s.joinGroup(ctx, thought)
	if joined == nil {
		return false, nil
	}
	select {
	case <-ctx.Done():
		return false, context.Cause(ctx)
	case <-joined.done:
	}
	if joined.err != nil && !postgres.RolledBack(joined.err) {
		return false, joined.err
	}
	return thought.added(), nil
}

func (s *Store) joinGroup(ctx context.Context, thought *newThought) *group {
	s.groups.mu.Lock()
	defer s.groups.mu.Unlock()
	open := s.groups.gathering
	if open == nil || len(open.thoughts) >= groupThoughts || open.bytes >= groupBytes {
		open = &group{done: make(chan struct{})}
		go s.commitGroup(context.WithoutCancel(ctx), open, s.groups.latest)
		s.groups.gathering, s.groups.latest = open, open
	}
	if slices.ContainsFunc(open.thoughts, func(other *newThought) bool { return other.SessionID == thought.SessionID }) {
		return nil
	}
	open.thoughts, open.bytes = append(open.thoughts, thought), open.bytes+thought.Bytes()
	return open
}

// commitGroup outlives any one caller, since the others depend on it.
func (s *Store) commitGroup(ctx context.Context, g, previous *group) {
	defer close(g.done)
	if previous != nil {
		select {
		case <-previous.done:
		case <-time.After(groupPatience):
		}
	}
	s.groups.mu.Lock()
	if s.groups.gathering == g {
		s.groups.gathering = nil
	}
	s.groups.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, s.Limits.OperationTime)
	defer cancel()
	ctx, release := s.DB.Guard(ctx)
	defer release()
	g.err = s.insertThoughts(ctx, s.DB.Writes, g.thoughts, false)
	s.Feed.Written()
	g.thoughts = nil
}

package search

import (
	"context"
	"errors"
	"slices"
)

const (
	// A scan reads a few segments at first, and then as many as the matches so far suggest.
	firstBatchSegments = 3
	maxBatchSegments   = 48
	// maxBatchRanges bounds the segments of a batch times the ranges of the query, and so the lists in memory.
	maxBatchRanges = 256
	// maxBatchAttempts is how often a batch is read if the indexer replaces its runs meanwhile.
	maxBatchAttempts = 5
)

// A scan reads a user's segments from the newest to the oldest, for either the exact matches or the loose ones.
type scan struct {
	*finder
	loose bool
	// next is the highest id that has not been read, or 0 at the end.
	next int64
	// ready has the matches of the segments that have been read and are in no window yet.
	ready [][]match
	// follower is the scan for loose matches. It is given those that this scan comes across, to spare it the reading.
	follower *scan

	segmentsRead, matchesRead int
}

// window returns the next window's matches and its oldest segment. A cursor may have fixed that segment already.
func (s *scan) window(ctx context.Context, oldest int64) (matches []match, _ int64, err error) {
	for {
		for ; len(s.ready) > 0; s.ready = s.ready[1:] {
			segment := s.ready[0][0].Segment
			if segment < oldest {
				return matches, oldest, nil
			}
			if matches = append(matches, s.ready[0]...); oldest == 0 && len(matches) >= windowMatches {
				s.ready = s.ready[1:]
				return matches, segment, nil
			}
		}
		if s.next < max(oldest, 1) {
			return matches, max(oldest, 1), nil
		}
		if err := s.readBatch(ctx, max(oldest, 1), windowMatches-len(matches)); err != nil {
			return nil, 0, err
		}
	}
}

func (s *scan) readBatch(ctx context.Context, oldest int64, missing int) error {
	count := firstBatchSegments
	if s.segmentsRead > 0 {
		count = 4 * s.segmentsRead
		if s.matchesRead > 0 && missing > 0 {
			count = min(count, missing*s.segmentsRead/s.matchesRead+1)
		}
	}
	count = max(min(count, maxBatchSegments, maxBatchRanges/len(s.query.ranges)), 1)

	f := *s.finder
	feeds := s.follower != nil && s.follower.next == s.next && s.follower.matchesRead < windowMatches+s.wanted
	if !feeds && !s.loose {
		f.query = f.query.withoutLoose()
	}
	segments, matches, err := f.matchSegments(ctx, s.next, oldest, count)
	for attempt := 1; errors.Is(err, errRunReplaced) && attempt < maxBatchAttempts; attempt++ {
		count = max(count/2, 1)
		segments, matches, err = f.matchSegments(ctx, s.next, oldest, count)
	}
	if err != nil {
		return err
	}
	next := oldest - 1
	if len(segments) == count {
		next = segments[count-1].ID - 1
	}
	if feeds {
		s.follower.take(segments, matches, next)
	}
	s.take(segments, matches, next)
	return nil
}

// take adds those of a batch's matches that the scan is for.
func (s *scan) take(segments []*segment, matches map[int64][]match, next int64) {
	for _, segment := range segments {
		own := slices.DeleteFunc(slices.Clone(matches[segment.ID]), func(m match) bool { return (m.score < 0) != s.loose })
		if s.matchesRead += len(own); len(own) > 0 {
			s.ready = append(s.ready, own)
		}
	}
	s.segmentsRead, s.next = s.segmentsRead+len(segments), next
}

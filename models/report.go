package models

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Interval is the length of a report's buckets.
type Interval string

// These are the intervals.
const (
	IntervalMinute Interval = "MINUTE"
	IntervalHour   Interval = "HOUR"
	IntervalDay    Interval = "DAY"
	IntervalMonth  Interval = "MONTH"
)

// Activity counts sessions and thoughts over a period.
type Activity struct {
	ActiveSessions int
	Buckets        []*ActivityBucket
	Agents         []Text
}

// ActivityBucket holds the counts of one interval.
type ActivityBucket struct {
	Start                                                 time.Time
	Thoughts, Revisions                                   int
	SessionsStarted, SessionsCompleted, SessionsAbandoned int
}

// UsageKey is something by which a report of usage is grouped.
type UsageKey string

// These are the keys.
const (
	UsageByModel UsageKey = "MODEL"
	UsageByUser  UsageKey = "USER"
)

// UsageRow holds the sums of one interval and group.
type UsageRow struct {
	Start                                            *time.Time
	Model                                            *Text
	UserID                                           *uuid.UUID
	InputTokens, CachedInputTokens, CacheWriteTokens float64
	OutputTokens, ReasoningTokens                    float64
	Cost                                             *float64
}

// AfterScanRow charges the row to the context's budget.
func (r *UsageRow) AfterScanRow(ctx context.Context) error {
	return chargeRow(ctx, len(Deref(r.Model)))
}

package models

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
)

// Rating says whether a user liked a message version.
type Rating string

// These are the ratings.
const (
	RatingUp   Rating = "UP"
	RatingDown Rating = "DOWN"
)

// Feedback is a user's rating of one of their message versions.
type Feedback struct {
	bun.BaseModel `bun:"feedback"`

	VersionID uuid.UUID `bun:",pk"`
	UserID    uuid.UUID
	Rating    Rating
	Comment   *Text
	CreatedAt time.Time `bun:",nullzero"`
}

// AfterScanRow charges the row to the context's budget.
func (f *Feedback) AfterScanRow(ctx context.Context) error {
	return chargeRow(ctx, len(Deref(f.Comment)))
}

// PageCursor returns the feedback's place in a list.
func (f *Feedback) PageCursor() string {
	return ByFeedbackAge.Cursor(PageKey{Rank: f.CreatedAt.UnixMicro(), ID: f.VersionID})
}

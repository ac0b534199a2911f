package usage

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// replyHold is how many tokens a running reply keeps from its user's budget, since its length is known only at its end.
const replyHold = 32_000

// Admit returns RATE_LIMITED unless the user's budget allows one more reply to run. countRunning counts the user's other
// running replies. Other admissions of the user wait for the transaction, so replies that start at once see each other.
func (l *Ledger) Admit(ctx context.Context, tx bun.Tx, scope access.Scope, countRunning func() (int64, error)) (err error) {
	defer failure.Wrap(&err, "check the token budget")
	return l.checkBudget(ctx, tx, scope, uuid.Nil, countRunning)
}

func (l *Ledger) checkBudget(ctx context.Context, tx bun.Tx, scope access.Scope, ownEntry uuid.UUID, countRunning func() (int64, error)) error {
	const budgetLock, busySeconds = 1953000023, 5
	if l.DailyBudget == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(?, uuid_hash(?))", budgetLock, scope.Owner()); err != nil {
		return err
	}
	// The replies are counted first. One that ends between the two statements then counts twice, and not never.
	var running, spent int64
	var err error
	if countRunning != nil {
		if running, err = countRunning(); err != nil {
			return err
		}
	}
	today := time.Now().Truncate(24 * time.Hour)
	err = tx.NewRaw(`SELECT coalesce(sum(input_tokens) + sum(output_tokens), 0) FROM usage_entries
		WHERE user_id = ? AND used_at >= ? AND by_server AND id <> ?`, scope.Owner(), today, ownEntry).Scan(ctx, &spent)
	switch {
	case err != nil:
		return err
	case spent >= l.DailyBudget:
		return l.refuse(int(time.Until(today.Add(24*time.Hour)).Seconds())+1, "the user's %d tokens for today are used up; they are renewed at midnight UTC")
	case spent+running*replyHold >= l.DailyBudget:
		return l.refuse(busySeconds, "the replies that are running may use up the user's %d tokens for today; retry when they have ended")
	default:
		return nil
	}
}

func (l *Ledger) refuse(retryAfterSeconds int, format string) error {
	return models.Errorf(models.CodeRateLimited, format, l.DailyBudget).With("limit", l.DailyBudget).With("retryAfterSeconds", retryAfterSeconds)
}

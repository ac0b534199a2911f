package postgres

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	// catchUpWait is how long a read waits for a standby to replay the latest writes.
	catchUpWait = 200 * time.Millisecond
	// A standby that takes this long to connect and to say how far it is counts as silent.
	standbyTimeout = 2 * time.Second
)

var (
	errBehind       = errors.New("it is behind the primary")
	errNotStandby   = errors.New("it is not a standby")
	errOtherHistory = errors.New("it follows another database, or has not had a checkpoint since the last failover")
)

// standby is one host of the read URL.
type standby struct {
	pool    *bun.DB
	logger  *slog.Logger
	sockets sockets
	// usable is false from a failed attempt until the next good check, so that other reads do not wait in vain.
	// It is nil before the first check.
	usable atomic.Pointer[bool]
}

// connectAt returns a connection that shows everything up to the primary's position. The position is checked on
// that very connection, because one host name may lead to several standbys.
func (s *standby) connectAt(ctx context.Context, wanted walPosition) (bun.Conn, error) {
	bounded, cancel := context.WithTimeout(ctx, standbyTimeout)
	defer cancel()
	conn, err := s.pool.Conn(bounded)
	if err == nil {
		if err = catchUp(bounded, conn, wanted); err != nil {
			_ = conn.Close()
		}
	}
	if err != nil && ctx.Err() == nil {
		s.report(err)
		if bounded.Err() != nil {
			s.sockets.closeAll() // The reads that hang on it move to the primary.
		}
	}
	return conn, err
}

func catchUp(ctx context.Context, conn bun.Conn, wanted walPosition) error {
	deadline := time.Now().Add(catchUpWait)
	for pause := time.Millisecond; ; pause *= 2 {
		// These polls bypass the hook, so that the standby's statements count only real work.
		switch at, err := readPosition(ctx, conn.Conn); {
		case err != nil:
			return err
		case !at.Standby:
			return errNotStandby
		case at.System != wanted.System || at.Timeline != wanted.Timeline:
			// A standby of the old primary may have a higher offset and still lack the new primary's writes.
			return errOtherHistory
		case at.Offset >= wanted.Offset:
			return nil
		case time.Now().After(deadline):
			return errBehind
		}
		wait.Sleep(ctx, min(pause, time.Until(deadline)))
	}
}

// check finds out whether the standby can serve reads.
func (s *standby) check(ctx context.Context, primary *bun.DB) {
	bounded, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	wanted, err := readPosition(bounded, primary.DB)
	if err != nil {
		if ctx.Err() == nil {
			s.report(fmt.Errorf("read the primary's position: %w", err))
		}
		return
	}
	if conn, err := s.connectAt(ctx, wanted); err == nil {
		_ = conn.Close()
		s.report(nil)
	}
}

func (s *standby) report(err error) {
	switch was := s.usable.Swap(new(err == nil)); {
	case was != nil && *was == (err == nil):
	case err == nil:
		s.logger.Info("a standby serves reads")
	default:
		s.logger.Warn("a standby serves no reads for now", "error", ForLog(err))
	}
}

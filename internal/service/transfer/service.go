// Package transfer imports history files into the stores, and exports from them.
//
// An import reads the file's entries (import.go), fits each to the limits (limits.go), works out what is new
// in a batch of them (batch.go, match.go, merge.go) and what must be repaired (repair.go), and hands the rows
// to the stores. It names no table itself.
package transfer

import (
	"errors"
	"log/slog"
	"os"

	"golang.org/x/sync/semaphore"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// maxImports bounds the memory and the connections that imports take on one replica. Further imports wait.
const maxImports = 4

// Options are the parts that a Service needs.
type Options struct {
	DB       *postgres.DB
	Feed     *events.Feed
	Quota    *quota.Meter
	Chat     *chat.Store
	Thinking *thinking.Store
	Limits   models.Limits
	Logger   *slog.Logger
}

// Service imports and exports.
type Service struct {
	db       *postgres.DB
	feed     *events.Feed
	quota    *quota.Meter
	chat     *chat.Store
	thinking *thinking.Store
	limits   models.Limits
	logger   *slog.Logger
	imports  *semaphore.Weighted
}

// New returns a Service.
func New(opts Options) *Service {
	return &Service{
		db: opts.DB, feed: opts.Feed, quota: opts.Quota, chat: opts.Chat, thinking: opts.Thinking,
		limits: opts.Limits, logger: opts.Logger, imports: semaphore.NewWeighted(maxImports),
	}
}

// TempFile returns a temporary file that has no name, so it disappears when it is closed or the process dies.
func TempFile() (_ *os.File, err error) {
	defer failure.Wrap(&err, "create a temporary file")
	file, err := os.CreateTemp("", "thoughtline-spool-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

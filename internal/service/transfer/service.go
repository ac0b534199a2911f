// Package transfer imports history files into the stores, and exports from them.
//
// An import reads the file's entries (import.go), fits each to the limits (limits.go), works out what is new
// in a batch of them (batch.go, match.go, merge.go) and what must be repaired (repair.go), and hands the rows
// to the stores. Attached files are stored before their messages (import_files.go), and the links between sessions
// last (import_links.go). It names no table itself.
package transfer

import (
	"log/slog"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the parts that a Service needs.
type Options struct {
	DB       *postgres.DB
	Feed     *events.Feed
	Quota    *quota.Meter
	Chat     *chat.Store
	Thinking *thinking.Store
	Files    *files.Store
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
	files    *files.Store
	limits   models.Limits
	logger   *slog.Logger
}

// New returns a Service.
func New(opts Options) *Service {
	return &Service{
		db: opts.DB, feed: opts.Feed, quota: opts.Quota, chat: opts.Chat, thinking: opts.Thinking, files: opts.Files,
		limits: opts.Limits, logger: opts.Logger,
	}
}

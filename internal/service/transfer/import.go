package transfer

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/archive"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// A batch is one transaction. It ends with the item that takes it past one of these.
const (
	batchRows  = 4_000
	batchBytes = 2 << 20
)

// item is one entry of the file on its way into the database.
type item struct {
	conversation *tree.Conversation
	archive.Record
	// key is what the conversation or session is known by, here and in later imports.
	key models.Text
	fit fitter

	entry   models.ImportEntry
	outcome outcome
	err     error
}

type outcome int

const (
	unchanged outcome = iota
	created
	updated
)

// run is one import.
type run struct {
	*Store
	user uuid.UUID
	// dataSource, if set, takes every new conversation.
	dataSource *uuid.UUID
	dryRun     bool
	// pretended has what a dry run would have created by now.
	pretended map[[digestBytes]byte]bool
	// analysed is set once the import has refreshed the planner's statistics.
	analysed bool
	tally
}

// Import stores what is new in a file, each conversation whole or not at all. It
// fails where no entry of the file can be reached, and where the database or the
// caller goes away; other failures are in the report. Its Entries are kept on request.
func (s *Store) Import(ctx context.Context, user uuid.UUID, input models.ImportConversationsInput, keepEntries bool) (*models.ImportReport, error) {
	ctx = models.WithRowBudget(ctx, nil)
	r := &run{
		Store: s, user: user, dataSource: input.DataSourceID, dryRun: models.Deref(input.DryRun),
		pretended: map[[digestBytes]byte]bool{}, tally: tally{keepEntries: keepEntries},
	}
	if r.dataSource != nil {
		if err := postgres.Require(ctx, s.db.Reads, user, models.KindDataSource, *r.dataSource); err != nil {
			return nil, err
		}
	}
	release, err := s.takeTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer release()

	// The next batch is read while one is stored.
	batches := make(chan []*item)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(recovering(func() error {
		defer close(batches)
		return r.read(ctx, input.File, batches)
	}))
	group.Go(recovering(func() error {
		for batch := range batches {
			if err := r.storeBatch(ctx, batch); err != nil {
				return err
			}
		}
		return nil
	}))
	return r.finish(group.Wait())
}

// recovering keeps a panic over one odd file from ending the server, as the request's own recovery does not reach these goroutines.
func recovering(work func() error) func() error {
	return func() (err error) {
		defer func() {
			if value := recover(); value != nil {
				err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
			}
		}()
		return work()
	}
}

// read sends the file's entries in batches. Nothing is twice in one, so each item sees what those before it stored.
func (r *run) read(ctx context.Context, file models.Upload, batches chan<- []*item) error {
	var batch []*item
	var rows, bytes int
	keys := map[models.Text]bool{}
	send := func() {
		select {
		case batches <- batch:
		case <-ctx.Done():
		}
		batch, rows, bytes = nil, 0, 0
		clear(keys)
	}
	options := history.Options{
		Limits: history.Limits{UnpackedBytes: int64(r.limits.ImportBytes), ConversationBytes: r.limits.ImportConversationBytes},
		Claim:  archive.IsRecord, Progress: file.Progress,
	}
	first := true
	for entry, err := range history.Read(history.File{ReaderAt: file.Content, Size: file.Size, Name: file.Name}, options) {
		if err != nil && (first || models.CodeOf(err) == models.CodeInternal) {
			return err
		}
		next := &item{err: err, entry: models.ImportEntry{Title: clip(models.Text(file.Name), r.limits.NameChars), Format: entry.Format}}
		if first = false; err == nil {
			next = r.prepare(entry)
		}
		if next.key != "" && keys[next.key] {
			send()
		}
		batch, keys[next.key] = append(batch, next), true
		if rows, bytes = rows+1+next.fit.rows, bytes+next.fit.bytes; rows >= batchRows || bytes >= batchBytes {
			send()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	send()
	return ctx.Err()
}

// prepare does all that needs no database.
func (r *run) prepare(entry history.Entry) *item {
	it := &item{
		conversation: entry.Conversation, err: entry.Err, fit: fitter{limits: r.limits},
		entry: models.ImportEntry{Title: clip(models.Text(entry.Title), r.limits.NameChars), Format: entry.Format},
	}
	if entry.Raw != nil {
		it.Record, it.err = archive.ReadRecord(entry.Raw)
	}
	switch {
	case it.err != nil:
		it.err = fmt.Errorf("%s: %w", entry.Place, it.err)
		return it
	case it.conversation != nil:
		it.fit.warnings = it.conversation.Warnings
		it.fit.conversation(it.conversation)
		it.key, it.entry.Title, it.entry.Format = keyOf(it.conversation.SourceID), it.conversation.Title, it.conversation.Format
	case it.Session != nil:
		it.fit.session(it.Session)
		it.key, it.entry.Title, it.entry.Format = keyOf(it.Session.SourceID), models.Deref(it.Session.Name), "Thinking session"
	default:
		it.fit.dataSource(it.DataSource)
		it.entry.Title, it.entry.Format = it.DataSource.Name, "Data source"
	}
	it.err = it.fit.err
	return it
}

package transfer

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/archive"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
)

// A batch is one transaction. It ends with the item that takes it past one of these sizes.
const (
	batchRows  = 4_000
	batchBytes = 2 << 20
)

// item is one entry of the file on its way into the database: a conversation, a session or a data source.
type item struct {
	conversation *tree.Conversation
	archive.Record
	// key is the import key of the conversation or session.
	key     models.Text
	limiter limiter
	// files has the stored file for each reference of the conversation, by identityOf.
	files map[string]*models.File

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

// importRun is the state of one import.
type importRun struct {
	*Service
	scope    access.Scope
	importer *chat.Importer
	// targetSource, if set, is the data source that receives every new conversation.
	targetSource *uuid.UUID
	dryRun       bool
	// createdInDryRun has a digest of each entry that a dry run would have created by now.
	createdInDryRun map[[sha256.Size]byte]bool
	claims          claims
	report          reportBuilder
	links           []sessionLinks
	// storedFiles belongs to the goroutine that reads.
	storedFiles []uuid.UUID
}

// Import stores what is new in a file. Each conversation is stored completely or not at all. Import returns an
// error only if no entry of the file can be read, or if the database or the caller goes away. All other failures
// are in the report, whose Entries are filled only if keepEntries is set.
func (s *Service) Import(ctx context.Context, scope access.Scope, input models.ImportConversationsInput, keepEntries bool) (_ *models.ImportReport, err error) {
	defer failure.Wrap(&err, "import a file")
	if err := scope.RequireWrite(); err != nil {
		return nil, err
	}
	ctx = models.WithRowBudget(ctx, nil)
	r := &importRun{
		Service: s, scope: scope, targetSource: input.DataSourceID, dryRun: models.Deref(input.DryRun),
		createdInDryRun: map[[sha256.Size]byte]bool{}, claims: newClaims(),
		report: reportBuilder{keepEntries: keepEntries, fileName: truncate(models.Text(input.File.Name), s.limits.NameChars)},
	}
	r.importer = s.chat.NewImporter(scope, r.dryRun)
	if r.targetSource != nil {
		if err := postgres.Require(ctx, s.db.Reads, scope, models.KindDataSource, *r.targetSource); err != nil {
			return nil, err
		}
	}
	slot, err := fair.Take(ctx, fair.Imports)
	if err != nil {
		return nil, err
	}
	defer slot.Release()
	work := fair.From(ctx)
	defer work.Keep(work.Used())
	if err := work.Reserve(ctx, files.TransferMemory); err != nil {
		return nil, err
	}

	// The next batch is read while one is being stored. Each goroutine recovers from a panic itself, so that one
	// odd file cannot end the server.
	batches := make(chan []*item)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		defer failure.Recover(&err)
		defer close(batches)
		return r.read(running, input.File, batches)
	})
	group.Go(func() (err error) {
		defer failure.Recover(&err)
		for batch := range batches {
			if err := r.storeOrCount(running, batch); err != nil {
				return err
			}
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return r.report.finish(cmp.Or(r.linkSessions(ctx), r.releaseFiles(ctx)))
}

// storeOrCount stores a batch. Once the quota has run out partway through the file, it only counts the
// entries, so that the report can say how many were not imported.
func (r *importRun) storeOrCount(ctx context.Context, batch []*item) error {
	before := r.report.entries
	if r.report.quotaErr == nil {
		if err := r.checkThoughts(ctx, batch); err != nil {
			return err
		}
		err := r.storeWithinQuota(ctx, batch)
		if models.CodeOf(err) != models.CodeStorageFull || r.report.count() == 0 {
			return err
		}
		r.report.quotaErr = err
	}
	r.report.overQuota += len(batch) - (r.report.entries - before)
	return nil
}

// read sends the file's entries in batches. No key occurs twice in one batch, so a repeated entry sees what the
// earlier one stored.
func (r *importRun) read(ctx context.Context, file models.Upload, batches chan<- []*item) error {
	var batch []*item
	var rows, bytes int
	keys := map[models.Text]bool{}
	memory := newImportMemory(ctx, r.limits)
	send := func() {
		select {
		case batches <- batch:
		case <-ctx.Done():
		}
		memory.batchSent()
		batch, rows, bytes = nil, 0, 0
		clear(keys)
	}
	options := history.Options{
		Limits: history.Limits{UnpackedBytes: int64(r.limits.ImportBytes), ConversationBytes: r.limits.ImportConversationBytes},
		IsRaw:  archive.IsRecord, Progress: file.Progress, OnRead: memory.reserveText,
		Skipped: func(warning string) { r.report.skipped = append(r.report.skipped, warning) },
	}
	first := true
	for entry, err := range history.Read(history.File{ReaderAt: file.Content, Size: file.Size, Name: file.Name}, options) {
		if err != nil && (first || models.CodeOf(err) == models.CodeInternal) {
			return err
		}
		next := &item{err: err, entry: models.ImportEntry{Title: truncate(models.Text(file.Name), r.limits.NameChars), Format: entry.Format}}
		if first = false; err == nil {
			next = r.prepare(entry)
			if err := r.storeFiles(ctx, next, entry.Files); err != nil {
				return err
			}
		}
		if next.key != "" && keys[next.key] {
			send()
		}
		if err := memory.addEntry(next.limiter.rows); err != nil {
			return err
		}
		batch, keys[next.key] = append(batch, next), true
		if rows, bytes = rows+1+next.limiter.rows, bytes+next.limiter.bytes; rows >= batchRows || bytes >= batchBytes {
			send()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	send()
	return ctx.Err()
}

// prepare does all the work on an entry that needs no database.
func (r *importRun) prepare(entry history.Entry) *item {
	it := &item{
		conversation: entry.Conversation, err: entry.Err, limiter: limiter{limits: r.limits},
		entry: models.ImportEntry{Title: truncate(models.Text(entry.Title), r.limits.NameChars), Format: entry.Format},
	}
	if entry.Raw != nil {
		it.Record, it.err = archive.ReadRecord(entry.Raw)
	}
	switch {
	case it.err != nil:
		it.err = fmt.Errorf("%s: %w", entry.Place, it.err)
		return it
	case it.conversation != nil:
		it.limiter.warnings = it.conversation.Warnings
		it.limiter.conversation(it.conversation)
		it.key, it.entry.Title, it.entry.Format = importKey(it.conversation.SourceID), it.conversation.Title, it.conversation.Format
	case it.Session != nil:
		it.limiter.session(it.Session)
		it.key, it.entry.Title, it.entry.Format = importKey(it.Session.SourceID), models.Deref(it.Session.Name), "Thinking session"
	default:
		it.limiter.dataSource(it.DataSource)
		it.entry.Title, it.entry.Format = it.DataSource.Name, "Data source"
	}
	it.err = it.limiter.err
	return it
}

// Package search finds text in titles, messages and thoughts. It splits text into terms itself (tokens.go,
// terms.go) and looks them up in a GIN index (rank.go). An event consumer keeps that index up to date
// (indexer.go). The manual's reference page on search describes the matching, the ranking and the design.
package search

import (
	"context"
	"log/slog"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/models"
)

const (
	defaultHits = 20
	// maxLoadedBytes bounds the text that a search holds at once.
	maxLoadedBytes = 4 << 20
)

// Service answers searches and maintains the index.
type Service struct {
	db      *postgres.DB
	limits  models.Limits
	logger  *slog.Logger
	sources []document.Source
}

// New returns a Service that searches the documents of the sources. Register its Indexer with the event feed.
func New(db *postgres.DB, limits models.Limits, logger *slog.Logger, sources ...document.Source) *Service {
	return &Service{db: db, limits: limits, logger: logger, sources: sources}
}

// Search returns a page of hits, best first. Any text is a valid query, and one without words finds nothing. An
// id that narrows the search may be NOT_FOUND or FORBIDDEN.
func (s *Service) Search(ctx context.Context, scope access.Scope, request models.SearchRequest) (_ *models.SearchHitConnection, err error) {
	defer failure.Wrap(&err, "search")
	if scope.CoversAllUsers() {
		return nil, models.Errorf(models.CodeBadInput, "a search covers one user, because the index is kept by user")
	}
	if request.Page.First == nil {
		request.Page.First = new(defaultHits)
	}
	check := s.limits.Check()
	check.PageSize("first", request.Page.First)
	after, err := parseCursor(request.Page.After)
	if check.Fail(err); check.Err() != nil {
		return nil, check.Err()
	}
	slot, err := fair.Take(ctx, fair.Searches)
	if err != nil {
		return nil, err
	}
	defer slot.Release()
	if err := s.require(ctx, scope, models.KindDataSource, request.DataSourceID); err != nil {
		return nil, err
	}
	if err := s.require(ctx, scope, models.KindConversation, request.ConversationID); err != nil {
		return nil, err
	}
	f := finder{service: s, scope: scope, query: parseQuery(string(request.Query)), wanted: request.Page.Size() + 1}
	if len(f.query) > 0 {
		forms := f.query.tsqueries(containers(models.Deref(request.DataSourceID), models.Deref(request.ConversationID)))
		err = s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error { return f.find(ctx, tx, forms, after) })
	}
	return models.NewPage(request.Page, f.hits, func(hit *models.SearchHit) string { return hit.Cursor }, nil), err
}

func (s *Service) require(ctx context.Context, scope access.Scope, kind models.ObjectKind, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	return postgres.Require(ctx, s.db.Reads, scope, kind, *id)
}

// finder collects the hits of one page.
type finder struct {
	service *Service
	scope   access.Scope
	query   query
	wanted  int
	hits    []*models.SearchHit
}

func (f *finder) find(ctx context.Context, tx bun.Tx, forms tsqueries, after hitPosition) error {
	if err := forceIndexScans(ctx, tx); err != nil {
		return err
	}
	// Each round asks for more, in case many candidates no longer match.
	for count := f.wanted; len(f.hits) < f.wanted && after.Newest > 0; count = min(2*count, f.wanted+segmentDocuments) {
		candidates, err := rank(ctx, tx, f.scope, forms, after, count)
		if err != nil || len(candidates) == 0 && after.Oldest == 0 {
			return err
		}
		if len(candidates) > 0 {
			after = candidates[len(candidates)-1].hitPosition
		}
		if len(candidates) < count {
			after = after.nextWindow()
		}
		for len(candidates) > 0 && len(f.hits) < f.wanted {
			if candidates, err = f.confirmMatches(ctx, tx, candidates); err != nil {
				return err
			}
		}
	}
	return nil
}

// confirmMatches checks the first candidates against their present text, so that an index which lags behind
// shows nothing that was deleted or overwritten. It returns the candidates that it did not get to.
func (f *finder) confirmMatches(ctx context.Context, tx bun.Tx, candidates []candidate) ([]candidate, error) {
	ids, taken := document.IDs{}, 0
	for bytes := 0; taken < len(candidates) && bytes < maxLoadedBytes; taken++ {
		ids.Add(candidates[taken].Kind, candidates[taken].ID)
		bytes += candidates[taken].Bytes
	}
	loaded, err := f.service.loadDocuments(ctx, tx, f.scope, ids)
	if err != nil {
		return nil, err
	}
	documents := postgres.Index(loaded, func(d *document.Document) uuid.UUID { return d.ID })
	for _, c := range candidates[:taken] {
		d := documents[c.ID]
		if d == nil || len(f.hits) == f.wanted {
			continue
		}
		if snippet := f.query.snippet(string(d.Text)); snippet != nil {
			f.hits = append(f.hits, &models.SearchHit{
				Snippet: snippet, Cursor: c.cursor(),
				ConversationID: d.ConversationID, VersionID: d.VersionID, SessionID: d.SessionID, ThoughtID: d.ThoughtID,
			})
		}
	}
	return candidates[taken:], nil
}

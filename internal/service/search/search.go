// Package search finds text in titles, messages and thoughts. It splits text into terms (tokens.go, terms.go) and
// keeps their posting lists in Postgres, in the format of the package postings. An event consumer writes that
// index (indexer.go), and a search reads it (finder.go). The manual's reference page on search describes the
// matching, the ranking and the design.
package search

import (
	"context"
	"log/slog"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/models"
)

const defaultHits = 20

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
	f := finder{
		service: s, reader: s.db.NewReader(), scope: scope, query: parseQuery(string(request.Query)), wanted: request.Page.Size() + 1,
		dataSource: models.Deref(request.DataSourceID), conversation: models.Deref(request.ConversationID),
	}
	if len(f.query.exact) > 0 {
		err = f.find(ctx, after)
	}
	return models.NewPage(request.Page, f.hits, func(hit *models.SearchHit) string { return hit.Cursor }, nil), err
}

func (s *Service) require(ctx context.Context, scope access.Scope, kind models.ObjectKind, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	return postgres.Require(ctx, s.db.Reads, scope, kind, *id)
}

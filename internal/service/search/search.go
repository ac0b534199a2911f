// Package search finds text in titles, messages and thoughts. Terms are made
// here and looked up in a GIN index, which an Indexer keeps up with the event
// log. docs/search.md describes the matching, the ranking and the design.
package search

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	defaultHits = 20
	// loadBytes bounds the text that a search holds at once.
	loadBytes = 4 << 20
)

// Store answers searches.
type Store struct {
	DB     *postgres.DB
	Limits models.Limits
}

// Search gives a page of the user's hits, best first. No query is an error; one
// without words finds nothing. An id that narrows it may be NOT_FOUND or FORBIDDEN.
func (s *Store) Search(ctx context.Context, user uuid.UUID, request models.SearchRequest) (*models.SearchHitConnection, error) {
	if request.Page.First == nil {
		request.Page.First = new(defaultHits)
	}
	check := s.Limits.Check()
	check.PageSize("first", request.Page.First)
	after, err := parseCursor(request.Page.After)
	if check.Fail(err); check.Err() != nil {
		return nil, check.Err()
	}
	if err := s.require(ctx, user, models.KindDataSource, request.DataSourceID); err != nil {
		return nil, err
	}
	if err := s.require(ctx, user, models.KindConversation, request.ConversationID); err != nil {
		return nil, err
	}
	f := finder{user: user, query: parseQuery(string(request.Query)), wanted: request.Page.Size() + 1}
	if len(f.query) > 0 {
		forms := f.query.tsqueries(scopes(models.Deref(request.DataSourceID), models.Deref(request.ConversationID)))
		err = s.DB.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error { return f.find(ctx, tx, forms, after) })
	}
	return models.NewPage(request.Page, f.hits, func(hit *models.SearchHit) string { return hit.Cursor }, nil), err
}

func (s *Store) require(ctx context.Context, user uuid.UUID, kind models.ObjectKind, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	return postgres.Require(ctx, s.DB.Reads, user, kind, *id)
}

// finder collects the hits of one page.
type finder struct {
	user   uuid.UUID
	query  query
	wanted int
	hits   []*models.SearchHit
}

func (f *finder) find(ctx context.Context, tx bun.Tx, forms tsqueries, after place) error {
	if err := byIndexOnly(ctx, tx); err != nil {
		return err
	}
	// Each round asks for more, in case many candidates no longer match.
	for count := f.wanted; len(f.hits) < f.wanted && after.Newest > 0; count = min(2*count, f.wanted+segmentDocuments) {
		candidates, err := rank(ctx, tx, f.user, forms, after, count)
		if err != nil || len(candidates) == 0 && after.Oldest == 0 {
			return err
		}
		if len(candidates) > 0 {
			after = candidates[len(candidates)-1].place
		}
		if len(candidates) < count {
			after = after.nextWindow()
		}
		for len(candidates) > 0 && len(f.hits) < f.wanted {
			if candidates, err = f.confirmSome(ctx, tx, candidates); err != nil {
				return err
			}
		}
	}
	return nil
}

// confirmSome matches the first candidates against their text as it is now, so
// an index that lags shows nothing deleted or overwritten. It returns the rest.
func (f *finder) confirmSome(ctx context.Context, tx bun.Tx, candidates []candidate) ([]candidate, error) {
	ids, taken := wanted{}, 0
	for bytes := 0; taken < len(candidates) && bytes < loadBytes; taken++ {
		ids.add(candidates[taken].Kind, candidates[taken].ID)
		bytes += candidates[taken].Bytes
	}
	loaded, err := ids.load(ctx, tx, &f.user)
	if err != nil {
		return nil, err
	}
	documents := postgres.Index(loaded, func(d *document) uuid.UUID { return d.ID })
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

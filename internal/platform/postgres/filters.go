package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Period is the time between two instants, without those. A nil end is open.
type Period struct{ After, Before *time.Time }

// ApplyTo keeps the rows whose column lies in the period.
func (p Period) ApplyTo(query *bun.SelectQuery, column bun.Ident) *bun.SelectQuery {
	if p.After != nil {
		query.Where("? > ?", column, p.After)
	}
	if p.Before != nil {
		query.Where("? < ?", column, p.Before)
	}
	return query
}

// MetadataFilter keeps the items of a list whose metadata contains a value.
type MetadataFilter struct {
	// Value is nil to keep every item.
	Value *models.JSON
	// Terms is the table that indexes the items' metadata.
	Terms bun.Ident
	// Candidates selects the list's items in a way that no index but their primary key serves.
	Candidates func() *bun.SelectQuery
}

// sampledPages is the length, in pages, of the stretch in which a common value must fill a page.
const sampledPages = 4

// PageWithMetadata is Page for the items that the filter keeps.
//
// A common value is found fastest by reading the list in order, and a rare one through the index of terms. The
// planner cannot tell them apart, so this looks at the start of the list and decides itself.
func (l List[T]) PageWithMetadata(ctx context.Context, db bun.IDB, scope access.Scope, limits models.Limits, filter MetadataFilter, request models.PageRequest) (*models.Page[T], error) {
	check := limits.Check()
	after := check.Page(request, l.Order)
	if isEmpty := check.Metadata(filter.Value) == models.EmptyObject; isEmpty && check.Err() == nil {
		return l.Page(ctx, db, limits, request)
	} else if check.Err() != nil {
		return nil, check.Err()
	}
	// Without the CASE, the planner would expect so few matches that it sorts the whole list.
	contains := bun.SafeQuery("CASE WHEN metadata @> ?::jsonb THEN true END", filter.Value.Comparable())
	wanted := models.Deref(request.Offset) + request.Size() + 1
	sample := l.Sorted(l.Items(uuid.Nil), after).Column("metadata").Limit(int64(sampledPages * wanted))
	found, err := First[int](ctx, Prepared(db, db.NewRaw("SELECT count(*) FROM (?) AS sample WHERE ?", sample, contains)))
	if err != nil {
		return nil, err
	}

	var owner *uuid.UUID
	if !scope.CoversAllUsers() {
		owner = new(scope.Owner())
	}
	inOrder := l.Items
	l.Counted = func(any) *bun.SelectQuery {
		return filter.Candidates().Where("?", contains).Where(`id = ANY (ARRAY(SELECT id FROM ?0
			WHERE terms @> (SELECT metadata_terms(?1, ?2)) OR terms @> (SELECT metadata_terms(?1, NULL))))`,
			filter.Terms, owner, filter.Value.Comparable())
	}
	if l.Items = l.Counted; *found >= wanted {
		l.Items = func(parent any) *bun.SelectQuery { return inOrder(parent).Where("?", contains) }
	}
	return l.Page(ctx, db, limits, request)
}

package postgres

import (
	"context"
	"sync"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// ItemsOf builds the query for one parent's items. It must pass parent as the value of a placeholder, because
// parent is either an id or a column that holds one.
type ItemsOf func(parent any) *bun.SelectQuery

var eachParent = bun.Safe("parent.id")

// ForEach runs the query once for each parent, in one statement. The statement has no outer ORDER BY: a lateral
// join keeps each parent's order, and unsorted rows stream, so that a budget can stop the statement before
// Postgres has read them all.
func ForEach(db bun.IDB, parents []uuid.UUID, items ItemsOf) Scanner {
	if len(parents) == 1 {
		return Selected(db, items(parents[0]))
	}
	return Selected(db, db.NewRaw("SELECT item.* FROM unnest(?) AS parent (id), LATERAL (?) AS item", IDs(parents), items(eachParent)))
}

// List describes a paged list that each of several parents has.
type List[T any] struct {
	Order models.ListOrder
	// Items selects a parent's whole list, in no order.
	Items ItemsOf
	// Counted, if set, selects the same items in a way that is cheaper to count.
	Counted ItemsOf
	// Sorted orders the items. If after is set, it keeps only the items that follow that key.
	Sorted   func(items *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery
	ParentOf func(*T) uuid.UUID
	CursorOf func(*T) string
}

// LatestFirst returns a List's Sorted function for a time column. Ties are broken by id.
func LatestFirst(column bun.Ident) func(*bun.SelectQuery, *models.PageKey) *bun.SelectQuery {
	return func(items *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery {
		if after != nil {
			items.Where("(?, id) < (?, ?)", column, after.Time(), after.ID)
		}
		return items.OrderExpr("? DESC, id DESC", column)
	}
}

// EarliestFirst is LatestFirst in the opposite order.
func EarliestFirst(column bun.Ident) func(*bun.SelectQuery, *models.PageKey) *bun.SelectQuery {
	return func(items *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery {
		if after != nil {
			items.Where("(?, id) > (?, ?)", column, after.Time(), after.ID)
		}
		return items.OrderExpr("?, id", column)
	}
}

// Pages loads the same page of each parent's list.
func (l List[T]) Pages(ctx context.Context, db bun.IDB, limits models.Limits, parents []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.Page[T], error) {
	check := limits.Check()
	after := check.Page(request, l.Order)
	if err := check.Err(); err != nil {
		return nil, err
	}
	rows, err := Grouped(ctx, ForEach(db, parents, func(parent any) *bun.SelectQuery {
		return l.Sorted(l.Items(parent), after).Offset(int64(models.Deref(request.Offset))).Limit(int64(request.Size() + 1))
	}), l.ParentOf)
	if err != nil {
		return nil, err
	}

	var once sync.Once
	var counts []int
	var countErr error
	pages := make(map[uuid.UUID]*models.Page[T], len(parents))
	for i, parent := range parents {
		pages[parent] = models.NewPage(request, rows[parent], l.CursorOf, func(ctx context.Context) (int, error) {
			once.Do(func() { counts, countErr = l.count(ctx, db, parents) })
			if countErr != nil {
				return 0, countErr
			}
			return counts[i], nil
		})
	}
	return pages, nil
}

// Page loads one page of a list that has no parent. It ignores ParentOf, and Items must ignore its argument.
func (l List[T]) Page(ctx context.Context, db bun.IDB, limits models.Limits, request models.PageRequest) (*models.Page[T], error) {
	l.ParentOf = func(*T) uuid.UUID { return uuid.Nil }
	pages, err := l.Pages(ctx, db, limits, []uuid.UUID{uuid.Nil}, request)
	return pages[uuid.Nil], err
}

func (l List[T]) count(ctx context.Context, db bun.IDB, parents []uuid.UUID) ([]int, error) {
	items := l.Items
	if l.Counted != nil {
		items = l.Counted
	}
	return All[int](ctx, Prepared(db, db.NewRaw("SELECT (?) FROM unnest(?) WITH ORDINALITY AS parent (id, place) ORDER BY place",
		items(eachParent).ColumnExpr("count(*)"), IDs(parents))))
}

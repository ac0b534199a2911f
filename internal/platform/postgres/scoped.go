package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Row is a pointer to a stored object.
type Row[T any] interface {
	*T
	models.Node
}

// Lock is the row lock that a read takes. To avoid deadlocks, take locks in this order, and each kind in
// the order of its ids: data source, conversations, versions, sessions.
type Lock string

// LockForReference only keeps the row from being deleted. LockIfFree is LockForUpdate, but skips a row that is locked.
const (
	NoLock           Lock = ""
	LockForReference Lock = "KEY SHARE"
	LockForUpdate    Lock = "NO KEY UPDATE"
	LockIfFree       Lock = "NO KEY UPDATE SKIP LOCKED"
	LockForDelete    Lock = "UPDATE"
)

// InScope returns the SQL condition that the user in that column is covered by the scope.
// Putting this condition in every query is how users are kept apart.
func InScope(scope access.Scope, column string) schema.QueryAppender {
	if scope.CoversAllUsers() {
		return bun.Safe("true")
	}
	return bun.SafeQuery(column+" = ?", scope.Owner().String())
}

// Select starts a query of the rows of T's table that the scope covers.
func Select[T any, R Row[T]](db bun.IDB, scope access.Scope) *bun.SelectQuery {
	return selectInScope[T, R](db, scope, " = ?")
}

// Lookup is Select for a query that finds its rows by their ids or their parents. No index can serve its
// condition on the user, because a plan that is made for an average user would read all the rows of a large one.
func Lookup[T any, R Row[T]](db bun.IDB, scope access.Scope) *bun.SelectQuery {
	return selectInScope[T, R](db, scope, " IS NOT DISTINCT FROM ?")
}

func selectInScope[T any, R Row[T]](db bun.IDB, scope access.Scope, isOwner string) *bun.SelectQuery {
	query := db.NewSelect().Model(R(nil))
	column := "?TableAlias.user_id"
	if R(nil).ObjectKind() == models.KindSession {
		column = "?TableAlias.client_user_id"
	}
	if scope.CoversAllUsers() {
		return query.Where(column + NotErased)
	}
	return query.Where(column+isOwner, scope.Owner())
}

// NotErased follows a column of users' ids. It leaves out the users whose data a job is still removing.
const NotErased = " <> ALL (ARRAY(SELECT user_id FROM erasures))"

// AcrossUsers is the condition of the indexes that do not begin with the user. Only a query that has it can use them.
const AcrossUsers = "(id IS NOT NULL) IS TRUE"

// Listed is Select for a list in the order of time, which has an index of its own if it covers all users.
func Listed[T any, R Row[T]](db bun.IDB, scope access.Scope) *bun.SelectQuery {
	query := Select[T, R](db, scope)
	if scope.CoversAllUsers() {
		query.Where(AcrossUsers)
	}
	return query
}

// ByID loads the objects with those ids. It leaves out those that do not exist or that the scope does not cover.
func ByID[T any, R Row[T]](ctx context.Context, db bun.IDB, scope access.Scope, ids []uuid.UUID) (map[uuid.UUID]*T, error) {
	return Indexed(ctx, Selected(db, Lookup[T, R](db, scope).Where("id = ANY (?)", IDs(ids))), func(row *T) uuid.UUID { return R(row).Key() })
}

// Get loads one object. It returns NOT_FOUND for an unknown id, and FORBIDDEN for one that the scope does not cover.
func Get[T any, R Row[T]](ctx context.Context, db bun.IDB, scope access.Scope, id uuid.UUID, lock Lock) (*T, error) {
	return GetColumns[T, R](ctx, db, scope, id, lock)
}

// GetColumns is Get for only those columns. Without any, it loads what the response needs.
func GetColumns[T any, R Row[T]](ctx context.Context, db bun.IDB, scope access.Scope, id uuid.UUID, lock Lock, columns ...string) (*T, error) {
	query, run := Lookup[T, R](db, scope).Where("id = ?", id), Selected
	if len(columns) > 0 {
		query, run = query.Column(columns...), Prepared
	}
	if lock != NoLock {
		query.For(string(lock))
	}
	row, err := First[T](ctx, run(db, query))
	if row == nil && err == nil {
		err = ExplainMissing(ctx, db, scope, R(nil).ObjectKind(), id)
	}
	return row, err
}

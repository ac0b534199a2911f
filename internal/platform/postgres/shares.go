package postgres

import (
	"context"
	"database/sql"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

// PoolSize returns how many of the connections serve reads. As many serve writes.
func PoolSize(connections int) int { return max(connections/2, 1) }

// inTransaction runs fn in a transaction of the pool, within the user's share of that resource.
func inTransaction(ctx context.Context, pool *bun.DB, resource fair.Resource, opts *sql.TxOptions, fn func(context.Context, bun.Tx) error) error {
	connection, err := fair.Take(ctx, resource)
	if err != nil {
		return err
	}
	defer connection.Release()
	// Work that holds a connection must not join another queue, where it could wait for itself.
	return pool.RunInTx(fair.Shared(ctx), opts, fn)
}

// withShares makes each of the pool's statements outside a transaction wait for its user's share of the resource.
func withShares(pool *bun.DB, resource fair.Resource) *bun.DB {
	bun.WithConnResolver(statementShares{resource})(pool)
	return pool.WithQueryHook(statementShares{resource})
}

// statementShares has two roles. bun asks its resolver only about statements that need a connection from the
// pool, so the share is taken there. Only a hook learns when the rows have been read, so it is given back there.
type statementShares struct{ resource fair.Resource }

type statementClaimKey struct{}

func (s statementShares) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context {
	claim := fair.From(ctx).Claim(s.resource)
	if claim == nil {
		return ctx
	}
	ctx = context.WithValue(ctx, statementClaimKey{}, claim)
	// bun does not ask its resolver about prepared statements.
	if batch, _ := ctx.Value(batchKey{}).([]*statement); batch != nil {
		if _, pooled := batch[0].db.(*bun.DB); pooled {
			s.ResolveConn(ctx, nil)
		}
	}
	return ctx
}

func (statementShares) ResolveConn(ctx context.Context, _ bun.Query) bun.IConn {
	if claim := statementClaim(ctx); claim != nil {
		// The wait fails only when ctx ends, and the statement then fails for that reason too.
		_ = claim.GrowTo(ctx, 1)
	}
	return nil
}

func (statementShares) AfterQuery(ctx context.Context, _ *bun.QueryEvent) {
	statementClaim(ctx).Release()
}

func (statementShares) Close() error { return nil }

func statementClaim(ctx context.Context) *fair.Claim {
	claim, _ := ctx.Value(statementClaimKey{}).(*fair.Claim)
	return claim
}

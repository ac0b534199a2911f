package usage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/period"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// The arguments are the three keys, each NULL unless it is asked for, and the conditions. Users who are being erased
// join the row of those who have been, which is done outside so that it costs nothing for each entry.
const reportSQL = `
SELECT bucket, model, CASE WHEN user_id` + postgres.NotErased + ` THEN user_id END AS user_id,
	sum(input) AS input_tokens, sum(cached) AS cached_input_tokens, sum(written) AS cache_write_tokens,
	sum(output) AS output_tokens, sum(reasoning) AS reasoning_tokens, sum(cost) AS cost
FROM (
	SELECT ?0::integer AS bucket, ?1::text AS model, ?2::uuid AS user_id, sum(input_tokens) AS input, sum(cached_input_tokens) AS cached,
		sum(cache_write_tokens) AS written, sum(output_tokens) AS output, sum(reasoning_tokens) AS reasoning, sum(cost) AS cost
	FROM usage_entries WHERE ?3 AND ?4 GROUP BY 1, 2, 3
) AS grouped WHERE input > 0 OR output > 0 OR cost > 0 GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`

type reportRow struct {
	models.UsageRow
	Bucket *int
}

// Report adds up the period's usage, for each of its intervals and each group. Without either, there is always one row.
func (l *Ledger) Report(ctx context.Context, scope access.Scope, span period.Period, groupBy []models.UsageKey) (_ []*models.UsageRow, err error) {
	defer failure.Wrap(&err, "report usage")
	keyIf := func(wanted bool, key any) any {
		if wanted {
			return key
		}
		return nil
	}
	var found []*reportRow
	if err := l.DB.Report(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		found, err = postgres.All[*reportRow](ctx, tx.NewRaw(reportSQL,
			keyIf(span.Starts != nil, span.Bucket("used_at")),
			keyIf(slices.Contains(groupBy, models.UsageByModel), bun.Ident("model")),
			keyIf(slices.Contains(groupBy, models.UsageByUser), bun.Ident("user_id")),
			span.Contains("used_at"), postgres.InScope(scope, "user_id")))
		return err
	}); err != nil {
		return nil, err
	}
	if len(found) == 0 && span.Starts == nil && len(groupBy) == 0 {
		return []*models.UsageRow{{}}, nil
	}
	rows := make([]*models.UsageRow, len(found))
	for i, row := range found {
		if rows[i] = &row.UsageRow; row.Bucket != nil {
			row.Start = &span.Starts[*row.Bucket]
		}
		if row.Cost != nil {
			*row.Cost = roundCost(*row.Cost)
		}
	}
	return rows, nil
}

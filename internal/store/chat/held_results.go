package chat

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Rewriting a message for each of its tools' results costs the square of their number. A large message that
// expects more therefore holds its results as rows, which readers merge into its parts as they do chunks.

const (
	// maxRewrittenBytes is the size up to which a message is rewritten with every change.
	maxRewrittenBytes = 16 << 10
	// ResultHoldTime is how long an ended version's results stay rows after the latest of them.
	ResultHoldTime = 30 * time.Second

	heldVersionsBatchSize = 100
)

func isLarge(version *models.MessageVersion) bool { return version.Bytes() > maxRewrittenBytes }

// saveResult stores the result that a call of the version has just been given.
func (t *lockedTree) saveResult(ctx context.Context, version *models.MessageVersion, callID models.Text) error {
	parts := version.AllParts()
	if !isLarge(version) || !version.Status.Open() && !parts.AwaitResults() {
		return t.saveVersion(ctx, version)
	}
	call := parts.Call(callID)
	result := &models.Part{Kind: call.Kind, CallID: callID, Status: call.Status, Output: call.Output, Error: call.Error}
	version.ResultCount++
	_, err := t.tx.ExecContext(ctx, "INSERT INTO tool_results (version_id, user_id, sequence, part) VALUES (?, ?, ?, ?)",
		version.ID, version.UserID, version.ResultCount, result)
	if err != nil {
		return err
	}
	return t.saveVersionState(ctx, version)
}

// releaseResults deletes the rows of the version's results, once its stored parts have them.
func releaseResults(ctx context.Context, db bun.IDB, version *models.MessageVersion) error {
	if version.ResultCount == version.FoldedResults {
		return nil
	}
	version.FoldedResults = version.ResultCount
	_, err := db.ExecContext(ctx, `WITH released AS (DELETE FROM tool_results WHERE version_id = ?0)
		UPDATE message_versions SET folded_results = result_count WHERE id = ?0`, version.ID)
	return err
}

type heldResult struct {
	VersionID uuid.UUID
	Part      *models.Part
}

// AfterScanRow charges the result to the context's budget.
func (r *heldResult) AfterScanRow(ctx context.Context) error {
	return (&models.Chunk{Part: r.Part}).AfterScanRow(ctx)
}

// mergeResults gives the versions' calls the results that are held as rows.
//
//columns:optional
func mergeResults(ctx context.Context, db bun.IDB, versions []*models.MessageVersion) error {
	var holding []*models.MessageVersion
	var spans []bun.TupleValues
	for _, version := range versions {
		if version.ResultCount > version.FoldedResults {
			holding, spans = append(holding, version), append(spans, bun.Tuple([]any{version.ID, version.ResultCount}))
		}
	}
	if len(holding) == 0 {
		return nil
	}
	results, err := postgres.Grouped(ctx, db.NewRaw(`
		SELECT version_id, part FROM (VALUES ?) AS span (id, stored), LATERAL (
			SELECT * FROM tool_results WHERE version_id = span.id::uuid AND sequence <= stored OFFSET 0
		) AS result`, bun.List(spans)), func(result *heldResult) uuid.UUID { return result.VersionID })
	for i := 0; err == nil && i < len(holding); i++ {
		if version := holding[i]; len(results[version.ID]) == 0 {
			err = reloadFolded(ctx, db, version)
		} else {
			applyResults(version, results[version.ID])
		}
	}
	return err
}

// reloadFolded replaces a version whose results were moved into its parts after its row had been read.
func reloadFolded(ctx context.Context, db bun.IDB, version *models.MessageVersion) error {
	newer, err := readVersions(ctx, db, postgres.Select[models.MessageVersion](db, access.Server()).
		Where("id = ? AND folded_results > ?", version.ID, postgres.Number(version.FoldedResults)))
	if len(newer) > 0 {
		*version = *newer[0]
	}
	return err
}

func applyResults(version *models.MessageVersion, results []*heldResult) {
	byCall := postgres.Index(results, func(result *heldResult) models.Text { return result.Part.CallID })
	parts := version.AllParts()
	for i := range parts {
		if call, result := &parts[i], byCall[parts[i].CallID]; result != nil && call.Status == models.ToolCallPending {
			call.Status, call.Output, call.Error = result.Part.Status, result.Part.Output, result.Part.Error
		}
	}
	version.SetParts(parts)
}

const idleResultsSQL = `
	SELECT version_id AS id, user_id FROM tool_results GROUP BY version_id, user_id
	HAVING max(created_at) < now() - make_interval(secs => ?) AND (SELECT deadline IS NULL FROM message_versions WHERE id = version_id)
	LIMIT ?`

// FoldResults moves held results into the parts of one batch of any user's ended versions, whose other calls have
// stayed pending for ResultHoldTime. Search reads only the parts. It reports whether more may be left.
func (s *Store) FoldResults(ctx context.Context) (more bool, err error) {
	defer failure.Wrap(&err, "move tools' results into their messages")
	idle, err := postgres.All[models.Owned](ctx, s.db.Writes.NewRaw(idleResultsSQL, ResultHoldTime.Seconds(), heldVersionsBatchSize))
	for i := 0; err == nil && i < len(idle); i++ {
		_, _, err = changeTreeAt(ctx, s, access.OnBehalfOf(idle[i].UserID), idle[i].ID, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
			if err := foldChunks(ctx, t.tx, version); err != nil {
				return err
			}
			return t.saveVersion(ctx, version)
		})
		err = postgres.IgnoreUnknownID(err)
	}
	return len(idle) == heldVersionsBatchSize, err
}

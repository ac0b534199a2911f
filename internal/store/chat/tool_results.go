package chat

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// SetToolResult stores the result of a pending tool call. Repeating the same result changes nothing, and a
// different result is INVALID_STATE. resumed is true for the call that supplies the last result that a generated
// reply was waiting for, and its caller must then go on with that reply.
func (s *Store) SetToolResult(ctx context.Context, scope access.Scope, input models.SetToolResultInput) (version *models.MessageVersion, resumed bool, err error) {
	defer failure.Wrap(&err, "store a tool's result")
	quotaErr := s.quota.Check(ctx, scope)
	_, version, err = changeTreeAt(ctx, s, scope, input.VersionID, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		resumed = false
		switch before, err := input.Apply(version, s.limits); {
		case err != nil:
			return err
		case before.Status != models.ToolCallPending:
			return t.requireSameResult(ctx, &before, input)
		case quotaErr != nil:
			return quotaErr
		}
		if resumed = version.Status == models.VersionAwaitingTools && version.Run > 0 && !version.AllParts().AwaitResults(); resumed {
			version.Status = models.VersionStreaming
			version.Run++
			if err := t.admitRun(ctx, version); err != nil {
				return err
			}
		}
		return t.saveResult(ctx, version, input.CallID)
	})
	return version, resumed && err == nil, err
}

func (t *lockedTree) requireSameResult(ctx context.Context, call *models.Part, input models.SetToolResultInput) error {
	check := t.store.limits.Check()
	if check.JSON("output", input.Output.Value()); check.Err() != nil {
		return check.Err()
	}
	// Release 0.1.0 stored outputs as Postgres normalises them, so only Postgres can compare the two.
	var same bool
	err := t.tx.NewRaw("SELECT (?::jsonb, ?::text) IS NOT DISTINCT FROM (?::jsonb, ?::text)",
		call.Output.Comparable(), call.Error, input.Output.Value().Comparable(), input.Error).Scan(ctx, &same)
	if err == nil && !same {
		return models.Errorf(models.CodeInvalidState, "the tool call %q has a different result already", input.CallID)
	}
	return err
}

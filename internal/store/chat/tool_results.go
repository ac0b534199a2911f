package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// SetToolResult gives a pending call its result. The same result again changes
// nothing, and another is INVALID_STATE. resumed is true for the one call that
// completes the results of a waiting reply: its caller must go on with that reply.
func (s *Store) SetToolResult(ctx context.Context, user uuid.UUID, input models.SetToolResultInput) (version *models.MessageVersion, resumed bool, err error) {
	full := s.Storage.Admit(ctx, user)
	_, version, err = changeAt(ctx, s, user, input.VersionID, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		resumed = false
		switch before, err := input.Apply(version, s.Limits); {
		case err != nil:
			return err
		case before.Status != models.ToolCallPending:
			return t.refuseOtherResult(ctx, &before, input)
		case full != nil:
			return full
		}
		if resumed = version.Status == models.VersionAwaitingTools && !version.AllParts().AwaitResults(); resumed {
			version.Status = models.VersionStreaming
			version.Run++
		}
		return t.saveVersion(ctx, version)
	})
	return version, resumed && err == nil, err
}

func (t *tree) refuseOtherResult(ctx context.Context, call *models.Part, input models.SetToolResultInput) error {
	check := t.store.Limits.Check()
	if check.JSON("output", input.Output.Value()); check.Err() != nil {
		return check.Err()
	}
	// Postgres has respelt the stored output, so it is the one to compare them.
	var same bool
	err := t.tx.NewRaw("SELECT (?::jsonb, ?::text) IS NOT DISTINCT FROM (?::jsonb, ?::text)",
		call.Output, call.Error, input.Output.Value(), input.Error).Scan(ctx, &same)
	if err == nil && !same {
		return models.Errorf(models.CodeInvalidState, "the tool call %q has a different result already", input.CallID)
	}
	return err
}

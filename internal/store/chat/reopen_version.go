package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// This file lets a client keep, pause and resume a version that it streams itself.

// KeepAlive gives a client's STREAMING version a new deadline, and leaves any other version as it is.
func (s *Store) KeepAlive(ctx context.Context, scope access.Scope, id uuid.UUID) (err error) {
	defer failure.Wrap(&err, "keep a version alive")
	if err := scope.RequireWrite(); err != nil {
		return err
	}
	_, err = s.db.Writes.ExecContext(ctx, "UPDATE message_versions SET deadline = ? WHERE id = ? AND (?) IS TRUE AND status = 'STREAMING' AND run = 0",
		s.deadline(&models.MessageVersion{Status: models.VersionStreaming}), id, postgres.InScope(scope, "user_id"))
	return err
}

func errGenerated(version *models.MessageVersion) error {
	return models.Errorf(models.CodeInvalidState, "the version %s is the server's own reply, which a client cannot pause or reopen", version.ID)
}

func (t *lockedTree) pause(ctx context.Context, version *models.MessageVersion, usage *models.TokenUsage) error {
	switch {
	case version.Run > 0:
		return errGenerated(version)
	case version.Status == models.VersionAwaitingTools:
		return nil
	}
	version.Status = models.VersionAwaitingTools
	version.SetUsage(usage)
	if err := t.recordUsage(ctx, version, usage != nil); err != nil {
		return err
	}
	return t.saveVersionState(ctx, version)
}

// ReopenVersion makes a client's version STREAMING again. It is INVALID_STATE if the version has changed since that
// revision, other than by this same call.
func (s *Store) ReopenVersion(ctx context.Context, scope access.Scope, id uuid.UUID, expectedRevision int) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "reopen a version")
	_, version, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		isRepeat := version.ReopenedRevision == version.Revision && version.Revision == expectedRevision+1
		switch {
		case version.Run > 0:
			return errGenerated(version)
		case version.Revision != expectedRevision && !isRepeat:
			return models.Errorf(models.CodeInvalidState, "the version %s is %s at revision %d, so it has changed since revision %d",
				id, version.Status, version.Revision, expectedRevision).With("revision", version.Revision)
		case version.Status == models.VersionStreaming:
			return nil
		}
		version.Status, version.Error, version.ReopenedRevision = models.VersionStreaming, nil, version.Revision+1
		// A fork's copy lacks the counters that the next chunk needs.
		version.SetParts(version.AllParts())
		return t.saveVersion(ctx, version)
	})
	return version, err
}

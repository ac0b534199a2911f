package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Run is one server's turn at writing a generated reply. It begins when the reply starts or its tools' results
// arrive, and lasts until the reply ends or waits for tools again. Only the latest run can write.
type Run struct {
	User, Version uuid.UUID
	Number        int
}

// Scope returns the scope in which the run writes its reply.
func (r Run) Scope() access.Scope { return access.OnBehalfOf(r.User) }

// RunOf returns the version's latest run.
func RunOf(version *models.MessageVersion) Run { return Run{version.UserID, version.ID, version.Run} }

func (r Run) mayWrite(version *models.MessageVersion) bool {
	return version.Status == models.VersionStreaming && version.Run == r.Number
}

// Prompt holds all that a run needs in order to ask the model.
type Prompt struct {
	models.ReplyRequest
	// Reply is the version with what has been written so far.
	Reply   *models.MessageVersion
	History prompt.History
}

// Prompt reads the context window along the path to the reply's parent. It returns nil if the run is over.
func (s *Store) Prompt(ctx context.Context, run Run) (_ *Prompt, err error) {
	defer failure.Wrap(&err, "load a reply's context")
	var loaded *Prompt
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		replies, err := readVersions(ctx, tx, postgres.Select[models.MessageVersion](tx, run.Scope()).Where("id = ?", run.Version))
		if err != nil || len(replies) == 0 || !run.mayWrite(replies[0]) {
			return err
		}
		loaded = &Prompt{Reply: replies[0]}
		if err := tx.NewSelect().Model(&loaded.ReplyRequest).Where("version_id = ? AND user_id = ?", run.Version, run.User).Scan(ctx); err != nil {
			return err
		}
		return loaded.readHistory(ctx, tx, run.Scope())
	})
	return loaded, err
}

func (p *Prompt) readHistory(ctx context.Context, db bun.IDB, scope access.Scope) error {
	path, err := openPath(ctx, db, scope, p.Reply.ConversationID, nil)
	if err != nil {
		return err
	}
	node, err := postgres.Get[models.ChatNode](ctx, db, scope, p.Reply.NodeID, postgres.NoLock)
	if err != nil {
		return err
	}
	if path.treePath, err = pathEndingAt(ctx, db, scope, node); err != nil {
		return err
	}
	p.History, err = path.history(ctx, node.Depth, *p.Options.ContextSize)
	return err
}

// Lease is the state of a run that may go on.
type Lease struct {
	Run
	// Blocked is set if the version has been locked for half of the lease. The caller should call RenewBlockedRun.
	Blocked bool
}

// RenewRuns extends the leases of the replies that this server is writing, and returns the runs that may go on.
// It skips a version that is locked, so that the others keep their leases.
func (s *Store) RenewRuns(ctx context.Context, runs []Run) (_ map[Run]*Lease, err error) {
	defer failure.Wrap(&err, "renew the leases of replies")
	return s.renewRuns(ctx, runs, postgres.LockIfFree)
}

// RenewBlockedRun waits for the version's lock and extends the lease. One lock often blocks many replies, so a
// user's renewals take turns.
func (s *Store) RenewBlockedRun(ctx context.Context, run Run) (err error) {
	defer failure.Wrap(&err, "renew the lease of a reply")
	turn, err := fair.TakeAt(ctx, fair.Locks, run.User)
	if err != nil {
		return err
	}
	defer turn.Release()
	_, err = s.renewRuns(ctx, []Run{run}, postgres.LockForUpdate)
	return err
}

func (s *Store) renewRuns(ctx context.Context, runs []Run, lock postgres.Lock) (map[Run]*Lease, error) {
	ids, wanted := make([]uuid.UUID, len(runs)), make([]bun.TupleValues, len(runs))
	for i, run := range runs {
		ids[i], wanted[i] = run.Version, bun.Tuple([]any{run.Version, run.Number})
	}
	alive := bun.SafeQuery("FROM message_versions WHERE id = ANY (?) AND status = 'STREAMING' AND (id::text, run) IN (VALUES ?)", postgres.IDs(ids), bun.List(wanted))
	return postgres.Indexed(ctx, s.db.Writes.NewRaw(`
		WITH renewed AS (
			UPDATE message_versions SET deadline = clock_timestamp() + make_interval(secs => ?0)
			WHERE id = ANY (ARRAY(SELECT id ?1 ORDER BY id FOR ?2)) RETURNING id)
		SELECT user_id AS user, id AS version, run AS number,
			deadline < now() + make_interval(secs => ?0) / 2 AND id NOT IN (SELECT id FROM renewed) AS blocked ?1`,
		s.limits.ReplyLease.Seconds(), alive, bun.Safe(lock)), func(lease *Lease) Run { return lease.Run })
}

// EndRound stores the usage so far after a round of tool calls. If a call has no result yet, the reply starts to
// wait, the run is over, and EndRound returns nil. Otherwise it returns the reply, and the run goes on.
func (s *Store) EndRound(ctx context.Context, run Run, usage *models.TokenUsage) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "end a reply's round of tool calls")
	version, err := s.changeOpenVersion(ctx, run.Scope(), run.Version, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if !run.mayWrite(version) {
			return nil
		}
		version.SetUsage(usage)
		if !version.AllParts().AwaitResults() {
			version.Revision++
			return t.writeVersionState(ctx, version)
		}
		version.Status = models.VersionAwaitingTools
		return t.saveVersionState(ctx, version)
	})
	if err != nil || !run.mayWrite(version) {
		return nil, postgres.IgnoreUnknownID(err)
	}
	return version, nil
}

// MoveTextToReasoning makes the reply's last part reasoning, if it is text. Chunks cannot express that, so subscribers
// get the whole version again.
func (s *Store) MoveTextToReasoning(ctx context.Context, run Run) (err error) {
	defer failure.Wrap(&err, "turn a reply's text into reasoning")
	_, err = s.changeOpenVersion(ctx, run.Scope(), run.Version, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if !run.mayWrite(version) || version.LastPartKind != models.PartText {
			return nil
		}
		parts := version.AllParts()
		parts[len(parts)-1].Kind = models.PartReasoning
		version.SetParts(parts)
		return t.saveVersion(ctx, version)
	})
	return postgres.IgnoreUnknownID(err)
}

// EndRun ends the reply, unless the run is over already. notes are merged into its metadata.
func (s *Store) EndRun(ctx context.Context, run Run, ending models.FinishVersionInput, notes map[string]models.JSON) (err error) {
	defer failure.Wrap(&err, "end a reply")
	_, err = s.changeOpenVersion(ctx, run.Scope(), run.Version, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) (err error) {
		if !run.mayWrite(version) {
			return nil
		}
		if version.Metadata, err = version.Metadata.Merge(notes); err != nil {
			return err
		}
		return t.finish(ctx, version, ending)
	})
	return postgres.IgnoreUnknownID(err)
}

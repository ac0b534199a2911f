package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Run is one server's turn at writing a generated reply: from its start, or from
// its tools' results, until it ends or waits again. Only the latest run can write.
type Run struct {
	User, Version uuid.UUID
	Number        int
}

// RunOf is the version's latest run.
func RunOf(version *models.MessageVersion) Run { return Run{version.UserID, version.ID, version.Run} }

func (r Run) writes(version *models.MessageVersion) bool {
	return version.Status == models.VersionStreaming && version.Run == r.Number
}

// Prompt is all that a run needs in order to ask the model.
type Prompt struct {
	models.ReplyRequest
	// Reply is the version as it is so far.
	Reply  *models.MessageVersion
	Window models.ContextWindow
	// Versions[i] is the wording of Window.Nodes[i].
	Versions []*models.MessageVersion
}

// Prompt reads the context along the path to the reply's parent. It is nil where the run is over.
func (s *Store) Prompt(ctx context.Context, run Run) (*Prompt, error) {
	var prompt *Prompt
	err := s.DB.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		replies, err := readVersions(ctx, tx, postgres.Owned[models.MessageVersion](tx, run.User).Where("id = ?", run.Version))
		if err != nil || len(replies) == 0 || !run.writes(replies[0]) {
			return err
		}
		prompt = &Prompt{Reply: replies[0]}
		if err := tx.NewSelect().Model(&prompt.ReplyRequest).Where("version_id = ? AND user_id = ?", run.Version, run.User).Scan(ctx); err != nil {
			return err
		}
		return prompt.readWindow(ctx, tx)
	})
	return prompt, err
}

func (p *Prompt) readWindow(ctx context.Context, db bun.IDB) error {
	path, err := openPath(ctx, db, p.UserID, p.Reply.ConversationID, nil)
	if err != nil {
		return err
	}
	node, err := postgres.Get[models.ChatNode](ctx, db, p.UserID, p.Reply.NodeID, postgres.NoLock)
	if err != nil {
		return err
	}
	if path.route, err = routeTo(ctx, db, node); err != nil {
		return err
	}
	above := func() *bun.SelectQuery { return path.nodes(span{0, node.Depth}) }
	nodes, err := postgres.All[*models.ChatNode](ctx, contextOf(db, p.UserID, *p.Options.ContextSize, above))
	if err != nil {
		return err
	}
	versions, err := readVersions(ctx, db, postgres.Owned[models.MessageVersion](db, p.UserID).
		Where("node_id = ANY (?) AND is_current", postgres.IDs(postgres.Keys(nodes))))
	current := postgres.Index(versions, nodeID)
	p.Window = models.ContextWindow{SystemPrompt: path.conversation.SystemPrompt, Nodes: nodes}
	for _, node := range nodes {
		p.Versions = append(p.Versions, current[node.ID])
	}
	return err
}

// RenewRuns shows that this server still writes those replies, and returns the runs that may go on.
func (s *Store) RenewRuns(ctx context.Context, runs []Run) ([]Run, error) {
	ids, wanted := make([]uuid.UUID, len(runs)), make([]bun.TupleValues, len(runs))
	for i, run := range runs {
		ids[i], wanted[i] = run.Version, bun.Tuple([]any{run.Version, run.Number})
	}
	return postgres.All[Run](ctx, s.DB.Writes.NewRaw(`
		UPDATE message_versions SET deadline = clock_timestamp() + make_interval(secs => ?)
		WHERE id = ANY (ARRAY(
			SELECT id FROM message_versions WHERE id = ANY (?) AND status = 'STREAMING' AND (id::text, run) IN (VALUES ?)
			ORDER BY id FOR NO KEY UPDATE))
		RETURNING user_id AS user, id AS version, run AS number`, s.Limits.ReplyLease.Seconds(), postgres.IDs(ids), bun.List(wanted)))
}

// EndRound stores the usage so far after a round of tool calls. Where a call has
// no result yet, the reply waits and the run is over. Otherwise it returns the
// reply, and the run goes on.
func (s *Store) EndRound(ctx context.Context, run Run, usage *models.TokenUsage) (*models.MessageVersion, error) {
	version, err := s.changeOpen(ctx, run.User, run.Version, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
		if !run.writes(version) {
			return nil
		}
		version.SetUsage(usage)
		if !version.AllParts().AwaitResults() {
			version.Revision++
			return t.writeVersion(ctx, version)
		}
		version.Status = models.VersionAwaitingTools
		return t.saveVersion(ctx, version)
	})
	if err != nil || !run.writes(version) {
		return nil, postgres.IgnoreGone(err)
	}
	return version, nil
}

// EndRun ends the reply, unless the run is over already. notes are merged into its metadata.
func (s *Store) EndRun(ctx context.Context, run Run, ending models.FinishVersionInput, notes map[string]models.JSON) error {
	_, err := s.changeOpen(ctx, run.User, run.Version, func(ctx context.Context, t *tree, version *models.MessageVersion) (err error) {
		if !run.writes(version) {
			return nil
		}
		if version.Metadata, err = version.Metadata.Merge(notes); err != nil {
			return err
		}
		return t.finish(ctx, version, ending)
	})
	return postgres.IgnoreGone(err)
}

package chat

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// ReplyHistory reads what a reply to the parent may be given. A nil parent stands for the end of the worldLine.
func (s *Store) ReplyHistory(ctx context.Context, scope access.Scope, conversation uuid.UUID, parent *uuid.UUID, size int) (history prompt.History, err error) {
	defer failure.Wrap(&err, "load the context for a reply")
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		path, err := openPath(ctx, tx, scope, conversation, nil)
		if err != nil {
			return err
		}
		if parent != nil {
			node, err := nodeIn(ctx, tx, scope, path.conversation, "parentId", *parent)
			if err != nil {
				return err
			}
			if path.treePath, err = pathEndingAt(ctx, tx, scope, node); err != nil {
				return err
			}
		}
		history, err = path.history(ctx, path.length(), size)
		return err
	})
	return history, err
}

// history reads the context window among the path's nodes above a depth. It differs from contextOf in that a message
// with nothing to send, such as an empty reply that failed, does not count towards the size.
func (p *pathReader) history(ctx context.Context, depth, size int) (prompt.History, error) {
	above := func() *bun.SelectQuery { return p.nodes(depthRange{0, depth}) }
	var latest []prompt.Entry
	// Each batch is twice as large as the last, so that a long run of empty messages takes few queries.
	for end, batch, more := depth, size, true; more && len(latest) < size; batch *= 2 {
		entries, err := p.entries(ctx, unhiddenSinceSeparator(above).Where("depth < ?", end).Limit(int64(batch)))
		if err != nil {
			return prompt.History{}, err
		}
		if more = len(entries) == batch; more {
			end = entries[batch-1].Node.Depth
		}
		latest = append(latest, slices.DeleteFunc(entries, func(entry prompt.Entry) bool { return !prompt.HasContent(entry) })...)
	}
	history := prompt.History{SystemPrompt: models.Deref(p.conversation.SystemPrompt), Truncated: len(latest) >= size}
	pinned, err := p.entries(ctx, above().Where("pinned"))
	history.Entries = append(pinned, slices.DeleteFunc(latest[:min(len(latest), size)], func(entry prompt.Entry) bool { return entry.Node.Pinned })...)
	slices.SortFunc(history.Entries, func(a, b prompt.Entry) int { return a.Node.Depth - b.Node.Depth })
	return history, err
}

// entries reads the nodes that a query selects, each with its current version.
func (p *pathReader) entries(ctx context.Context, query *bun.SelectQuery) ([]prompt.Entry, error) {
	nodes, err := postgres.All[*models.ChatNode](ctx, query)
	if err != nil || len(nodes) == 0 {
		return nil, err
	}
	current, err := currentVersions(ctx, p.db, p.scope, nodes)
	entries := make([]prompt.Entry, len(nodes))
	for i, node := range nodes {
		entries[i] = prompt.Entry{Node: node, Version: current[node]}
	}
	return entries, err
}

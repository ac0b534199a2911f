package transfer

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// A page of content ends with the node that takes it past one of these.
const (
	pageNodes = 1_000
	pageBytes = 4 << 20
)

// outline is a conversation in a snapshot, with the shape of its tree. The content is read in pages.
type outline struct {
	tree.Conversation
	db       bun.IDB
	user, id uuid.UUID
	// oldestFirst has every node.
	oldestFirst []*outlineNode
}

type outlineNode struct {
	models.ChatNode `bun:",extend"`
	// Weight is about the bytes of its content.
	Weight int
	shape  *tree.Node
}

const outlineSQL = `
	SELECT id, external_id, kind, role, parent_id, sequence, position, on_world_line, left_at_revision, hidden, pinned,
		bookmark_position, bookmark_label, bookmarked_at, created_at, octet_length(metadata::text) + (
			SELECT coalesce(sum(greatest(stored_bytes, content_bytes) + (
				SELECT coalesce(sum(thought_bytes + coalesce(octet_length(problem_statement), 0) + coalesce(octet_length(final_answer), 0)), 0)
				FROM thinking_sessions WHERE version_id = version.id
			)), 0) FROM message_versions AS version WHERE node_id = node.id
		)::bigint AS weight
	FROM chat_nodes AS node WHERE user_id = ? AND conversation_id = ? ORDER BY sequence`

func loadOutline(ctx context.Context, db bun.IDB, user, id uuid.UUID) (*outline, error) {
	c, err := postgres.Get[models.Conversation](ctx, db, user, id, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	source, err := postgres.Get[models.DataSource](ctx, db, user, c.DataSourceID, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	o := &outline{db: db, user: user, id: id, Conversation: tree.Conversation{
		SourceID: sourceID(c.ExternalID, c.ID), Title: c.Title, TitleSource: c.TitleSource, SystemPrompt: c.SystemPrompt, Tags: c.Tags,
		Pinned: c.Pinned, Archived: c.Archived, Metadata: c.Metadata, CreatedAt: c.CreatedAt, UpdatedAt: c.LastActivityAt,
	}}
	if !source.IsDefault {
		o.DataSource = source.Name
	}
	if o.oldestFirst, err = postgres.All[*outlineNode](ctx, db.NewRaw(outlineSQL, user, id)); err != nil {
		return nil, err
	}
	o.shapeNodes(c.LeafID)
	return o, nil
}

func (o *outline) shapeNodes(leaf *uuid.UUID) {
	byID := postgres.Index(o.oldestFirst, (*outlineNode).Key)
	var lastActive []*int
	for _, row := range o.oldestFirst {
		node := &tree.Node{
			SourceID: sourceID(row.ExternalID, row.ID), Kind: row.Kind, Role: models.Deref(row.Role),
			Hidden: row.Hidden, Pinned: row.Pinned, CreatedAt: row.CreatedAt,
		}
		// A client may have chosen another node's id as this one's external id.
		if id, err := uuid.Parse(node.SourceID); err == nil && byID[id] != nil {
			node.SourceID = row.ID.String()
		}
		if row.shape = node; row.ParentID != nil {
			node.Parent = byID[*row.ParentID].shape.SourceID
		}
		if row.BookmarkedAt != nil {
			node.Bookmark = &tree.Bookmark{Label: row.BookmarkLabel, Order: *row.BookmarkPosition, CreatedAt: *row.BookmarkedAt}
		}
		if !row.OnWorldLine && row.LeftAtRevision > 0 {
			node.LastActive, lastActive = row.LeftAtRevision, append(lastActive, &node.LastActive)
		}
	}
	renumber(lastActive, 0)
	if leaf != nil {
		o.ActiveLeaf = byID[*leaf].shape.SourceID
	}
	for _, row := range slices.SortedFunc(slices.Values(o.oldestFirst), func(a, b *outlineNode) int { return cmp.Compare(a.Position, b.Position) }) {
		o.Nodes = append(o.Nodes, row.shape)
	}
}

// shown is the worldLine less its hidden messages.
func (o *outline) shown() []*outlineNode {
	return slices.DeleteFunc(slices.Clone(o.oldestFirst), func(row *outlineNode) bool { return !row.OnWorldLine || row.Hidden })
}

// content yields the nodes whole, holding one page of them at a time.
func (o *outline) content(ctx context.Context, rows []*outlineNode) iter.Seq2[*tree.Node, error] {
	return func(yield func(*tree.Node, error) bool) {
		for len(rows) > 0 {
			count, bytes := 0, 0
			for ; count < min(len(rows), pageNodes) && bytes < pageBytes; count++ {
				bytes += rows[count].Weight
			}
			page, err := o.loadPage(ctx, rows[:count])
			if err != nil {
				yield(nil, err)
				return
			}
			for _, node := range page {
				if !yield(node, nil) {
					return
				}
			}
			rows = rows[count:]
		}
	}
}

func (o *outline) loadPage(ctx context.Context, rows []*outlineNode) ([]*tree.Node, error) {
	ids := postgres.IDs(postgres.Keys(rows))
	described, err := postgres.Indexed(ctx, postgres.Owned[models.ChatNode](o.db, o.user).Column("id", "metadata").
		Where("id = ANY (?) AND metadata <> '{}'", ids), (*models.ChatNode).Key)
	if err != nil {
		return nil, err
	}
	versions, err := postgres.All[*versionRow](ctx, postgres.Owned[versionRow](o.db, o.user).Where("node_id = ANY (?)", ids).Order("position"))
	if err != nil {
		return nil, err
	}
	plain := make([]*models.MessageVersion, len(versions))
	for i, version := range versions {
		plain[i] = &version.MessageVersion
	}
	if err := chat.FoldChunks(ctx, o.db, plain); err != nil {
		return nil, err
	}
	sessions, err := loadSessions(ctx, o.db, o.user, postgres.Owned[sessionRow](o.db, o.user).
		Where("conversation_id = ? AND version_id = ANY (?)", o.id, postgres.IDs(postgres.Keys(versions))))
	if err != nil {
		return nil, err
	}
	behind := postgres.Group(sessions, func(session *tree.Session) uuid.UUID { return *session.VersionID })
	ofNode := postgres.Group(versions, func(version *versionRow) uuid.UUID { return version.NodeID })

	page := make([]*tree.Node, len(rows))
	for i, row := range rows {
		node := *row.shape
		node.Metadata = cmp.Or(models.Deref(described[row.ID]).Metadata, models.EmptyObject)
		for place, v := range ofNode[row.ID] {
			if v.IsCurrent {
				node.Current = place
			}
			node.Versions = append(node.Versions, &tree.Version{
				SourceID: sourceID(v.ExternalID, v.ID), Parts: v.AllParts(), Author: v.Author, Usage: models.Deref(v.Usage()),
				Status: v.Status, Error: v.Error, Metadata: v.Metadata, CreatedAt: v.CreatedAt, Sessions: behind[v.ID],
			})
		}
		page[i] = &node
	}
	return page, nil
}

// loadSessions loads those that the query selects with their thoughts, oldest first.
func loadSessions(ctx context.Context, db bun.IDB, user uuid.UUID, query *bun.SelectQuery) ([]*tree.Session, error) {
	rows, err := postgres.All[*sessionRow](ctx, query.Order("created_at", "id"))
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	thoughts, err := postgres.Grouped(ctx, postgres.Owned[models.Thought](db, user).
		Where("session_id = ANY (?)", postgres.IDs(postgres.Keys(rows))).Order("thought_number"),
		func(thought *models.Thought) uuid.UUID { return thought.SessionID })
	sessions := make([]*tree.Session, len(rows))
	for i, row := range rows {
		sessions[i] = &tree.Session{ThinkingSession: row.ThinkingSession, SourceID: sourceID(row.ExternalID, row.ID), Thoughts: thoughts[row.ID]}
	}
	return sessions, err
}

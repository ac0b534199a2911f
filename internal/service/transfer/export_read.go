package transfer

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// An export loads content in pages. A page ends with the node that takes it past one of these sizes.
const (
	pageNodes = 1_000
	pageBytes = 4 << 20
)

// exportTree is a stored conversation in the form that the writers of history files take. Its own Nodes
// have only the tree's shape. The method content loads the rest, a page at a time.
type exportTree struct {
	tree.Conversation
	db      bun.IDB
	scope   access.Scope
	outline *chat.Outline
	shapes  map[uuid.UUID]*tree.Node
	// If named is not nil, attachments name their uploaded files by tree.FileURL, and it collects those files.
	named filesByHash
}

type filesByHash map[string]*models.File

func loadExportTree(ctx context.Context, db bun.IDB, scope access.Scope, id uuid.UUID) (*exportTree, error) {
	c, err := chat.ReadOutline(ctx, db, scope, id)
	if err != nil {
		return nil, err
	}
	t := &exportTree{db: db, scope: scope, outline: c, Conversation: tree.Conversation{
		SourceID: exportedID(c.ExternalID, c.ID), Title: c.Title, TitleSource: c.TitleSource, SystemPrompt: c.SystemPrompt, Tags: c.Tags,
		Pinned: c.Pinned, Archived: c.Archived, Metadata: c.Metadata, CreatedAt: c.CreatedAt, UpdatedAt: c.LastActivityAt,
	}}
	if !c.DataSource.IsDefault {
		t.DataSource = c.DataSource.Name
	}
	t.buildShapes()
	return t, nil
}

func (t *exportTree) buildShapes() {
	rows := t.outline.Nodes
	t.shapes = make(map[uuid.UUID]*tree.Node, len(rows))
	for _, row := range rows {
		t.shapes[row.ID] = &tree.Node{
			SourceID: exportedID(row.ExternalID, row.ID), Kind: row.Kind, Role: models.Deref(row.Role),
			Hidden: row.Hidden, Pinned: row.Pinned, CreatedAt: row.CreatedAt,
		}
	}
	var lastActive []*int
	for _, row := range rows {
		node := t.shapes[row.ID]
		// A client may have chosen another node's id as this node's external id.
		if id, err := uuid.Parse(node.SourceID); err == nil && t.shapes[id] != nil {
			node.SourceID = row.ID.String()
		}
		if row.ParentID != nil {
			node.Parent = t.shapes[*row.ParentID].SourceID
		}
		if row.BookmarkedAt != nil {
			node.Bookmark = &tree.Bookmark{Label: row.BookmarkLabel, Order: *row.BookmarkPosition, CreatedAt: *row.BookmarkedAt}
		}
		if !row.OnWorldLine && row.LeftAtRevision > 0 {
			node.LastActive, lastActive = row.LeftAtRevision, append(lastActive, &node.LastActive)
		}
	}
	renumber(lastActive, 0)
	if leaf := t.outline.LeafID; leaf != nil {
		t.ActiveLeaf = t.shapes[*leaf].SourceID
	}
	for _, row := range slices.SortedFunc(slices.Values(rows), func(a, b *chat.OutlineNode) int { return cmp.Compare(a.Position, b.Position) }) {
		t.Nodes = append(t.Nodes, t.shapes[row.ID])
	}
}

// visiblePath returns the worldLine without its hidden messages.
func (t *exportTree) visiblePath() []*chat.OutlineNode {
	return slices.DeleteFunc(slices.Clone(t.outline.Nodes), func(row *chat.OutlineNode) bool { return !row.OnWorldLine || row.Hidden })
}

// content yields those nodes with their versions and sessions. It holds one page of them at a time.
func (t *exportTree) content(ctx context.Context, rows []*chat.OutlineNode) iter.Seq2[*tree.Node, error] {
	return func(yield func(*tree.Node, error) bool) {
		for len(rows) > 0 {
			count, bytes := 0, 0
			for ; count < min(len(rows), pageNodes) && bytes < pageBytes; count++ {
				bytes += rows[count].ContentBytes
			}
			page, err := t.loadPage(ctx, rows[:count])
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

func (t *exportTree) loadPage(ctx context.Context, rows []*chat.OutlineNode) ([]*tree.Node, error) {
	content, err := t.outline.Content(ctx, rows)
	if err != nil {
		return nil, err
	}
	var versionIDs []uuid.UUID
	for _, node := range content {
		versionIDs = append(versionIDs, postgres.Keys(node.Versions)...)
	}
	records, err := thinking.ExportAttached(ctx, t.db, t.scope, t.outline.ID, versionIDs)
	if err != nil {
		return nil, err
	}
	sessions := map[uuid.UUID][]*tree.Session{}
	for _, record := range records {
		sessions[*record.VersionID] = append(sessions[*record.VersionID], exportedSession(record))
	}

	page := make([]*tree.Node, len(rows))
	for i, row := range rows {
		node := *t.shapes[row.ID]
		node.Metadata = content[i].Metadata
		for index, v := range content[i].Versions {
			if v.IsCurrent {
				node.Current = index
			}
			node.Versions = append(node.Versions, &tree.Version{
				SourceID: exportedID(v.ExternalID, v.ID), Parts: v.AllParts(), Author: v.Author, Usage: models.Deref(v.Usage()), Feedback: v.Feedback,
				Status: v.Status, Error: v.Error, Metadata: v.Metadata, CreatedAt: v.CreatedAt, Sessions: sessions[v.ID],
			})
		}
		page[i] = &node
	}
	return page, t.nameFiles(ctx, page)
}

func (t *exportTree) nameFiles(ctx context.Context, page []*tree.Node) error {
	if t.named == nil {
		return nil
	}
	var parts []*models.Part
	var ids []uuid.UUID
	for part := range tree.PartsOf(page) {
		if part.FileID != nil {
			parts, ids = append(parts, part), append(ids, *part.FileID)
		}
	}
	found, err := files.ReadFiles(ctx, t.db, t.scope, ids)
	for _, part := range parts {
		if file := found[*part.FileID]; file != nil {
			part.FileID, part.URL, t.named[file.SHA256] = nil, new(tree.FileURL(file)), file
		}
	}
	return err
}

func (t *exportTree) unattachedSessions(ctx context.Context) iter.Seq2[*tree.Session, error] {
	return func(yield func(*tree.Session, error) bool) {
		for record, err := range thinking.ExportUnattached(ctx, t.db, t.scope, t.outline.ID) {
			if err != nil {
				yield(nil, err)
			} else if !yield(exportedSession(record), nil) {
				return
			}
		}
	}
}

func exportedSession(record *thinking.SessionRecord) *tree.Session {
	idOf := func(session *thinking.SessionRecord) string {
		if session == nil {
			return ""
		}
		return exportedID(session.ExternalID, session.ID)
	}
	return &tree.Session{
		ThinkingSession: record.ThinkingSession, SourceID: idOf(record), Parent: idOf(record.Parent), Continues: idOf(record.Continues), Thoughts: record.Thoughts,
	}
}

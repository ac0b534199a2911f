package transfer

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// merge adds a file's conversation to what is here of it, which for a new one is nothing.
type merge struct {
	*plan
	it     *item
	source *tree.Conversation
	here   *present
	// placed gives each of the file's nodes its row; for one that was deleted here, that of its nearest ancestor.
	placed map[string]*models.ChatNode
	added  []*models.ChatNode
	grown  bool
}

func (p *plan) planConversation(ctx context.Context, it *item, here *present) error {
	source := it.conversation
	m := &merge{plan: p, it: it, source: source, here: here, placed: make(map[string]*models.ChatNode, len(source.Nodes))}
	if here == nil {
		m.here = &present{Conversation: p.newConversation(it)}
	}
	c := m.here.Conversation
	fresh, deleted := m.countMissing()
	if limit := p.limits.NodesPerConversation; fresh > 0 && c.NodeCount+fresh > limit {
		p.refusals[it] = models.LimitExceeded(limit, "the conversation would have %d nodes; the limit is %d (--max-nodes)", c.NodeCount+fresh, limit)
		return nil
	}
	if deleted > 0 {
		p.warnf(it, "%d of its messages were deleted here, and stay deleted", deleted)
	}
	if err := m.mergeNodes(ctx); err != nil {
		return err
	}
	it.entry.ConversationID = c.ID
	if here != nil && !m.grown {
		return nil
	}
	m.rankAdded()
	m.setWorldLine()
	if here == nil {
		it.outcome = created
		p.conversations, p.events = append(p.conversations, c), append(p.events, c.Event(models.EventConversationCreated, c.ID))
	} else {
		it.outcome = updated
		m.saveConversation()
	}
	return nil
}

func (p *plan) newConversation(it *item) *models.Conversation {
	source := it.conversation
	return &models.Conversation{
		Owned: p.owned(), DataSourceID: p.dataSourceFor(source.DataSource), ExternalID: &it.key,
		Title: source.Title, TitleSource: source.TitleSource, SystemPrompt: source.SystemPrompt, Tags: source.Tags,
		Pinned: source.Pinned, Archived: source.Archived, Metadata: source.Metadata,
		CreatedAt: p.orNow(source.CreatedAt), LastActivityAt: p.orNow(source.UpdatedAt),
	}
}

func (m *merge) countMissing() (fresh, deleted int) {
	for _, node := range m.source.Nodes {
		switch key := keyOf(node.SourceID); {
		case m.here.nodes[key] != nil:
		case m.here.wasDeleted(scopeNode, key):
			deleted++
		default:
			fresh++
		}
	}
	return fresh, deleted
}

func (m *merge) mergeNodes(ctx context.Context) error {
	position := m.here.LastSequence + 1
	for _, node := range native.OldestFirst(m.source.Nodes) {
		key, parent := keyOf(node.SourceID), m.placed[node.Parent]
		switch row := m.here.nodes[key]; {
		case row != nil:
			m.placed[node.SourceID] = row
			if err := m.mergeVersions(ctx, row, node); err != nil {
				return err
			}
		case m.here.wasDeleted(scopeNode, key):
			m.placed[node.SourceID] = parent
		default:
			m.placed[node.SourceID] = m.addNode(key, node, parent)
		}
	}
	// The file's own order is that of siblings.
	for _, node := range m.source.Nodes {
		if row := m.placed[node.SourceID]; row != nil && isAdded(row) && row.Position == 0 {
			row.Position = position
			position++
		}
	}
	return nil
}

// isAdded tells a planned node from a present one, whose sequence is not read.
func isAdded(row *models.ChatNode) bool { return row.Sequence > 0 }

func (m *merge) addNode(key models.Text, node *tree.Node, parent *models.ChatNode) *models.ChatNode {
	c := m.here.Conversation
	c.NodeCount++
	c.LastSequence++
	row := &models.ChatNode{
		Owned: m.owned(), ConversationID: c.ID, ExternalID: &key, Kind: node.Kind, Sequence: c.LastSequence,
		LeftAtRevision: max(node.LastActive, 0), Hidden: node.Hidden, Pinned: node.Pinned, VersionCount: len(node.Versions),
		Metadata: node.Metadata, CreatedAt: m.orNow(node.CreatedAt),
	}
	if node.Kind == models.NodeMessage {
		row.Role = &node.Role
	}
	if parent != nil {
		row.ParentID, row.Depth = &parent.ID, parent.Depth+1
	}
	if bookmark := node.Bookmark; bookmark != nil {
		row.BookmarkPosition, row.BookmarkLabel, row.BookmarkedAt = new(bookmark.Order), bookmark.Label, new(m.orNow(bookmark.CreatedAt))
	}
	for i, version := range node.Versions {
		m.addVersion(row, version, i+1).IsCurrent = i == node.Current
	}
	m.grown, m.added, m.nodes = true, append(m.added, row), append(m.nodes, row)
	return row
}

// rankAdded turns the file's ranks of last activity and of bookmarks into revisions,
// by which those are ordered here, and gives the conversation its next revision.
func (m *merge) rankAdded() {
	c := m.here.Conversation
	var left, marks []*int
	for _, row := range m.added {
		if row.LeftAtRevision > 0 {
			left = append(left, &row.LeftAtRevision)
		}
		if row.BookmarkPosition != nil {
			marks = append(marks, row.BookmarkPosition)
		}
	}
	c.Revision = max(c.Revision+1, renumber(left, c.Revision), renumber(marks, c.Revision))
}

// renumber keeps the values' order and their ties, counts on from base, and returns the highest.
func renumber(values []*int, base int) int {
	slices.SortFunc(values, func(a, b *int) int { return cmp.Compare(*a, *b) })
	var previous int
	for i, value := range values {
		if i == 0 || *value != previous {
			base++
		}
		previous, *value = *value, base
	}
	return base
}

// setWorldLine follows the file where that has a new end, unless the path here ends
// on something that the file lacks: someone has gone on with the conversation here.
func (m *merge) setWorldLine() {
	if len(m.added) == 0 {
		return
	}
	c := m.here.Conversation
	rows, lastChild := map[uuid.UUID]*models.ChatNode{}, map[uuid.UUID]*models.ChatNode{}
	for _, row := range m.here.nodes {
		rows[row.ID] = row
	}
	for _, row := range m.added {
		rows[row.ID], lastChild[row.SiblingGroup()] = row, row
	}
	leaf, wanted := rows[models.Deref(c.LeafID)], m.placed[m.source.ActiveLeaf]
	if leaf == nil || wanted != nil && isAdded(wanted) && m.inFile(leaf) {
		leaf = cmp.Or(wanted, lastChild[c.ID])
	}
	for lastChild[leaf.ID] != nil {
		leaf = lastChild[leaf.ID]
	}
	var rejoining []uuid.UUID
	shared := 0
	for row := leaf; row != nil; row = rows[models.Deref(row.ParentID)] {
		if row.OnWorldLine {
			shared = row.Depth + 1
			break
		}
		if row.OnWorldLine = true; !isAdded(row) {
			rejoining = append(rejoining, row.ID)
		}
	}
	if shared < c.PathLength {
		m.change(`UPDATE chat_nodes SET on_world_line = false, left_at_revision = ?
			WHERE user_id = ? AND conversation_id = ? AND on_world_line AND depth >= ?`, c.Revision, m.user, c.ID, shared)
	}
	if len(rejoining) > 0 {
		m.change("UPDATE chat_nodes SET on_world_line = true WHERE user_id = ? AND id = ANY (?)", m.user, postgres.IDs(rejoining))
	}
	c.LeafID, c.PathLength = &leaf.ID, leaf.Depth+1
}

func (m *merge) inFile(row *models.ChatNode) bool {
	return slices.ContainsFunc(m.source.Nodes, func(node *tree.Node) bool { return m.here.nodes[keyOf(node.SourceID)] == row })
}

// saveConversation leaves the conversation's own fields as they are here.
func (m *merge) saveConversation() {
	c := m.here.Conversation
	if c.TitleSource == models.TitleNone {
		c.Title, c.TitleSource = m.source.Title, m.source.TitleSource
	}
	m.change(`UPDATE conversations SET revision = ?, title = ?, title_source = ?, leaf_id = ?, path_length = ?, node_count = ?,
		last_sequence = ?, last_activity_at = greatest(last_activity_at, ?) WHERE id = ? AND user_id = ?`,
		c.Revision, c.Title, c.TitleSource, c.LeafID, c.PathLength, c.NodeCount, c.LastSequence, m.orNow(m.source.UpdatedAt), c.ID, m.user)
	m.events = append(m.events, c.Event(models.EventConversationUpdated, c.ID))
}

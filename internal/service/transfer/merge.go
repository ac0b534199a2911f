package transfer

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// merge adds a file's conversation to what is already stored of it. For a new conversation, that is nothing.
type merge struct {
	*plan
	it       *item
	source   *tree.Conversation
	existing *existingConversation
	// rowOf has the row of each of the file's nodes. A node that the user deleted has its nearest ancestor's row.
	rowOf map[string]*models.ChatNode
	added []*models.ChatNode
	// changed is set once anything has been added.
	changed bool
	repairs chat.Repairs
	// unrepaired counts the messages that lack some of the file's content, but that the user has changed.
	unrepaired int
}

func (p *plan) planConversation(ctx context.Context, it *item, stored map[models.Text]*existingConversation) error {
	found, err := p.matchConversation(ctx, it, stored)
	if err != nil {
		return err
	}
	existing, isNew := found.existing, found.existing == nil
	if isNew {
		existing = &existingConversation{StoredTree: &chat.StoredTree{Conversation: p.newConversation(it, found.key)}}
	}
	if isNew && it.conversation.IsKnownByContent {
		p.claims.add(existing, it)
	}
	if err := p.warnOfOtherDataSource(ctx, it, existing.Conversation, isNew); err != nil {
		return err
	}
	m := &merge{plan: p, it: it, source: it.conversation, existing: existing, rowOf: make(map[string]*models.ChatNode, len(it.conversation.Nodes))}
	c := existing.Conversation

	missing, deleted := m.countMissing()
	if err := chat.CheckNodeCount(p.limits, c.NodeCount+missing); missing > 0 && err != nil {
		p.refusals[it] = withFlag("", err, maxNodesFlag)
		return nil
	}
	if deleted > 0 {
		p.warnf(it, "%d of its messages were deleted here, and stay deleted", deleted)
	}
	if err := m.mergeNodes(ctx); err != nil {
		return err
	}
	m.mergeSessions(nil, m.source.Sessions)
	it.entry.ConversationID = c.ID
	m.repairIdentity(found.key)
	if m.unrepaired > 0 {
		p.warnf(it, "%d of its messages lack some of what the file has, but were changed here, and stay as they are", m.unrepaired)
	}
	if !isNew && !m.changed && m.repairs.IsEmpty() {
		return nil
	}

	m.assignRevisions()
	worldLine := m.chooseWorldLine()
	if isNew {
		it.outcome = created
		p.rows.AddConversation(c, worldLine)
		return nil
	}
	it.outcome = updated
	m.updateConversation(worldLine)
	return nil
}

func (p *plan) newConversation(it *item, key models.Text) *models.Conversation {
	source := it.conversation
	return &models.Conversation{
		Owned: p.newID(), DataSourceID: p.dataSourceFor(source.DataSource), ExternalID: &key,
		Title: source.Title, TitleSource: source.TitleSource, SystemPrompt: source.SystemPrompt, Tags: source.Tags,
		Pinned: source.Pinned, Archived: source.Archived, Metadata: source.Metadata,
		CreatedAt: p.orNow(source.CreatedAt), LastActivityAt: p.orNow(source.UpdatedAt),
	}
}

// countMissing counts the file's nodes that have never been stored, and those that the user has deleted.
func (m *merge) countMissing() (missing, deleted int) {
	for _, node := range m.source.Nodes {
		switch {
		case m.existing.rowFor(node) != nil:
		case m.existing.wasDeleted(node):
			deleted++
		default:
			missing++
		}
	}
	return missing, deleted
}

func (m *merge) mergeNodes(ctx context.Context) error {
	position := m.existing.LastSequence + 1
	for _, node := range native.OldestFirst(m.source.Nodes) {
		parent, isComplete := m.rowOf[node.Parent], true
		var err error
		switch row := m.existing.rowFor(node); {
		case row != nil:
			m.rowOf[node.SourceID] = row
			isComplete, err = m.mergeVersions(ctx, row, node)
		case m.existing.wasDeleted(node):
			m.rowOf[node.SourceID], isComplete = parent, false
		default:
			m.rowOf[node.SourceID] = m.addNode(importKey(node.SourceID), node, parent)
		}
		if err != nil {
			return err
		}
		if err := m.removeAbsorbed(ctx, node, isComplete); err != nil {
			return err
		}
	}
	// Siblings keep the order in which the file lists them, which may differ from their age.
	for _, node := range m.source.Nodes {
		if row := m.rowOf[node.SourceID]; row != nil && isAdded(row) && row.Position == 0 {
			row.Position = position
			position++
		}
	}
	return nil
}

// isAdded tells a node that this import adds from a stored one, whose sequence number is not loaded.
func isAdded(row *models.ChatNode) bool { return row.Sequence > 0 }

func (m *merge) addNode(key models.Text, node *tree.Node, parent *models.ChatNode) *models.ChatNode {
	row := &models.ChatNode{
		Owned: m.newID(), ConversationID: m.existing.ID, ExternalID: &key, Kind: node.Kind,
		LeftAtRevision: max(node.LastActive, 0), Hidden: node.Hidden, Pinned: node.Pinned, VersionCount: len(node.Versions),
		Metadata: node.Metadata, CreatedAt: m.orNow(node.CreatedAt),
	}
	if node.Kind == models.NodeMessage {
		row.Role = &node.Role
	}
	if bookmark := node.Bookmark; bookmark != nil {
		row.BookmarkPosition, row.BookmarkLabel, row.BookmarkedAt = new(bookmark.Order), bookmark.Label, new(m.orNow(bookmark.CreatedAt))
	}
	m.rows.AddNode(m.existing.Conversation, row, parent)
	for i, version := range node.Versions {
		m.addVersion(row, version, i+1).IsCurrent = i == node.Current
	}
	m.changed, m.added = true, append(m.added, row)
	return row
}

// assignRevisions gives the conversation its next revision. The file ranks its bookmarks, and its branches by
// when they were last active. The store orders both by revision, so those ranks become revisions too.
func (m *merge) assignRevisions() {
	c := m.existing.Conversation
	var lastActive, bookmarks []*int
	for _, row := range m.added {
		if row.LeftAtRevision > 0 {
			lastActive = append(lastActive, &row.LeftAtRevision)
		}
		if row.BookmarkPosition != nil {
			bookmarks = append(bookmarks, row.BookmarkPosition)
		}
	}
	c.Revision = max(c.Revision+1, renumber(lastActive, c.Revision), renumber(bookmarks, c.Revision))
}

// renumber replaces the values with consecutive numbers after base, keeping their order and their ties.
// It returns the highest number.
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

// chooseWorldLine returns the active path after the merge, from its root, or nil if no node was added.
// It follows the file if the file's path ends on a new node. The exception is a stored path that ends on a
// node which the file lacks, because the user has then continued the conversation on this server.
func (m *merge) chooseWorldLine() []*models.ChatNode {
	if len(m.added) == 0 {
		return nil
	}
	c := m.existing.Conversation
	rows, lastAddedChild := postgres.Index(slices.Concat(m.existing.Nodes, m.added), (*models.ChatNode).Key), map[uuid.UUID]*models.ChatNode{}
	for _, row := range m.added {
		lastAddedChild[row.SiblingGroup()] = row
	}
	leaf, fileLeaf := rows[models.Deref(c.LeafID)], m.rowOf[m.source.ActiveLeaf]
	if leaf == nil || fileLeaf != nil && isAdded(fileLeaf) && m.existing.rowsInFile(m.source)[leaf] {
		leaf = cmp.Or(fileLeaf, lastAddedChild[c.ID])
	}
	for lastAddedChild[leaf.ID] != nil {
		leaf = lastAddedChild[leaf.ID]
	}
	path := make([]*models.ChatNode, leaf.Depth+1)
	for row := leaf; row != nil; row = rows[models.Deref(row.ParentID)] {
		path[row.Depth] = row
	}
	return path
}

// updateConversation keeps the stored conversation's own fields, except that an untitled one takes the file's title.
func (m *merge) updateConversation(worldLine []*models.ChatNode) {
	c := m.existing.Conversation
	if c.TitleSource == models.TitleNone {
		c.Title, c.TitleSource = m.source.Title, m.source.TitleSource
	}
	if activity := m.orNow(m.source.UpdatedAt); m.changed && activity.After(c.LastActivityAt) {
		c.LastActivityAt = activity
	}
	var leaf *models.ChatNode
	if len(worldLine) > 0 {
		leaf = worldLine[len(worldLine)-1]
	}
	m.rows.UpdateConversation(c, leaf, m.repairs)
}

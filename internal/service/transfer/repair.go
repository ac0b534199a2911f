package transfer

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// This file repairs what an earlier import read incompletely. It touches only versions that are still as
// they were imported, and a repaired version no longer is, so repeating an import changes nothing.

// isAsImported reports whether nothing has changed the version, or made another one current, since its import.
func isAsImported(version *chat.VersionRecord) bool {
	return version.ExternalID != nil && version.Revision == 1
}

// repairVersion overwrites a stored version if the file's has more: either content that gives it another
// key, or data and links, which keys leave out. It returns false if the user's changes prevent that.
func (m *merge) repairVersion(ctx context.Context, row *models.ChatNode, node *tree.Node, stored *chat.VersionRecord, version *tree.Version) (bool, error) {
	// Thoughtline's own formats have always been read whole.
	if m.source.Format == native.FormatV1 || m.source.Format == native.FormatV2 || stored.ExternalID == nil {
		return true, nil
	}
	repaired := m.newVersion(row, version, stored.Position)
	hasNewKey := *repaired.ExternalID != *stored.ExternalID
	if !hasNewKey && (repaired.ContentBytes <= stored.ContentBytes || !isAsImported(stored)) {
		return true, nil
	}
	if !isAsImported(stored) {
		return false, nil
	}
	// A version that has its files is shorter than one that only points at them.
	if whole, err := m.rows.Version(ctx, stored.ID); err != nil || !hasNewKey && len(whole.AllParts().FileIDs()) > 0 {
		return true, err
	}
	for _, absorbed := range node.Absorbed {
		if !absorbed.HasContent {
			continue
		}
		// Joining this step to the reply would undo what the user did to it.
		key := importKey(absorbed.FormerID)
		if untouched, err := m.isUntouched(ctx, m.existing.nodes[key]); err != nil || !untouched || m.existing.NodeWasDeleted(key) {
			return false, err
		}
	}
	repaired.ID = stored.ID
	if version.CreatedAt.IsZero() {
		repaired.CreatedAt = stored.CreatedAt
	}
	m.repairs.Versions = append(m.repairs.Versions, chat.VersionRepair{
		VersionRecord: repaired, FormerKey: *stored.ExternalID,
		Node: &models.ChatNode{Owned: models.Owned{ID: row.ID}, Role: &node.Role, CreatedAt: repaired.CreatedAt},
	})
	return true, nil
}

// removeAbsorbed deletes the stored messages that are only steps of this one. Those with content go only
// if the message now has that content.
func (m *merge) removeAbsorbed(ctx context.Context, node *tree.Node, isComplete bool) error {
	for _, absorbed := range node.Absorbed {
		row := m.existing.nodes[importKey(absorbed.FormerID)]
		if row == nil || absorbed.HasContent && !isComplete {
			continue
		}
		untouched, err := m.isUntouched(ctx, row)
		if err != nil {
			return err
		}
		if untouched {
			m.repairs.SurplusNodes = append(m.repairs.SurplusNodes, row.ID)
		}
	}
	return nil
}

// isUntouched reports whether deleting a stored node would lose nothing that the user added to it. That is
// also true if row is nil.
func (m *merge) isUntouched(ctx context.Context, row *models.ChatNode) (bool, error) {
	if row == nil {
		return true, nil
	}
	versions := m.existing.Versions[row.ID]
	if len(versions) != 1 || !isAsImported(versions[0]) {
		return false, nil
	}
	for _, session := range m.existing.sessions {
		if models.Deref(session.VersionID) == versions[0].ID {
			return false, nil
		}
	}
	whole, err := m.rows.Node(ctx, row.ID)
	return err == nil && !whole.Pinned && whole.Bookmark() == nil && whole.Metadata == models.EmptyObject, err
}

// repairIdentity gives the conversation its key, if it was found under a former one, and its own dates, if
// the earlier import found none. It keeps the former key if other chats were merged into the conversation.
func (m *merge) repairIdentity(key models.Text) {
	c := m.existing.Conversation
	if former := m.source.FormerID; former != "" && models.Deref(c.ExternalID) == importKey(former) && *c.ExternalID != key && m.existing.isAllIn(m.source) {
		c.ExternalID, m.repairs.HasNewIdentity = &key, true
	}
	if m.repairs.IsEmpty() || m.source.CreatedAt.IsZero() || !m.source.CreatedAt.Before(c.CreatedAt) {
		return
	}
	if !c.LastActivityAt.After(c.CreatedAt) {
		c.LastActivityAt = m.source.UpdatedAt
	}
	c.CreatedAt, m.repairs.HasNewIdentity = m.source.CreatedAt, true
}

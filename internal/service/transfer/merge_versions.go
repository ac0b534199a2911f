package transfer

import (
	"context"
	"slices"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (m *merge) addVersion(node *models.ChatNode, version *tree.Version, position int) *chat.VersionRecord {
	row := &chat.VersionRecord{ExternalID: new(importKey(version.SourceID)), MessageVersion: models.MessageVersion{
		Owned: m.newID(), ConversationID: m.existing.ID, NodeID: node.ID, Position: position, Revision: 1,
		Status: version.Status, Error: version.Error, Author: version.Author, Metadata: version.Metadata, CreatedAt: m.orNow(version.CreatedAt),
	}}
	row.SetParts(version.Parts)
	row.SetUsage(&version.Usage)
	m.rows.AddVersion(row)
	m.changed = true
	m.mergeSessions(row, version.Sessions)
	return row
}

func (m *merge) mergeSessions(version *chat.VersionRecord, sessions []*tree.Session) {
	for _, session := range sessions {
		switch key := importKey(session.SourceID); {
		case m.existing.sessions[key] != nil:
			m.warnIfLonger(m.it, session, m.existing.sessions[key])
		case !m.existing.SessionWasDeleted(key):
			row := m.addSession(session)
			row.VersionID, row.ConversationID, row.DataSourceID = &version.ID, &m.existing.ID, &m.existing.DataSourceID
			m.changed = true
		}
	}
}

// mergeVersions adds to a stored message the versions that it lacks. The file's current version becomes
// current if it is new, unless the stored current version was written on this server.
func (m *merge) mergeVersions(ctx context.Context, row *models.ChatNode, node *tree.Node) error {
	stored := m.existing.Versions[row.ID]
	if len(stored) == 0 {
		return nil
	}
	storedByKey := indexByKey(stored, func(version *chat.VersionRecord) *models.Text { return version.ExternalID })
	current := stored[slices.IndexFunc(stored, func(version *chat.VersionRecord) bool { return version.IsCurrent })]
	keepCurrent := current.ExternalID == nil
	var added int
	var newCurrent *chat.VersionRecord
	for i, version := range node.Versions {
		key := importKey(version.SourceID)
		match := storedByKey[key]
		if match == nil && m.existing.VersionWasDeleted(row.ID, key) {
			continue
		}
		if match == nil && i == 0 {
			var err error
			if match, err = m.matchByText(ctx, stored[0], version); err != nil {
				return err
			}
		}
		if match != nil {
			keepCurrent = keepCurrent && match != current
			m.mergeSessions(match, version.Sessions)
			continue
		}
		added++
		if record := m.addVersion(row, version, stored[len(stored)-1].Position+added); i == node.Current {
			newCurrent = record
		}
	}
	replacesCurrent := newCurrent != nil && !keepCurrent
	if replacesCurrent {
		newCurrent.IsCurrent = true
	}
	if added > 0 {
		m.rows.ExtendNode(row.ID, added, replacesCurrent)
	}
	return nil
}

// matchByText returns the stored first version if the file's version has the same time and text.
// The ids cannot be compared, because each conversion of a V1 file makes up a new id for that version.
func (m *merge) matchByText(ctx context.Context, first *chat.VersionRecord, version *tree.Version) (*chat.VersionRecord, error) {
	if format := m.source.Format; format != native.FormatV1 && format != native.FormatV2 || !first.CreatedAt.Equal(version.CreatedAt) {
		return nil, nil
	}
	text, err := m.rows.VersionText(ctx, first.ID)
	if err != nil || text != (&models.MessageVersion{StoredParts: &version.Parts}).Content() {
		return nil, err
	}
	return first, nil
}

package transfer

import (
	"context"
	"slices"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func (m *merge) addVersion(node *models.ChatNode, version *tree.Version, position int) *versionRow {
	row := &versionRow{ExternalID: new(keyOf(version.SourceID)), MessageVersion: models.MessageVersion{
		Owned: m.owned(), ConversationID: m.here.ID, NodeID: node.ID, Position: position, Revision: 1,
		Status: version.Status, Error: version.Error, Author: version.Author, Metadata: version.Metadata, CreatedAt: m.orNow(version.CreatedAt),
	}}
	row.SetParts(version.Parts)
	row.SetUsage(&version.Usage)
	m.grown, m.versions = true, append(m.versions, row)
	m.mergeSessions(row, version.Sessions)
	return row
}

func (m *merge) mergeSessions(version *versionRow, sessions []*tree.Session) {
	for _, session := range sessions {
		switch key := keyOf(session.SourceID); {
		case m.here.sessions[key] != nil:
			m.warnIfLonger(m.it, session, m.here.sessions[key])
		case !m.here.wasDeleted(scopeSession, key):
			row := m.addSession(session)
			row.VersionID, row.ConversationID, row.DataSourceID = &version.ID, &m.here.ID, &m.here.DataSourceID
			m.grown = true
		}
	}
}

// mergeVersions adds to a message that is here the versions that it lacks. A new
// one becomes current as in the file, unless the current one was written here.
func (m *merge) mergeVersions(ctx context.Context, row *models.ChatNode, node *tree.Node) error {
	here := m.here.versions[row.ID]
	if len(here) == 0 {
		return nil
	}
	known := byKey(here, func(version *versionRow) *models.Text { return version.ExternalID })
	var added int
	var newCurrent *versionRow
	current := here[slices.IndexFunc(here, func(version *versionRow) bool { return version.IsCurrent })]
	writtenHere := current.ExternalID == nil
	for i, version := range node.Versions {
		key := keyOf(version.SourceID)
		match := known[key]
		if match == nil && m.here.wasDeleted(row.ID.String(), key) {
			continue
		}
		if match == nil && i == 0 {
			var err error
			if match, err = m.sameWording(ctx, here[0], version); err != nil {
				return err
			}
		}
		if match != nil {
			writtenHere = writtenHere && match != current
			m.mergeSessions(match, version.Sessions)
			continue
		}
		added++
		if fresh := m.addVersion(row, version, here[len(here)-1].Position+added); i == node.Current {
			newCurrent = fresh
		}
	}
	if added > 0 {
		m.change("UPDATE chat_nodes SET version_count = version_count + ? WHERE id = ? AND user_id = ?", added, row.ID, m.user)
	}
	if newCurrent != nil && !writtenHere {
		newCurrent.IsCurrent = true
		m.change("UPDATE message_versions SET is_current = false, revision = revision + 1 WHERE id = ? AND user_id = ?", current.ID, m.user)
	}
	return nil
}

// sameWording finds a message's first version under another id: each migration of a V1 file makes one up anew.
func (m *merge) sameWording(ctx context.Context, first *versionRow, version *tree.Version) (*versionRow, error) {
	if format := m.source.Format; format != native.FormatV1 && format != native.FormatV2 || !first.CreatedAt.Equal(version.CreatedAt) {
		return nil, nil
	}
	whole, err := postgres.Get[models.MessageVersion](ctx, m.db, m.user, first.ID, postgres.NoLock)
	if err != nil || whole.Content() != contentOf(version.Parts) {
		return nil, err
	}
	return first, nil
}

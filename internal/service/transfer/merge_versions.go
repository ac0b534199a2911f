package transfer

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (m *merge) newVersion(node *models.ChatNode, version *tree.Version, position int) *chat.VersionRecord {
	row := &chat.VersionRecord{ExternalID: new(importKey(version.SourceID)), MessageVersion: models.MessageVersion{
		Owned: m.newID(), ConversationID: m.existing.ID, NodeID: node.ID, Position: position, Revision: 1,
		Status: version.Status, Error: version.Error, Author: version.Author, Metadata: version.Metadata, CreatedAt: m.orNow(version.CreatedAt),
	}}
	row.SetParts(version.Parts)
	row.SetUsage(&version.Usage)
	row.UsageCopied = row.Usage() != nil
	if given := version.Feedback; given != nil {
		row.Feedback = &models.Feedback{VersionID: row.ID, UserID: row.UserID, Rating: given.Rating, Comment: given.Comment, CreatedAt: m.orNow(given.CreatedAt)}
	}
	return row
}

func (m *merge) addVersion(node *models.ChatNode, version *tree.Version, position int) *chat.VersionRecord {
	row := m.newVersion(node, version, position)
	m.rows.AddVersion(row)
	m.changed = true
	m.mergeSessions(&row.ID, version.Sessions)
	return row
}

// mergeSessions adds the sessions of a version, or of the conversation itself if version is nil.
func (m *merge) mergeSessions(version *uuid.UUID, sessions []*tree.Session) {
	for _, session := range sessions {
		switch key := importKey(session.SourceID); {
		case m.existing.sessions[key] != nil:
			m.keepSession(m.it, session, m.existing.sessions[key])
		case !m.existing.SessionWasDeleted(key):
			row := m.addSession(session)
			row.VersionID, row.ConversationID, row.DataSourceID = version, &m.existing.ID, &m.existing.DataSourceID
			m.changed = true
		}
	}
}

// mergeVersions adds to a stored message the versions that it lacks, and repairs those that it has. The
// file's current version becomes current if it is new, unless the stored current version was written or
// edited on this server. It reports whether the message now has all that the file gives it.
func (m *merge) mergeVersions(ctx context.Context, row *models.ChatNode, node *tree.Node) (isComplete bool, err error) {
	stored := m.existing.Versions[row.ID]
	if len(stored) == 0 {
		return false, nil
	}
	current := stored[slices.IndexFunc(stored, func(version *chat.VersionRecord) bool { return version.IsCurrent })]
	byKey := indexByKey(stored, func(version *chat.VersionRecord) *models.Text { return version.ExternalID })
	var added int
	var newCurrent *chat.VersionRecord
	var currentInFile *tree.Version
	isComplete = true
	for i, version := range node.Versions {
		match, isGone, err := m.matchVersion(ctx, row, byKey, version, i == 0)
		switch {
		case err != nil:
			return false, err
		case isGone:
			isComplete = false
		case match != nil:
			if match == current {
				currentInFile = version
			}
			m.mergeSessions(&match.ID, version.Sessions)
			overwritten := len(m.repairs.Versions)
			repaired, err := m.repairVersion(ctx, row, node, match, version)
			if err == nil && len(m.repairs.Versions) == overwritten {
				err = m.addFiles(ctx, match, version)
			}
			if err != nil {
				return false, err
			}
			if !repaired {
				isComplete = false
				m.unrepaired++
			}
		default:
			added++
			if record := m.addVersion(row, version, stored[len(stored)-1].Position+added); i == node.Current {
				newCurrent = record
			}
		}
	}
	if newCurrent != nil {
		isUsers, err := m.isUsersOwn(ctx, current, currentInFile)
		if err != nil {
			return false, err
		}
		newCurrent.IsCurrent = !isUsers
	}
	if added > 0 {
		m.rows.ExtendNode(row.ID, added, newCurrent != nil && newCurrent.IsCurrent)
	}
	return isComplete, nil
}

// matchVersion returns the stored version for one of the file's, or reports that it has been deleted or
// superseded by a repair. It returns neither for a new version.
func (m *merge) matchVersion(ctx context.Context, row *models.ChatNode, byKey map[models.Text]*chat.VersionRecord, version *tree.Version, isFirst bool) (_ *chat.VersionRecord, isGone bool, err error) {
	key := importKey(version.SourceID)
	if byKey[key] != nil {
		return byKey[key], false, nil
	}
	if m.existing.VersionWasDeleted(row.ID, key) || m.existing.VersionWasRepaired(row.ID, key) {
		return nil, true, nil
	}
	if version.FormerID != "" {
		key = importKey(version.FormerID)
		return byKey[key], byKey[key] == nil && m.existing.VersionWasDeleted(row.ID, key), nil
	}
	if !isFirst {
		return nil, false, nil
	}
	match, err := m.matchByText(ctx, m.existing.Versions[row.ID][0], version)
	return match, false, err
}

// isUsersOwn reports whether a stored version was written or edited on this server. inFile is the same
// version in the file, if it is there.
func (m *merge) isUsersOwn(ctx context.Context, stored *chat.VersionRecord, inFile *tree.Version) (bool, error) {
	if inFile == nil || stored.ExternalID == nil || isAsImported(stored) {
		return inFile == nil && stored.ExternalID == nil, nil
	}
	text, err := m.rows.VersionText(ctx, stored.ID)
	return text != textOf(inFile), err
}

func textOf(version *tree.Version) models.Text {
	return (&models.MessageVersion{StoredParts: &version.Parts}).Content()
}

// matchByText returns the stored first version if the file's version has the same time and text.
// The ids cannot be compared, because each conversion of a V1 file makes up a new id for that version.
func (m *merge) matchByText(ctx context.Context, first *chat.VersionRecord, version *tree.Version) (*chat.VersionRecord, error) {
	if format := m.source.Format; format != native.FormatV1 && format != native.FormatV2 || !first.CreatedAt.Equal(version.CreatedAt) {
		return nil, nil
	}
	text, err := m.rows.VersionText(ctx, first.ID)
	if err != nil || text != textOf(version) {
		return nil, err
	}
	return first, nil
}

package tree

import (
	"cmp"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// fillFields gives every node a kind, metadata and, if it is a message, a role and a version.
func (r *repairer) fillFields() {
	r.Metadata = cmp.Or(r.Metadata, models.EmptyObject)
	for _, node := range r.Nodes {
		node.Kind, node.Metadata = cmp.Or(node.Kind, models.NodeMessage), cmp.Or(node.Metadata, models.EmptyObject)
		if node.Kind == models.NodeSeparator {
			node.Role, node.Versions, node.Current, node.Hidden, node.Pinned = "", nil, 0, false, false
			continue
		}
		if node.Role == "" {
			node.Role = models.RoleUser
			if parent := r.parents[node]; parent != nil && parent.Role == models.RoleUser {
				node.Role = models.RoleAssistant
			}
			r.noteProblem("has no known role; the role was inferred from the message before it", node.SourceID)
		}
		r.fillVersions(node)
	}
}

func (r *repairer) fillVersions(node *Node) {
	if len(node.Versions) == 0 {
		node.Versions, node.Current = []*Version{{}}, 0
		r.noteProblem("has no content", node.SourceID)
	}
	if node.Current < 0 || node.Current >= len(node.Versions) {
		node.Current = len(node.Versions) - 1
		r.noteProblem("has a current version that is missing; its last was made current", node.SourceID)
	}
	names := IDSet{}
	for _, version := range node.Versions {
		if version.SourceID == "" {
			// With an id made from the content, a message that was edited in the other program is
			// imported as a new version of the same node.
			version.SourceID = contentID(version.Parts)
			if version.FormerParts != nil && contentID(*version.FormerParts) != version.SourceID {
				version.FormerID = contentID(*version.FormerParts)
			}
		}
		id := version.SourceID
		if version.SourceID = names.Unique(id); version.SourceID != id {
			r.noteProblem("has versions that share an id; the later ones were given new ids", node.SourceID)
		}
		version.Status, version.Metadata = cmp.Or(version.Status, models.VersionComplete), cmp.Or(version.Metadata, models.EmptyObject)
	}
}

// fillTimes copies each missing time from the nearest object that has one. It never uses the clock,
// so the result is repeatable. Times that are out of order are kept, because real exports have
// them.
func (r *repairer) fillTimes() {
	earliest, latest := r.timeSpan()
	r.CreatedAt = firstTime(r.CreatedAt, earliest, r.UpdatedAt)
	r.UpdatedAt = firstTime(r.UpdatedAt, latest, r.CreatedAt)
	for _, node := range r.Nodes {
		for _, version := range node.Versions {
			node.CreatedAt = firstTime(node.CreatedAt, version.CreatedAt)
		}
		if node.CreatedAt.IsZero() {
			node.CreatedAt = r.CreatedAt
			if parent := r.parents[node]; parent != nil {
				node.CreatedAt = parent.CreatedAt
			}
			if !r.CreatedAt.IsZero() && node.Kind == models.NodeMessage && !node.Hidden {
				r.noteProblem("has no time; it was given the time of what precedes it", node.SourceID)
			}
		}
		for _, version := range node.Versions {
			version.CreatedAt = firstTime(version.CreatedAt, node.CreatedAt)
		}
		if node.Bookmark != nil {
			node.Bookmark.CreatedAt = firstTime(node.Bookmark.CreatedAt, node.CreatedAt)
		}
	}
}

func (r *repairer) timeSpan() (earliest, latest time.Time) {
	include := func(t time.Time) {
		if !t.IsZero() && (earliest.IsZero() || t.Before(earliest)) {
			earliest = t
		}
		if t.After(latest) {
			latest = t
		}
	}
	for _, node := range r.Nodes {
		include(node.CreatedAt)
		for _, version := range node.Versions {
			include(version.CreatedAt)
		}
	}
	return earliest, latest
}

func firstTime(times ...time.Time) time.Time {
	for _, t := range times {
		if !t.IsZero() {
			return t
		}
	}
	return time.Time{}
}

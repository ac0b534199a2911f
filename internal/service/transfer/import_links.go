package transfer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// sessionLinks holds the import keys of a stored session's parent and of the session that it continues. Those may
// come later in the file, so the links are made once all of it is stored.
type sessionLinks struct {
	session           uuid.UUID
	parent, continues models.Text
}

func (p *plan) noteLinks(source *tree.Session, stored *thinking.SessionRecord) {
	keyOf := func(sourceID string) models.Text {
		if sourceID == "" {
			return ""
		}
		// The id may be a slice of the file's text, which would then stay in memory.
		return importKey(strings.Clone(sourceID))
	}
	if !p.dryRun && source.Parent+source.Continues != "" {
		p.newLinks = append(p.newLinks, sessionLinks{session: stored.ID, parent: keyOf(source.Parent), continues: keyOf(source.Continues)})
	}
}

const linkBatchSize = 1_000

func (r *importRun) linkSessions(ctx context.Context) error {
	var parents, continued []thinking.Link
	left := 0
	for batch := range slices.Chunk(r.links, linkBatchSize) {
		var keys []models.Text
		for _, links := range batch {
			keys = append(keys, links.parent, links.continues)
		}
		found, err := thinking.FindByKeys(ctx, r.db.Reads, r.scope, keys)
		if err != nil {
			return err
		}
		byKey := indexByKey(found, sessionExternalID)
		resolve := func(into *[]thinking.Link, session uuid.UUID, key models.Text) {
			if target := byKey[key]; target != nil {
				*into = append(*into, thinking.Link{From: session, To: target.ID})
			} else if key != "" {
				left++
			}
		}
		for _, links := range batch {
			resolve(&parents, links.session, links.parent)
			resolve(&continued, links.session, links.continues)
		}
	}
	store := func(links []thinking.Link, link func(context.Context, access.Scope, []thinking.Link) (int, error)) error {
		for batch := range slices.Chunk(links, linkBatchSize) {
			refused, err := link(ctx, r.scope, batch)
			if left += refused; err != nil {
				return err
			}
		}
		return nil
	}
	// Parents are linked from the top down. What is left in the end is a cycle, or too deep.
	for depth := 0; depth < r.limits.SessionDepth && len(parents) > 0; depth++ {
		var level []thinking.Link
		level, parents = topLevel(parents)
		if err := store(level, r.thinking.LinkParents); err != nil {
			return err
		}
	}
	err := store(continued, r.thinking.LinkContinued)
	if left += len(parents); left > 0 {
		r.report.skipped = append(r.report.skipped, fmt.Sprintf(
			"links between thinking sessions were skipped, because the other session is not here or cannot take that place: %d", left))
	}
	return err
}

// topLevel separates the links whose parent waits for no link of its own.
func topLevel(links []thinking.Link) (top, rest []thinking.Link) {
	waiting := make(map[uuid.UUID]bool, len(links))
	for _, link := range links {
		waiting[link.From] = true
	}
	for _, link := range links {
		if waiting[link.To] {
			rest = append(rest, link)
		} else {
			top = append(top, link)
		}
	}
	return top, rest
}

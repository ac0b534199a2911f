package models

import (
	"cmp"

	"github.com/google/uuid"
)

// ThoughtBranch is a line of thought beside a session's main line.
type ThoughtBranch struct {
	SessionID uuid.UUID
	Name      Text
	// FromNumber is the thought that the branch leaves from, or 0 if the main line had none yet.
	FromNumber int
}

// FromRef identifies the thought that the branch leaves from. It is the zero value if there is none.
func (b *ThoughtBranch) FromRef() ThoughtRef {
	if b.FromNumber == 0 {
		return ThoughtRef{}
	}
	return ThoughtRef{b.SessionID, b.FromNumber}
}

// BranchesOf lists a session's branches in the order in which they began. The thoughts must be in order, and may
// leave out those of the main line.
func BranchesOf(thoughts []*Thought) (branches []*ThoughtBranch) {
	begun := map[Text]bool{}
	latestOnMainLine, latestOnBranch := 0, 0
	for _, thought := range thoughts {
		if thought.Branch == nil {
			continue
		}
		// Numbers have no gaps, so any between two thoughts on branches are on the main line.
		if before := thought.ThoughtNumber - 1; before > latestOnBranch {
			latestOnMainLine = before
		}
		latestOnBranch = thought.ThoughtNumber
		if name := *thought.Branch; !begun[name] {
			begun[name] = true
			branches = append(branches, &ThoughtBranch{thought.SessionID, name, cmp.Or(Deref(thought.BranchFrom), latestOnMainLine)})
		}
	}
	return branches
}

package tree

import (
	"cmp"
	"fmt"
	"slices"
)

// Repair makes the conversation a valid tree, and adds a warning for each kind of change. It fixes
// dangling, duplicate and missing ids, cycles, missing fields and times, and an active path that
// ends on an inner node. The same input gives the same result, and a second call changes nothing.
// No step recurses, so a chain may be of any length.
func (c *Conversation) Repair() {
	r := repairer{Conversation: c, byID: make(map[string]*Node, len(c.Nodes)), parents: make(map[*Node]*Node, len(c.Nodes))}
	r.assignIDs()
	r.relinkOrphans()
	r.breakCycles()
	r.sortDepthFirst()
	r.fillFields()
	r.fillTimes()
	r.chooseLeaf()
	r.generateConversationID()
	r.warnOfProblems()
}

// repairer is the state of one call to Repair.
type repairer struct {
	*Conversation
	byID     map[string]*Node
	parents  map[*Node]*Node
	problems []problem
}

// problem is one kind of damage. It produces one warning, however often it occurs.
type problem struct {
	description, firstID string
	count                int
}

func (r *repairer) noteProblem(description, id string) {
	at := slices.IndexFunc(r.problems, func(p problem) bool { return p.description == description })
	if at < 0 {
		at, r.problems = len(r.problems), append(r.problems, problem{description: description, firstID: id})
	}
	r.problems[at].count++
}

func (r *repairer) warnOfProblems() {
	for _, p := range r.problems {
		others := ""
		if p.count > 1 {
			others = fmt.Sprintf(" (and %d more)", p.count-1)
		}
		r.Warnf("message %.80q%s %s", p.firstID, others, p.description)
	}
}

// chooseLeaf makes the active path end on a leaf. If the file names no node, it picks the newest
// leaf.
func (r *repairer) chooseLeaf() {
	leaf := r.byID[r.ActiveLeaf]
	switch {
	case len(r.Nodes) == 0:
		r.ActiveLeaf = ""
		return
	case leaf == nil:
		if r.ActiveLeaf != "" {
			r.Warnf("the active path ends on %.80q, which is missing; the newest branch was made active", r.ActiveLeaf)
		}
		leaf = r.newestLeaf()
	case len(leaf.Children) > 0:
		r.Warnf("the active path ends on %.80q, which has replies; it was followed to a leaf", r.ActiveLeaf)
		for len(leaf.Children) > 0 {
			leaf = r.byID[leaf.Children[len(leaf.Children)-1]]
		}
	}
	r.ActiveLeaf = leaf.SourceID
}

func (r *repairer) newestLeaf() *Node {
	var newest *Node
	for _, node := range r.Nodes {
		if len(node.Children) == 0 && (newest == nil || !node.CreatedAt.Before(newest.CreatedAt)) {
			newest = node
		}
	}
	return newest
}

// generateConversationID gives a conversation without an id one that stays the same as the
// conversation grows: a hash of its start, up to the first reply.
func (r *repairer) generateConversationID() {
	if r.SourceID != "" {
		return
	}
	opening := ""
	for _, node := range r.Nodes {
		if opening = digest(opening, node.SourceID, node.promptContentID()); node.isReply() {
			break
		}
	}
	var started int64
	if !r.CreatedAt.IsZero() {
		started = r.CreatedAt.Unix()
	}
	r.SourceID, r.HasGeneratedID = digest(cmp.Or(opening, string(r.Title)), fmt.Sprint(started), r.systemPrompt()), true
}

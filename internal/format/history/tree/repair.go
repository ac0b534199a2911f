package tree

import (
	"cmp"
	"fmt"
	"slices"
)

// Repair makes the conversation a sound tree, and warns of what it had to change:
// dangling, duplicate and missing ids, cycles, missing fields and times, and an
// active path that ends on an inner node. The same input gives the same result,
// and a second call changes nothing. No step recurses, so a chain may be any length.
func (c *Conversation) Repair() {
	r := repair{Conversation: c, byID: make(map[string]*Node, len(c.Nodes)), parents: make(map[*Node]*Node, len(c.Nodes))}
	r.identify()
	r.adopt()
	r.breakCycles()
	r.arrange()
	r.fillFields()
	r.fillTimes()
	r.chooseLeaf()
	r.nameConversation()
	r.report()
}

type repair struct {
	*Conversation
	byID    map[string]*Node
	parents map[*Node]*Node
	faults  []fault
}

// fault is one kind of damage. It makes one warning, however often it occurs.
type fault struct {
	what, firstID string
	count         int
}

func (r *repair) note(what, id string) {
	at := slices.IndexFunc(r.faults, func(f fault) bool { return f.what == what })
	if at < 0 {
		at, r.faults = len(r.faults), append(r.faults, fault{what: what, firstID: id})
	}
	r.faults[at].count++
}

func (r *repair) report() {
	for _, f := range r.faults {
		others := ""
		if f.count > 1 {
			others = fmt.Sprintf(" (and %d more)", f.count-1)
		}
		r.Warnf("message %.80q%s %s", f.firstID, others, f.what)
	}
}

// chooseLeaf ends the active path on a leaf. Where the source names no node, that is the newest.
func (r *repair) chooseLeaf() {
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

func (r *repair) newestLeaf() *Node {
	var newest *Node
	for _, node := range r.Nodes {
		if len(node.Children) == 0 && (newest == nil || !node.CreatedAt.Before(newest.CreatedAt)) {
			newest = node
		}
	}
	return newest
}

// nameConversation makes a missing id from what stays the same as a conversation
// grows: its start, up to the first reply.
func (r *repair) nameConversation() {
	if r.SourceID != "" {
		return
	}
	opening := ""
	for _, node := range r.Nodes {
		if opening = digest(opening, node.SourceID, node.spokenOpening()); node.isReply() {
			break
		}
	}
	var started int64
	if !r.CreatedAt.IsZero() {
		started = r.CreatedAt.Unix()
	}
	r.SourceID, r.Anonymous = digest(cmp.Or(opening, string(r.Title)), fmt.Sprint(started), r.prompt()), true
}

package tree

import "slices"

// assignIDs gives each node a unique id and links it to its parent. A reference to an id that
// several nodes share means the nearest of them that comes before the reference.
func (r *repairer) assignIDs() {
	names := make(IDSet, len(r.Nodes))
	latest := make(map[string]*Node, len(r.Nodes))
	var kept []*Node
	for _, node := range r.Nodes {
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
			r.noteProblem("has no id; one was made from its content", node.SourceID)
		}
		id := node.SourceID
		if earlier := latest[id]; earlier != nil && earlier.ContentID() == node.ContentID() {
			r.noteProblem("is in the file twice; the copy was left out", id)
			continue
		}
		if node.SourceID = names.Unique(id); node.SourceID != id {
			r.noteProblem("shares its id with another; it was given a new one", id)
		}
		r.parents[node] = latest[node.Parent]
		latest[id], r.byID[node.SourceID] = node, node
		kept = append(kept, node)
	}
	r.Nodes = kept
	for _, node := range kept {
		if r.parents[node] == nil {
			r.parents[node] = r.byID[node.Parent]
		}
	}
	if leaf := latest[r.ActiveLeaf]; leaf != nil {
		r.ActiveLeaf = leaf.SourceID
	}
}

// relinkOrphans uses the lists of children to find the parent of a node whose own link is missing.
func (r *repairer) relinkOrphans() {
	for _, node := range r.Nodes {
		for _, id := range node.Children {
			switch child := r.byID[id]; {
			case child == nil:
				r.noteProblem("is listed as a reply but is missing", id)
			case r.parents[child] == nil && child != node:
				r.parents[child] = node
				r.noteProblem("has lost its link to its parent; it was put under the message that lists it", id)
			}
		}
	}
	for _, node := range r.Nodes {
		if r.parents[node] == nil && node.Parent != "" {
			r.noteProblem("has a parent that is missing; it now starts a branch of its own", node.SourceID)
		}
	}
}

// breakCycles walks up from each node, and cuts the parent link where a walk returns to a node that
// it has visited.
func (r *repairer) breakCycles() {
	walkOf := make(map[*Node]int, len(r.Nodes))
	for i, node := range r.Nodes {
		walk := i + 1
		for node != nil && walkOf[node] == 0 {
			walkOf[node], node = walk, r.parents[node]
		}
		if node != nil && walkOf[node] == walk {
			r.parents[node] = nil
			r.noteProblem("is its own ancestor; it now starts a branch of its own", node.SourceID)
		}
	}
}

// sortDepthFirst puts the nodes in depth-first order, and rewrites their Parent and Children
// fields.
func (r *repairer) sortDepthFirst() {
	children := make(map[*Node][]*Node, len(r.Nodes))
	placed := make(map[*Node]bool, len(r.Nodes))
	place := func(parent, child *Node) {
		if child != nil && r.parents[child] == parent && !placed[child] {
			children[parent], placed[child] = append(children[parent], child), true
		}
	}
	for _, node := range r.Nodes {
		for _, id := range node.Children {
			place(node, r.byID[id])
		}
	}
	for _, node := range r.Nodes {
		place(r.parents[node], node)
		node.Parent, node.Children = "", nil
	}

	r.Nodes = r.Nodes[:0]
	stack := children[nil]
	slices.Reverse(stack)
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack, r.Nodes = stack[:len(stack)-1], append(r.Nodes, node)
		if parent := r.parents[node]; parent != nil {
			node.Parent, parent.Children = parent.SourceID, append(parent.Children, node.SourceID)
		}
		for _, child := range slices.Backward(children[node]) {
			stack = append(stack, child)
		}
	}
}

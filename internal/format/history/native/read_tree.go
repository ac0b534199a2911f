package native

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// fileTree is the state of reading the "nodes" object of a V2 file.
type fileTree struct {
	*tree.Conversation
	// ids lists the nodes in the file's order. position maps each id to its place in that order,
	// from 1.
	ids       []string
	position  map[string]int
	raw       map[string]gjson.Result
	reachable map[string]*tree.Node
	// byParent is built only if a node turns out to have no list of children.
	byParent map[string][]string
}

// readTree reads the nodes that can be reached from the root through "children". Files keep deleted
// nodes with their "parent" link, so following that link would bring them back.
func readTree(c *tree.Conversation, file object) {
	t := &fileTree{Conversation: c, position: map[string]int{}, raw: map[string]gjson.Result{}, reachable: map[string]*tree.Node{}}
	for key, value := range file["nodes"].ForEach {
		switch id := key.Str; {
		case t.position[id] != 0:
			c.Warnf("two nodes have the id %.60q; the first is kept", id)
		case !value.IsObject() || id == "":
			c.Warnf("the node %.60q cannot be read, and is left out", id)
		default:
			t.ids = append(t.ids, id)
			t.position[id], t.raw[id] = len(t.ids), value
		}
	}
	worldLine := listOf(file["worldLine"])
	roots, syntheticRoots := t.roots(file["rootId"], worldLine), 0
	if len(roots) == 1 && t.raw[roots[0]].Get(extensionKey+".joinsRoots").Bool() {
		syntheticRoot := roots[0]
		roots, syntheticRoots = t.childrenOf(syntheticRoot, t.raw[syntheticRoot].Get("children")), 1
		delete(t.raw, syntheticRoot)
	}
	t.walk(roots)
	if left := len(t.ids) - len(c.Nodes) - syntheticRoots; left > 0 {
		c.Warnf("%d of the file's nodes had been deleted from its tree, and stay deleted", left)
	}
	t.followWorldLine(worldLine)
	t.readBookmarks(file["bookmarks"])
}

func (t *fileTree) roots(rootID gjson.Result, worldLine []gjson.Result) []string {
	switch root := idOf(rootID); {
	case t.position[root] != 0:
		return []string{root}
	case len(t.ids) == 0, rootID.Raw == "null" && len(worldLine) == 0:
		return nil
	case len(worldLine) > 0 && t.position[idOf(worldLine[0])] != 0:
		t.Warnf("rootId names no node; the start of the worldLine is used as the root")
		return []string{idOf(worldLine[0])}
	}
	t.Warnf("rootId names no node; the nodes without a parent are used as roots")
	roots := slices.DeleteFunc(slices.Clone(t.ids), func(id string) bool { return t.position[idOf(t.raw[id].Get("parent"))] != 0 })
	if len(roots) == 0 {
		return t.ids[:1]
	}
	return roots
}

func (t *fileTree) childrenOf(id string, listed gjson.Result) []string {
	if listed.IsArray() {
		var children []string
		for _, child := range listed.Array() {
			children = append(children, idOf(child))
		}
		return children
	}
	if t.byParent == nil {
		t.Warnf("the node %.60q has no list of children; parent links are used for nodes without one", id)
		t.byParent = map[string][]string{}
		for _, child := range t.ids {
			parent := idOf(t.raw[child].Get("parent"))
			t.byParent[parent] = append(t.byParent[parent], child)
		}
	}
	return t.byParent[id]
}

// walk reads the nodes depth first. It does not recurse, because a chain can be very long.
func (t *fileTree) walk(roots []string) {
	type link struct{ parent, id string }
	var pending []link
	push := func(parent string, children []string) {
		for _, id := range slices.Backward(children) {
			pending = append(pending, link{parent, id})
		}
	}
	push("", roots)
	parentsFirst := true
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case !t.raw[next.id].Exists():
			t.Warnf("the node %.60q lists the child %.60q, which is not in the file", next.parent, next.id)
		case t.reachable[next.id] != nil:
			t.Warnf("the node %.60q is reached twice; the link from %.60q is left out", next.id, next.parent)
		default:
			source := objectOf(t.raw[next.id])
			node := t.readNode(next.id, source)
			node.Parent, node.Sequence = next.parent, t.position[next.id]
			parentsFirst = parentsFirst && node.Sequence > t.position[next.parent]
			t.reachable[next.id], t.Nodes = node, append(t.Nodes, node)
			push(next.id, t.childrenOf(next.id, source["children"]))
		}
	}
	if !parentsFirst {
		for _, node := range t.Nodes {
			node.Sequence = 0
		}
	}
}

func (t *fileTree) readNode(id string, source object) *tree.Node {
	node := newNode(id, source)
	if node.Kind == models.NodeSeparator {
		return node
	}
	node.Role = roleOf(source["role"])
	if versions := source["versions"]; versions.IsObject() {
		for key, value := range versions.ForEach {
			payload := objectOf(value)
			message := objectOf(payload["message"])
			if node.Role == "" {
				node.Role = roleOf(message["role"])
			}
			node.Versions = append(node.Versions, readVersion(t.Conversation, key.Str, payload, message))
		}
	}
	chooseCurrent(t.Conversation, node, idOf(source["currentVersionId"]))
	return node
}

func chooseCurrent(c *tree.Conversation, node *tree.Node, id string) {
	node.Current = slices.IndexFunc(node.Versions, func(v *tree.Version) bool { return v.SourceID == id })
	if node.Current < 0 && id != "" && len(node.Versions) > 0 {
		c.Warnf("the node %.60q has no version %.60q; its first is made current", node.SourceID, id)
	}
	node.Current = max(node.Current, 0)
}

// followWorldLine makes the last node of the worldLine that is in the tree the active leaf.
func (t *fileTree) followWorldLine(worldLine []gjson.Result) {
	for i, id := range slices.Backward(worldLine) {
		if t.reachable[idOf(id)] != nil {
			t.ActiveLeaf = idOf(id)
			return
		}
		if i == len(worldLine)-1 && len(t.Nodes) > 0 {
			t.Warnf("the worldLine ends at %.60q, which is not in the tree", idOf(id))
		}
	}
}

// readBookmarks reads a list of ids, or an object that maps ids to labels. It drops the bookmarks
// of deleted nodes.
func (t *fileTree) readBookmarks(bookmarks gjson.Result) {
	if !bookmarks.IsArray() && !bookmarks.IsObject() {
		return
	}
	order, listed := 0, bookmarks.IsArray()
	for key, value := range bookmarks.ForEach {
		id, label := key.Str, textOf(value)
		if listed {
			id, label = idOf(value), nil
		}
		node := t.reachable[id]
		if node == nil && t.position[id] == 0 {
			t.Warnf("the bookmark of %.60q names no node, and is left out", id)
		}
		if node == nil || node.Bookmark != nil {
			continue
		}
		extension := objectOf(t.raw[id].Get(extensionKey))
		if models.Deref(label) == "" && !extension["emptyLabel"].Bool() {
			label = nil
		}
		order++
		node.Bookmark = &tree.Bookmark{Label: label, Order: order, CreatedAt: timeOf(extension["bookmarked"])}
	}
}

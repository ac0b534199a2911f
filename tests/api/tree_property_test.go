package api_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// Pass -rapid.seed=0 for a fresh seed, and -rapid.checks for a longer run.
func init() {
	for name, value := range map[string]string{"rapid.seed": "2026", "rapid.checks": "10", "rapid.steps": "30", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// modelNode is a node of the simple model that the server's tree is compared with. The model has an
// extra root node, which stands for "no parent".
type modelNode struct {
	id       string
	parent   *modelNode
	children []*modelNode
	// lastActive is the last step after which the node was on the worldLine.
	lastActive int
	versions   []string
	current    string
	bookmarked bool
}

func (n *modelNode) descendants() []*modelNode {
	var all []*modelNode
	for _, child := range n.children {
		all = append(append(all, child), child.descendants()...)
	}
	return all
}

func (n *modelNode) path() []*modelNode {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.path(), n)
}

func (n *modelNode) lastActiveLeaf() *modelNode {
	if len(n.children) == 0 {
		return n
	}
	return slices.MaxFunc(n.children, func(a, b *modelNode) int { return a.lastActive - b.lastActive }).lastActiveLeaf()
}

func idsOf(nodes []*modelNode) []string {
	ids := []string{}
	for _, node := range nodes {
		ids = append(ids, node.id)
	}
	return ids
}

// treeMachine is a rapid state machine. Each exported method but Check applies one operation to
// both the server and the model.
type treeMachine struct {
	ada          *apitest.Client
	conversation string
	root, leaf   *modelNode
	step         int
}

func (m *treeMachine) pick(t *rapid.T) *modelNode {
	if len(m.root.children) == 0 {
		m.Append(t)
	}
	all := m.root.descendants()
	return all[rapid.IntRange(0, len(all)-1).Draw(t, "node")]
}

func (m *treeMachine) moveTo(leaf *modelNode) {
	m.leaf = leaf
	m.step++
	for _, node := range leaf.path() {
		node.lastActive = m.step
	}
}

func (m *treeMachine) add(parent *modelNode, id string) {
	node := &modelNode{id: id, parent: parent, versions: strs(readNode(m.ada, id, "versions { id }").Get("versions.#.id"))}
	if len(node.versions) > 0 {
		node.current = node.versions[0]
	}
	parent.children = append(parent.children, node)
	m.moveTo(node)
}

func (m *treeMachine) Append(*rapid.T) {
	m.add(m.leaf, m.ada.AppendMessage(m.conversation, "USER", "x"))
}

func (m *treeMachine) Separate(*rapid.T) {
	m.add(m.leaf, m.ada.Must(appendSeparator, input(V{"conversationId": m.conversation})).Get("id").String())
}

func (m *treeMachine) Branch(t *rapid.T) {
	parent := m.pick(t)
	m.add(parent, m.ada.CreateBranch(m.conversation, parent.id, "x"))
}

func (m *treeMachine) BranchBeside(t *rapid.T) {
	parent := m.pick(t).parent
	if parent == m.root {
		m.add(parent, m.ada.CreateBranch(m.conversation, nil, "x"))
	} else {
		m.add(parent, m.ada.CreateBranch(m.conversation, parent.id, "x"))
	}
}

func (m *treeMachine) Switch(t *rapid.T) {
	node := m.pick(t)
	preview := readConversation(m.ada, m.conversation, `messages(first: 1000, through: "`+node.id+`") { nodes { id } }`)
	m.ada.Must(apitest.SwitchWorldLine, V{"id": node.id})
	m.moveTo(node.lastActiveLeaf())
	require.Equal(t, idsOf(m.leaf.path()), strs(preview.Get("messages.nodes.#.id")))
}

func (m *treeMachine) Delete(t *rapid.T) {
	node, subtree := m.pick(t), rapid.IntRange(0, 3).Draw(t, "subtree") == 3
	deleted := m.ada.Must(deleteNode, V{"id": node.id, "subtree": subtree})
	gone, promoted := []*modelNode{node}, node.children
	if subtree {
		gone, promoted = append(gone, node.descendants()...), nil
	}
	require.ElementsMatch(t, idsOf(gone), strs(deleted.Get("deletedNodeIds")))
	place := slices.Index(node.parent.children, node)
	node.parent.children = slices.Replace(node.parent.children, place, place+1, promoted...)
	for _, child := range promoted {
		child.parent = node.parent
	}
	if slices.Contains(gone, m.leaf) {
		m.moveTo(node.parent.lastActiveLeaf())
	}
}

func (m *treeMachine) Reword(t *rapid.T) {
	node := m.pick(t)
	request := input(V{"nodeId": node.id, "message": V{"content": "y"}})
	if len(node.versions) == 0 {
		m.ada.Fails("BAD_INPUT", addVersion, request)
		return
	}
	node.versions = append(node.versions, m.ada.Must(addVersion, request).Get("id").String())
	node.current = node.versions[rapid.IntRange(0, len(node.versions)-1).Draw(t, "version")]
	m.ada.Must(switchVersion, V{"id": node.current})
}

func (m *treeMachine) Bookmark(t *rapid.T) {
	node := m.pick(t)
	m.ada.Must(map[bool]string{false: setBookmark, true: removeBookmark}[node.bookmarked], V{"id": node.id})
	node.bookmarked = !node.bookmarked
}

func (m *treeMachine) Check(t *rapid.T) {
	got := readConversation(m.ada, m.conversation, `worldLine leaf { id } roots { id } leaves(first: 1000) { nodes { id } } bookmarks { node { id } }
		messages(last: 1000) { totalCount nodes { id } }
		nodes { nodes { id parentId depth onWorldLine siblingIds children { id } versions { id } currentVersion { id } } }`)
	path := idsOf(m.leaf.path())
	require.Empty(t, m.leaf.children, "the worldLine ends at a leaf")
	require.Equal(t, path, strs(got.Get("worldLine")))
	require.Equal(t, path, strs(got.Get("messages.nodes.#.id")))
	require.EqualValues(t, len(path), got.Get("messages.totalCount").Int())
	require.Equal(t, m.leaf.id, got.Get("leaf.id").String())
	require.Equal(t, idsOf(m.root.children), strs(got.Get("roots.#.id")))

	all, listed := m.root.descendants(), strs(got.Get("nodes.nodes.#.id"))
	require.ElementsMatch(t, idsOf(all), listed, "every node hangs from a root")
	nodes := got.Get("nodes.nodes").Array()
	var leaves, bookmarked []*modelNode
	for _, want := range all {
		place := slices.Index(listed, want.id)
		node := nodes[place]
		require.Less(t, slices.Index(listed, want.parent.id), place)
		require.Equal(t, want.parent.id, node.Get("parentId").String())
		require.EqualValues(t, len(want.path())-1, node.Get("depth").Int())
		require.Equal(t, slices.Contains(path, want.id), node.Get("onWorldLine").Bool())
		require.Equal(t, idsOf(want.children), strs(node.Get("children.#.id")))
		require.Equal(t, idsOf(want.parent.children), strs(node.Get("siblingIds")))
		require.Equal(t, want.versions, strs(node.Get("versions.#.id")))
		require.Equal(t, want.current, node.Get("currentVersion.id").String())
		if len(want.children) == 0 {
			leaves = append(leaves, want)
		}
		if want.bookmarked {
			bookmarked = append(bookmarked, want)
		}
	}
	require.ElementsMatch(t, idsOf(leaves), strs(got.Get("leaves.nodes.#.id")))
	require.ElementsMatch(t, idsOf(bookmarked), strs(got.Get("bookmarks.#.node.id")))
}

func TestRandomTreeOperationsMatchAModel(t *testing.T) {
	_, ada := setup(t)
	rapid.Check(t, func(t *rapid.T) {
		root := &modelNode{}
		machine := &treeMachine{ada: ada.WithT(t), conversation: ada.WithT(t).NewConversation(), root: root, leaf: root}
		t.Repeat(rapid.StateMachineActions(machine))
	})
}

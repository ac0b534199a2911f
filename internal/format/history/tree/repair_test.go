package tree_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func node(id, parent, text string, children ...string) *tree.Node {
	return &tree.Node{
		SourceID: id, Parent: parent, Children: children, Role: models.RoleUser,
		Versions: []*tree.Version{{Parts: models.Parts{{Kind: models.PartText, Text: models.Text(text)}}}},
	}
}

// shape lists the nodes as parent>id, and then the active leaf.
func shape(c *tree.Conversation) string {
	var links []string
	for _, n := range c.Nodes {
		links = append(links, n.Parent+">"+n.SourceID)
	}
	return strings.Join(links, " ") + " *" + c.ActiveLeaf
}

func TestRepair(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		nodes               []*tree.Node
		leaf, want, warning string
	}{
		"sound, in any order": {
			nodes: []*tree.Node{node("b", "a", ""), node("c", "a", ""), node("d", "c", ""), node("a", "", "", "c")}, leaf: "d", want: ">a a>c c>d a>b *d",
		},
		"a missing parent":     {nodes: []*tree.Node{node("a", "", ""), node("b", "x", ""), node("c", "x", "")}, want: ">a >b >c *c", warning: `"b" (and 1 more) has a parent that is missing`},
		"a missing child":      {nodes: []*tree.Node{node("a", "", "", "x")}, want: ">a *a", warning: `"x" is listed as a reply`},
		"a lost link":          {nodes: []*tree.Node{node("a", "", "", "b"), node("b", "x", "")}, want: ">a a>b *b", warning: "lost its link"},
		"a cycle":              {nodes: []*tree.Node{node("a", "b", ""), node("b", "a", ""), node("c", "b", "")}, want: ">a a>b b>c *c", warning: "its own ancestor"},
		"its own parent":       {nodes: []*tree.Node{node("a", "a", "")}, want: ">a *a", warning: "its own ancestor"},
		"a copy":               {nodes: []*tree.Node{node("a", "", "x"), node("a", "", "x")}, want: ">a *a", warning: "twice"},
		"a shared id":          {nodes: []*tree.Node{node("a", "", "x"), node("a", "a", "y"), node("b", "a", "")}, leaf: "b", want: ">a a>a~2 a~2>b *b", warning: "shares its id"},
		"an inner active node": {nodes: []*tree.Node{node("a", "", ""), node("b", "a", ""), node("c", "a", "")}, leaf: "a", want: ">a a>b a>c *c", warning: "followed to a leaf"},
		"a missing leaf":       {nodes: []*tree.Node{node("a", "", "")}, leaf: "x", want: ">a *a", warning: "which is missing"},
		"no versions":          {nodes: []*tree.Node{{SourceID: "a", Role: models.RoleUser}}, want: ">a *a", warning: "no content"},
		"nothing":              {leaf: "x", want: " *"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := &tree.Conversation{Nodes: test.nodes, ActiveLeaf: test.leaf}
			c.Repair()
			require.Equal(t, test.want, shape(c))
			if test.warning == "" {
				require.Empty(t, c.Warnings)
				return
			}
			require.Len(t, c.Warnings, 1)
			require.Contains(t, c.Warnings[0], test.warning)
		})
	}
}

func TestMissingTimesAreCopiedFromNearbyNodes(t *testing.T) {
	t.Parallel()
	early, late := time.Unix(1000, 0), time.Unix(2000, 0)
	c := &tree.Conversation{Nodes: []*tree.Node{node("a", "", ""), node("b", "a", ""), node("c", "b", ""), node("d", "c", "")}}
	c.Nodes[1].Versions[0].CreatedAt, c.Nodes[3].CreatedAt = late, early
	c.Repair()
	require.Equal(t, []time.Time{early, late}, []time.Time{c.CreatedAt, c.UpdatedAt})
	for i, want := range []time.Time{early, late, late, early} {
		require.Equal(t, want, c.Nodes[i].CreatedAt)
		require.Equal(t, want, c.Nodes[i].Versions[0].CreatedAt)
	}
	require.Len(t, c.Warnings, 1)
}

func TestALongChainListedBackwards(t *testing.T) {
	t.Parallel()
	const length = 50_000
	c := &tree.Conversation{}
	for i := length - 1; i >= 0; i-- {
		c.Nodes = append(c.Nodes, node(strconv.Itoa(i), strconv.Itoa(i-1), ""))
	}
	c.Repair()
	require.Equal(t, "0", c.Nodes[0].SourceID)
	require.Equal(t, "49999", c.ActiveLeaf)
}

func randomDamagedTree(seed uint64) *tree.Conversation {
	random := rand.New(rand.NewPCG(seed, 0))
	id := func() string { return []string{"", "a", "b", "c", "d", "e", "a~2"}[random.IntN(7)] }
	c := &tree.Conversation{ActiveLeaf: id()}
	for i := range 1 + random.IntN(10) {
		c.Nodes = append(c.Nodes, node(id(), id(), strconv.Itoa(i), id(), id()))
	}
	return c
}

func TestRepairMakesAnyDamagedTreeValidAndLosesNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(1000) {
		c, twice := randomDamagedTree(seed), randomDamagedTree(seed)
		given := len(c.Nodes)
		c.Repair()
		twice.Repair()
		twice.Repair()
		require.Equal(t, c, twice, "seed %d", seed)
		require.Len(t, c.Nodes, given, "seed %d", seed)

		seen := map[string]*tree.Node{}
		for _, n := range c.Nodes {
			require.NotContains(t, seen, n.SourceID, "seed %d", seed)
			if n.Parent != "" {
				require.Contains(t, seen[n.Parent].Children, n.SourceID, "seed %d", seed)
			}
			seen[n.SourceID] = n
		}
		require.Empty(t, seen[c.ActiveLeaf].Children, "seed %d", seed)
	}
}

package foreign

import (
	"slices"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// reasoningTool is the author under which ChatGPT exports the reasoning of its o1 models.
const reasoningTool = "a8km123"

// absorbPreambles joins two kinds of message to the reply below them: an empty reply, which ChatGPT
// did not show, and an o1 model's reasoning. The reply keeps its own id, which earlier imports stored.
func absorbPreambles(c *tree.Conversation) {
	children := map[string][]*tree.Node{}
	absorbed := map[*tree.Node]bool{}
	// Going backwards visits each node after everything below it, and collects children in reverse.
	for _, node := range slices.Backward(c.Nodes) {
		below := children[node.SourceID]
		if !isPreamble(node, below) {
			children[node.Parent] = append(children[node.Parent], node)
			continue
		}
		absorb(below[len(below)-1], node)
		for _, child := range below {
			child.Parent = node.Parent
		}
		children[node.Parent], absorbed[node] = append(children[node.Parent], below...), true
		if c.ActiveLeaf == node.SourceID {
			c.ActiveLeaf = below[0].SourceID
		}
	}
	c.Nodes = slices.DeleteFunc(c.Nodes, func(node *tree.Node) bool { return absorbed[node] })
	for _, node := range c.Nodes {
		if isReasoningTool(node) {
			node.Role, node.Versions[0].Author = models.RoleAssistant, nil
		}
	}
}

func isReasoningTool(node *tree.Node) bool {
	return node.Role == models.RoleTool && models.Deref(node.Versions[0].Author) == reasoningTool
}

func isReply(node *tree.Node) bool { return node.Role == models.RoleAssistant || isReasoningTool(node) }

// isPreamble reports whether the node only leads to the replies below it. A node with content is
// joined only to a single reply that is shown.
func isPreamble(node *tree.Node, below []*tree.Node) bool {
	if !isReply(node) || len(below) == 0 || slices.ContainsFunc(below, func(child *tree.Node) bool { return !isReply(child) }) {
		return false
	}
	version := node.Versions[0]
	return len(version.Parts) == 0 || len(below) == 1 && !below[0].Hidden && (isReasoningTool(node) || version.IsEmpty())
}

func absorb(reply, preamble *tree.Node) {
	into, from := reply.Versions[0], preamble.Versions[0]
	reply.Absorbed = append(reply.Absorbed, tree.AbsorbedNode{FormerID: preamble.SourceID, HasContent: !from.IsEmpty()})
	reply.Absorbed = append(reply.Absorbed, preamble.Absorbed...)
	if len(from.Parts) == 0 {
		return
	}
	if into.FormerParts == nil {
		into.FormerParts = new(into.Parts)
	}
	into.Parts, into.Unknown = slices.Concat(from.Parts, into.Parts), append(into.Unknown, from.Unknown...)
}

package foreign

import (
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

var chatGPT = &Format{
	Name: "ChatGPT",
	Detect: func(f tree.Fields) bool {
		return f.Has("mapping") && (f.Has("current_node") || f.Has("create_time") || f.Has("conversation_id") ||
			fields(f).get("mapping").Get("*.message").Exists())
	},
	Resembles: func(f tree.Fields) bool { return f.Has("title") && (f.Has("id") || f.Has("conversation_id")) },
	read:      readChatGPT,
}

// readChatGPT repairs the source's own tree first, in which one reply spans many nodes, and then joins them.
func readChatGPT(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: str(f.get("conversation_id"), f.get("id")), Title: label(f.get("title")),
		Pinned:    f.get("is_starred").Bool() || !when(f.get("pinned_time")).IsZero(),
		Archived:  f.get("is_archived").Bool(),
		Metadata:  f.pick("gizmo_id", "gizmo_type", "conversation_template_id").json(),
		CreatedAt: when(f.get("create_time")), UpdatedAt: when(f.get("update_time")), ActiveLeaf: str(f.get("current_node")),
	}
	pieces := map[*tree.Node]*piece{}
	for id, item := range keyed(f.get("mapping")) {
		node := &tree.Node{SourceID: id, Parent: str(item.Get("parent")), Children: ids(item.Get("children")), Kind: models.NodeSeparator}
		if source := item.Get("message"); source.IsObject() {
			p := readPiece(source)
			pieces[node] = p
			node.Kind, node.Role, node.Hidden, node.CreatedAt = models.NodeMessage, p.role, p.hidden, when(source.Get("create_time"))
			// Repair tells a copy of a node from another with the same id by this.
			node.Versions = []*tree.Version{{SourceID: "1", Parts: models.Parts{{Kind: models.PartText, Text: models.Text(p.content.Raw)}}}}
		}
		c.Nodes = append(c.Nodes, node)
	}
	sortByAge(c.Nodes)
	givenID := c.SourceID
	c.Repair()
	c.SourceID, c.Anonymous = givenID, false
	joinPieces(c, pieces, label(f.get("default_model_slug")))
	return c
}

// reply is a message that may go on in the next node.
type reply struct {
	*message
	last *piece
}

// joinPieces drops the nodes without a message, and makes one message of each
// run of a reply's pieces that has no fork in it. It has its first piece's id.
func joinPieces(c *tree.Conversation, pieces map[*tree.Node]*piece, defaultModel models.Text) {
	// Both maps are by the id of a node of the source.
	becomes := make(map[string]string, len(c.Nodes))
	open := map[string]reply{}
	var messages []*message
	for _, node := range c.Nodes {
		p := pieces[node]
		delete(pieces, node)
		node.Versions = nil
		if p == nil {
			becomes[node.SourceID] = becomes[node.Parent]
			continue
		}
		p.role = node.Role
		run, ok := open[node.Parent]
		delete(open, node.Parent)
		if !ok || !run.takes(p) {
			run.message = newMessage(node.SourceID, becomes[node.Parent], p.role, node.CreatedAt)
			run.node.Hidden = p.hidden
			messages = append(messages, run.message)
		}
		run.addPiece(node.SourceID, p)
		run.node.Hidden = run.node.Hidden && p.hidden
		becomes[node.SourceID] = run.node.SourceID
		if run.node.Role == models.RoleAssistant && len(node.Children) == 1 && !p.endsReply() && !run.standsApart() {
			open[node.SourceID] = reply{message: run.message, last: p}
		}
	}
	c.Nodes, c.ActiveLeaf = nil, becomes[c.ActiveLeaf]
	for _, m := range messages {
		if m.node.Role == models.RoleAssistant {
			m.Author = cmp.Or(m.Author, orNil(defaultModel))
		}
		c.Nodes = append(c.Nodes, m.finish())
	}
}

// standsApart holds for a hidden message that calls no tool. It is no step of a reply, and retries fork below it.
func (r reply) standsApart() bool { return r.node.Hidden && len(r.calls) == 0 }

func (r reply) takes(p *piece) bool {
	switch p.role {
	case models.RoleTool:
		return len(r.calls) > 0
	case models.RoleAssistant:
		return !r.last.isAnswer() || !p.isAnswer() || r.last.endTurn == gjson.False
	case models.RoleSystem:
		return !r.last.isAnswer()
	default:
		return false
	}
}

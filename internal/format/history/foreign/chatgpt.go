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

var (
	chatGPTConversationShape = shapeOf(`id conversation_id title create_time update_time mapping current_node default_model_slug is_starred
		is_archived pinned_time safe_urls blocked_urls plugin_ids disabled_tool_ids moderation_results conversation_origin voice async_status
		memory_scope context_scopes sugar_item_id owner`)
	mappingNodeShape = shapeOf("id message parent children")
)

// readChatGPT reads a conversation of a ChatGPT export. In that format one reply can span many
// nodes, so it first repairs the tree as exported and then merges the nodes of each reply.
func readChatGPT(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: firstString(f.get("conversation_id"), f.get("id")), Title: firstLabel(f.get("title")),
		Pinned:    f.get("is_starred").Bool() || !firstTime(f.get("pinned_time")).IsZero(),
		Archived:  f.get("is_archived").Bool(),
		Metadata:  f.pick("gizmo_id", "gizmo_type", "conversation_template_id").keepOthers(f, chatGPTConversationShape).json(),
		CreatedAt: firstTime(f.get("create_time")), UpdatedAt: firstTime(f.get("update_time")), ActiveLeaf: firstString(f.get("current_node")),
	}
	sources := map[*tree.Node]*chatGPTMessage{}
	readMapping(c, f.get("mapping"), func(node *tree.Node, item, source gjson.Result) {
		src := readChatGPTMessage(source)
		src.item, sources[node] = item, src
		node.Role, node.Hidden, node.CreatedAt = src.role, src.hidden, firstTime(source.Get("create_time"))
		// The raw content lets Repair tell a duplicate of a node from a different node with the
		// same id.
		node.Versions = []*tree.Version{{SourceID: "1", Parts: models.Parts{{Kind: models.PartText, Text: models.Text(src.content.Raw)}}}}
	})
	mergeReplyNodes(c, sources, firstLabel(f.get("default_model_slug")))
	absorbPreambles(c)
	return c
}

// readMapping reads and repairs a tree whose nodes each may hold a message, and calls read for those
// that do. The others become separators, which the caller must drop.
func readMapping(c *tree.Conversation, mapping gjson.Result, read func(node *tree.Node, item, source gjson.Result)) {
	warnOfNonMessages(c, mapping)
	unreadable := 0
	for id, item := range objectsByID(mapping) {
		node := &tree.Node{SourceID: id, Parent: firstString(item.Get("parent")), Children: idList(item.Get("children")), Kind: models.NodeSeparator}
		if source := item.Get("message"); source.IsObject() {
			node.Kind = models.NodeMessage
			read(node, item, source)
		} else if !isEmpty(source) || mappingNodeShape.hasOthers(item) {
			unreadable++
		}
		c.Nodes = append(c.Nodes, node)
	}
	warnOfSkippedItems(c, unreadable)
	sortByAge(c.Nodes)
	givenID := c.SourceID
	c.Repair()
	c.SourceID, c.HasGeneratedID = givenID, false
}

// openReply is an assistant's message that the next node may continue.
type openReply struct {
	*message
	last *chatGPTMessage
}

// mergeReplyNodes drops the nodes without a message, and merges each unbranched run of a reply's
// nodes into one message. The merged message has the id of its first node.
func mergeReplyNodes(c *tree.Conversation, sources map[*tree.Node]*chatGPTMessage, defaultModel models.Text) {
	// Both maps are keyed by the id of a node in the export.
	mergedInto := make(map[string]string, len(c.Nodes))
	openReplies := map[string]openReply{}
	var messages []*message
	for _, node := range c.Nodes {
		src := sources[node]
		delete(sources, node)
		node.Versions = nil
		if src == nil {
			mergedInto[node.SourceID] = mergedInto[node.Parent]
			continue
		}
		src.role = node.Role
		run, ok := openReplies[node.Parent]
		delete(openReplies, node.Parent)
		if !ok || !run.continuesWith(src) {
			run.message = newMessage(node.SourceID, mergedInto[node.Parent], src.role, node.CreatedAt)
			run.node.Hidden = src.hidden
			messages = append(messages, run.message)
		}
		run.addChatGPTMessage(node.SourceID, src)
		run.node.Hidden = run.node.Hidden && src.hidden && !src.report.Exists()
		mergedInto[node.SourceID] = run.node.SourceID
		if run.node.Role == models.RoleAssistant && len(node.Children) == 1 && !src.endsReply() && !run.isStandalone() {
			openReplies[node.SourceID] = openReply{message: run.message, last: src}
		}
	}
	c.Nodes, c.ActiveLeaf = nil, mergedInto[c.ActiveLeaf]
	for _, m := range messages {
		if m.node.Role == models.RoleAssistant {
			m.Author = cmp.Or(m.Author, models.NilIfEmpty(defaultModel))
		}
		c.Nodes = append(c.Nodes, m.finish())
	}
}

// isStandalone reports whether the message is hidden and calls no tool. Such a message is not a
// step of a reply, and regenerated replies branch off below it.
func (r openReply) isStandalone() bool { return r.node.Hidden && len(r.calls) == 0 }

// continuesWith reports whether src is a further step of this reply.
func (r openReply) continuesWith(src *chatGPTMessage) bool {
	switch src.role {
	case models.RoleTool:
		return len(r.calls) > 0
	case models.RoleAssistant:
		return !r.last.isAnswer() || !src.isAnswer() || r.last.endTurn == gjson.False
	case models.RoleSystem:
		return !r.last.isAnswer()
	default:
		return false
	}
}

package foreign

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

var openWebUI = &Format{
	Name: "Open WebUI",
	Detect: func(f tree.Fields) bool {
		chat := fields(f).get("chat")
		return chat.Get("history").IsObject() || chat.Get("messages").IsArray() || fields(f).get("history").Get("messages").Exists()
	},
	Resembles: func(f tree.Fields) bool { return f.Has("id", "chat") },
	read:      readOpenWebUI,
}

var (
	// The wrapper and the chat share one shape, because older files have no wrapper.
	openWebUIChatShape = shapeOf(`id user_id title chat history messages meta tags params system timestamp created_at updated_at share_id
		currentId branchPointMessageId current_message_id files`)
	openWebUIMessageShape = shapeOf(`id parentId childrenIds role content originalContent output merged files sources citations model modelName
		models timestamp usage info error annotation lastSentence feedbackId selectedModelId`).withExtra("userContext statusHistory followUps embeds code_executions")
	openWebUIFileShape = shapeOf("name url file").withExtra("content docs description").open()
	outputItemShape    = shapeOf("content summary name arguments output").open()
)

// readOpenWebUI reads a chat from its wrapper object. In older files the chat has no wrapper.
func readOpenWebUI(wrapper fields) *tree.Conversation {
	chat := wrapper
	if wrapper.get("chat").IsObject() {
		chat = fields(FieldsOf(wrapper["chat"]))
	}
	history := fields(FieldsOf(chat["history"]))
	meta := wrapper.pick("folder_id", "summary")
	meta.set("models", chat.get("models"))
	meta.keepOthers(wrapper, openWebUIChatShape).keepOthers(chat, openWebUIChatShape)
	c := &tree.Conversation{
		SourceID: firstString(wrapper.get("id"), chat.get("id")), Title: firstLabel(wrapper.get("title"), chat.get("title")),
		SystemPrompt: models.NilIfEmpty(firstText(chat.get("params").Get("system"), chat.get("system"))),
		Tags:         openWebUITags(wrapper.get("meta").Get("tags"), chat.get("tags")),
		Pinned:       wrapper.get("pinned").Bool(), Archived: wrapper.get("archived").Bool(), Metadata: meta.json(),
		CreatedAt: firstTime(wrapper.get("created_at"), chat.get("timestamp")), UpdatedAt: firstTime(wrapper.get("updated_at")),
	}
	for id, item := range objectsByID(history.get("messages")) {
		c.Nodes = append(c.Nodes, readOpenWebUIMessage(id, firstString(item.Get("parentId")), item))
	}
	sortByAge(c.Nodes)
	if len(c.Nodes) == 0 {
		c.Nodes = readOpenWebUIPath(chat.get("messages"))
		warnOfNonMessages(c, chat.get("messages"))
	}
	warnOfNonMessages(c, history.get("messages"))
	warnOfOpenWebUILeftovers(c, chat)
	c.ActiveLeaf = openWebUILeaf(c, history.get("currentId"), chat.get("currentId"), chat.get("branchPointMessageId"),
		wrapper.get("current_message_id"), chat.get("messages").Get("@reverse.0.id"))
	return c
}

// warnOfOpenWebUILeftovers counts what is only in the chat's lists of messages and files, which
// normally repeat what its tree holds.
func warnOfOpenWebUILeftovers(c *tree.Conversation, chat fields) {
	messageIDs, fileNames := map[string]bool{"": true}, map[models.Text]bool{}
	for _, node := range c.Nodes {
		messageIDs[node.SourceID] = true
		for _, part := range node.Versions[node.Current].Parts {
			if part.Kind == models.PartAttachment {
				fileNames[models.Deref(part.Filename)] = true
			}
		}
	}
	var messages, files int
	for id := range objectsByID(chat.get("messages")) {
		if !messageIDs[id] {
			messages++
		}
	}
	for file := range elements(chat.get("files")) {
		if !fileNames[openWebUIFileName(file)] {
			files++
		}
	}
	if messages > 0 {
		c.Warnf(`messages that are in its list "messages" but not in its tree were skipped: %d`, messages)
	}
	if files > 0 {
		c.Warnf(`files that are in its list "files" but belong to no message were skipped: %d`, files)
	}
}

// readOpenWebUIPath reads the flat copy of the active path, for a chat that has no tree.
func readOpenWebUIPath(list gjson.Result) []*tree.Node {
	var nodes []*tree.Node
	parent := ""
	for id, item := range objectsByID(list) {
		node := readOpenWebUIMessage(id, parent, item)
		node.Children = nil
		nodes, parent = append(nodes, node), node.SourceID
	}
	return nodes
}

// openWebUILeaf returns the first of the candidate ids that belongs to a message.
func openWebUILeaf(c *tree.Conversation, candidates ...gjson.Result) string {
	wanted := firstString(candidates...)
	for _, candidate := range candidates {
		id := firstString(candidate)
		if id != "" && slices.ContainsFunc(c.Nodes, func(node *tree.Node) bool { return node.SourceID == id }) {
			if id != wanted {
				c.Warnf("the active path ends on %.80q, which is missing; the path last shown was made active", wanted)
			}
			return id
		}
	}
	return wanted
}

func openWebUITags(lists ...gjson.Result) []models.Text {
	var tags []models.Text
	seen := map[models.Text]bool{"": true}
	for _, list := range lists {
		for item := range elements(list) {
			if name := firstLabel(item, item.Get("name")); !seen[name] {
				tags, seen[name] = append(tags, name), true
			}
		}
	}
	return tags
}

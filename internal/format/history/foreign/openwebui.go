package foreign

import (
	"cmp"
	"slices"
	"strings"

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

// readOpenWebUI reads a chat from its wrapper object. In older files the chat has no wrapper.
func readOpenWebUI(wrapper fields) *tree.Conversation {
	chat := wrapper
	if wrapper.get("chat").IsObject() {
		chat = fields(FieldsOf(wrapper["chat"]))
	}
	history := fields(FieldsOf(chat["history"]))
	meta := wrapper.pick("folder_id", "summary")
	meta.set("models", chat.get("models"))
	c := &tree.Conversation{
		SourceID: firstString(wrapper.get("id"), chat.get("id")), Title: firstLabel(wrapper.get("title"), chat.get("title")),
		SystemPrompt: nilIfEmpty(firstText(chat.get("params").Get("system"), chat.get("system"))),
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
	}
	c.ActiveLeaf = openWebUILeaf(c, history.get("currentId"), chat.get("currentId"), chat.get("branchPointMessageId"),
		wrapper.get("current_message_id"), chat.get("messages").Get("@reverse.0.id"))
	return c
}

// readOpenWebUIPath reads the flat copy of the active path, for a chat that has no tree.
func readOpenWebUIPath(list gjson.Result) []*tree.Node {
	var nodes []*tree.Node
	parent := ""
	for id, item := range objectsByID(list) {
		node := readOpenWebUIMessage(id, parent, item)
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
		}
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
	for _, list := range lists {
		for item := range elements(list) {
			if name := firstLabel(item, item.Get("name")); name != "" && len(tags) < limits.Tags && !slices.Contains(tags, name) {
				tags = append(tags, name)
			}
		}
	}
	return tags
}

func readOpenWebUIMessage(id, parent string, item gjson.Result) *tree.Node {
	m := newMessage(id, parent, roleOf(item.Get("role")), firstTime(item.Get("timestamp")))
	m.node.Children = idList(item.Get("childrenIds"))
	m.Author = nilIfEmpty(firstLabel(item.Get("model"), item.Get("modelName")))
	if m.node.Role == "" && m.Author != nil {
		m.node.Role = models.RoleAssistant
	}
	for output := range elements(item.Get("output")) {
		m.addOutputItem(output)
	}
	if content := item.Get("content"); content.Type != gjson.String && !m.hasPart(models.PartText) {
		m.addContent(content)
	} else if !m.hasPart(models.PartText) {
		m.addOpenWebUIText(firstString(content))
	}
	for file := range elements(item.Get("files")) {
		m.addOpenWebUIFile(file)
	}
	m.addDataIfPresent("sources", firstNonNull(item.Get("sources"), item.Get("citations")))

	usage := firstNonNull(item.Get("usage"), item.Get("info"))
	m.Usage.InputTokens = tokenCount(usage.Get("prompt_tokens"), usage.Get("input_tokens"), usage.Get("prompt_eval_count"))
	m.Usage.OutputTokens = tokenCount(usage.Get("completion_tokens"), usage.Get("output_tokens"), usage.Get("eval_count"))
	if failure := item.Get("error"); !isEmpty(failure) && failure.Type != gjson.False {
		m.markFailed(firstText(failure.Get("content"), failure.Get("content.detail"), failure.Get("message"), failure))
	} else if item.Get("done").Type == gjson.False {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pickMetadata(item, "annotation").json()
	return m.finish()
}

// addOpenWebUIText adds a message's text. If its output items already supplied reasoning or tool
// calls, the tags that repeat them in the text are dropped.
func (m *message) addOpenWebUIText(content string) {
	if !m.hasPart(models.PartReasoning, models.PartToolCall) {
		m.addTextWithTags(content)
		return
	}
	parsed := newMessage("", "", m.node.Role, m.node.CreatedAt)
	parsed.addTextWithTags(content)
	for _, part := range parsed.Parts {
		if part.Kind == models.PartText {
			m.add(part)
		}
	}
}

func (m *message) addOutputItem(item gjson.Result) {
	switch kind := firstString(item.Get("type")); kind {
	case "message":
		m.addContent(item.Get("content"))
	case "reasoning":
		thought, _ := plainText(item.Get("content"))
		outline, _ := plainText(item.Get("summary"))
		m.addReasoning(cmp.Or(thought, outline), nil)
	case "function_call":
		m.addCall(firstString(item.Get("call_id"), item.Get("id")), firstLabel(item.Get("name")), argumentsJSON(item.Get("arguments")))
	case "function_call_output":
		if number, ok := m.findCall(firstString(item.Get("call_id")), ""); ok {
			m.addCallOutput(number, toolOutput(item.Get("output")))
			return
		}
		m.addData(kind, storableJSON(item))
	default:
		m.addData(kind, storableJSON(item))
	}
}

func (m *message) addOpenWebUIFile(file gjson.Result) {
	url := firstText(file.Get("url"))
	mediaType := firstLabel(file.Get("content_type"), file.Get("file.meta.content_type"))
	if mediaType == "" && file.Get("type").Str == "image" && !strings.HasPrefix(string(url), "data:") {
		mediaType = "image/*"
	}
	m.addFile(firstLabel(file.Get("name"), file.Get("file.filename")), mediaType,
		cmp.Or(textDataURL(firstString(file.Get("file.data.content"))), url), pickMetadata(file, "id", "size"))
}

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

// readOpenWebUI takes a chat in its wrapper, or in older files the chat alone.
func readOpenWebUI(wrapper fields) *tree.Conversation {
	chat := wrapper
	if wrapper.get("chat").IsObject() {
		chat = fields(FieldsOf(wrapper["chat"]))
	}
	history := fields(FieldsOf(chat["history"]))
	meta := wrapper.pick("folder_id", "summary")
	meta.set("models", chat.get("models"))
	c := &tree.Conversation{
		SourceID: str(wrapper.get("id"), chat.get("id")), Title: label(wrapper.get("title"), chat.get("title")),
		SystemPrompt: orNil(text(chat.get("params").Get("system"), chat.get("system"))),
		Tags:         openWebUITags(wrapper.get("meta").Get("tags"), chat.get("tags")),
		Pinned:       wrapper.get("pinned").Bool(), Archived: wrapper.get("archived").Bool(), Metadata: meta.json(),
		CreatedAt: when(wrapper.get("created_at"), chat.get("timestamp")), UpdatedAt: when(wrapper.get("updated_at")),
	}
	for id, item := range keyed(history.get("messages")) {
		c.Nodes = append(c.Nodes, readOpenWebUIMessage(id, str(item.Get("parentId")), item))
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
	for id, item := range keyed(list) {
		node := readOpenWebUIMessage(id, parent, item)
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
		}
		node.Children = nil
		nodes, parent = append(nodes, node), node.SourceID
	}
	return nodes
}

// openWebUILeaf is the first of the pointers that names a message.
func openWebUILeaf(c *tree.Conversation, pointers ...gjson.Result) string {
	wanted := str(pointers...)
	for _, pointer := range pointers {
		id := str(pointer)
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
		for item := range each(list) {
			if name := label(item, item.Get("name")); name != "" && len(tags) < limits.Tags && !slices.Contains(tags, name) {
				tags = append(tags, name)
			}
		}
	}
	return tags
}

func readOpenWebUIMessage(id, parent string, item gjson.Result) *tree.Node {
	m := newMessage(id, parent, roleOf(item.Get("role")), when(item.Get("timestamp")))
	m.node.Children = ids(item.Get("childrenIds"))
	m.Author = orNil(label(item.Get("model"), item.Get("modelName")))
	if m.node.Role == "" && m.Author != nil {
		m.node.Role = models.RoleAssistant
	}
	for output := range each(item.Get("output")) {
		m.addOutputItem(output)
	}
	if content := item.Get("content"); content.Type != gjson.String && !m.has(models.PartText) {
		m.addContent(content)
	} else if !m.has(models.PartText) {
		m.addOpenWebUIText(str(content))
	}
	for file := range each(item.Get("files")) {
		m.addOpenWebUIFile(file)
	}
	m.addExtra("sources", first(item.Get("sources"), item.Get("citations")))

	usage := first(item.Get("usage"), item.Get("info"))
	m.Usage.InputTokens = count(usage.Get("prompt_tokens"), usage.Get("input_tokens"), usage.Get("prompt_eval_count"))
	m.Usage.OutputTokens = count(usage.Get("completion_tokens"), usage.Get("output_tokens"), usage.Get("eval_count"))
	if failure := item.Get("error"); !isEmpty(failure) && failure.Type != gjson.False {
		m.fail(text(failure.Get("content"), failure.Get("content.detail"), failure.Get("message"), failure))
	} else if item.Get("done").Type == gjson.False {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pick(item, "annotation").json()
	return m.finish()
}

// addOpenWebUIText takes only the words where output items have given the rest, which the text repeats.
func (m *message) addOpenWebUIText(content string) {
	if !m.has(models.PartReasoning, models.PartToolCall) {
		m.addTagged(content)
		return
	}
	repeat := newMessage("", "", m.node.Role, m.node.CreatedAt)
	repeat.addTagged(content)
	for _, part := range repeat.Parts {
		if part.Kind == models.PartText {
			m.add(part)
		}
	}
}

func (m *message) addOutputItem(item gjson.Result) {
	switch kind := str(item.Get("type")); kind {
	case "message":
		m.addContent(item.Get("content"))
	case "reasoning":
		thought, _ := plainText(item.Get("content"))
		outline, _ := plainText(item.Get("summary"))
		m.addReasoning(cmp.Or(thought, outline), nil)
	case "function_call":
		m.addCall(str(item.Get("call_id"), item.Get("id")), label(item.Get("name")), keepArguments(item.Get("arguments")))
	case "function_call_output":
		if number, ok := m.callFor(str(item.Get("call_id")), ""); ok {
			m.answer(number, result(item.Get("output")))
			return
		}
		m.addData(kind, keep(item))
	default:
		m.addData(kind, keep(item))
	}
}

func (m *message) addOpenWebUIFile(file gjson.Result) {
	url := text(file.Get("url"))
	mediaType := label(file.Get("content_type"), file.Get("file.meta.content_type"))
	if mediaType == "" && file.Get("type").Str == "image" && !strings.HasPrefix(string(url), "data:") {
		mediaType = "image/*"
	}
	m.addFile(label(file.Get("name"), file.Get("file.filename")), mediaType,
		cmp.Or(textURL(str(file.Get("file.data.content"))), url), pick(file, "id", "size"))
}

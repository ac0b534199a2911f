package foreign

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

var libreChat = &Format{
	Name: "LibreChat",
	Detect: func(f tree.Fields) bool {
		messages := libreChatMessages(fields(f))
		return messages.Get("0.isCreatedByUser").Exists() || f.Has("conversationId") && messages.Exists() && !IsMessageList(messages.Raw)
	},
	Resembles: func(f tree.Fields) bool { return f.Has("conversationId") },
	read:      readLibreChat,
}

const libreChatRootParent = "00000000-0000-0000-0000-000000000000"

func libreChatMessages(f fields) gjson.Result {
	return first(f.get("messagesTree"), f.get("messages"))
}

func readLibreChat(f fields) *tree.Conversation {
	options := f.get("options")
	meta := pick(options, "chatGptLabel", "modelLabel")
	meta.set("endpoint", f.get("endpoint"))
	c := &tree.Conversation{
		SourceID: str(f.get("conversationId")), Title: label(f.get("title"), options.Get("title")),
		SystemPrompt: orNil(text(options.Get("promptPrefix"), options.Get("system"))),
		Archived:     options.Get("isArchived").Bool(), Metadata: meta.json(),
		CreatedAt: when(f.get("createdAt"), options.Get("createdAt")), UpdatedAt: when(f.get("updatedAt")),
	}
	if c.SourceID == "new" {
		c.SourceID = ""
	}
	model := label(options.Get("model"))
	for _, item := range unnest(libreChatMessages(f).Raw, "children") {
		link, parent := item.get("parentMessageId"), ""
		switch {
		case item.inside >= 0:
			parent = c.Nodes[item.inside].SourceID
		case link.Exists():
			parent = strings.TrimPrefix(str(link), libreChatRootParent)
		case len(c.Nodes) > 0 && !f.get("recursive").Bool():
			parent = c.Nodes[len(c.Nodes)-1].SourceID
		}
		node := readLibreChatMessage(item.fields, parent, model)
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
		}
		c.Nodes = append(c.Nodes, node)
	}
	// LibreChat stores no active path, and opens on the last sibling at each fork.
	if c.Repair(); len(c.Nodes) > 0 {
		c.ActiveLeaf = c.Nodes[len(c.Nodes)-1].SourceID
	}
	return c
}

func readLibreChatMessage(f fields, parent string, model models.Text) *tree.Node {
	role := roleOf(f.get("sender"))
	if byUser := f.get("isCreatedByUser"); byUser.Bool() {
		role = models.RoleUser
	} else if byUser.Type != gjson.Null {
		role = models.RoleAssistant
	}
	m := newMessage(str(f.get("messageId")), parent, role, when(f.get("createdAt"), f.get("updatedAt")))
	for part := range each(f.get("content")) {
		m.addLibreChatPart(part)
	}
	if !m.has(models.PartText) {
		m.addLibreChatText(str(f.get("text")))
	}
	for _, files := range []gjson.Result{f.get("files"), f.get("attachments")} {
		for file := range each(files) {
			m.addLibreChatFile(file)
		}
	}
	if role == models.RoleAssistant {
		m.Author = orNil(cmp.Or(label(f.get("model")), model, label(f.get("sender"))))
		m.Usage = models.TokenUsage{InputTokens: count(f.get("promptTokens")), OutputTokens: count(f.get("tokenCount"))}
	}
	if f.get("error").Bool() && m.Error == nil {
		m.fail(text(f.get("text")))
	} else if f.get("unfinished").Bool() && m.Error == nil {
		m.Status = models.VersionCancelled
	}
	m.Metadata = f.pick("finish_reason", "feedback", "isEdited").json()
	return m.finish()
}

func (m *message) addLibreChatText(said string) {
	if rest, ok := strings.CutPrefix(said, ":::thinking"); ok && m.node.Role == models.RoleAssistant {
		if thought, answer, closed := strings.Cut(rest, ":::"); closed {
			m.addReasoning(models.Text(strings.TrimSpace(thought)), nil)
			said = strings.TrimSpace(answer)
		}
	}
	m.addText(models.Text(said))
}

func (m *message) addLibreChatPart(part gjson.Result) {
	switch part.Get("type").Str {
	case "think":
		m.addReasoning(text(part.Get("think"), part.Get("think.value")), nil)
	case "tool_call":
		call := part.Get("tool_call")
		tool := first(call.Get("function"), call.Get("code_interpreter"), call)
		number := m.addCall(str(call.Get("id")), label(tool.Get("name"), call.Get("type")),
			keepArguments(first(tool.Get("args"), tool.Get("arguments"), tool.Get("input"))))
		if output := first(tool.Get("output"), tool.Get("outputs")); output.Exists() {
			m.answer(number, result(output))
		}
	case "image_file":
		m.addLibreChatFile(part.Get("image_file"))
	case "error":
		m.fail(text(part.Get("error"), part.Get("text"), part.Get("text.value")))
	default:
		m.addContentPart(part)
	}
}

func (m *message) addLibreChatFile(file gjson.Result) {
	name, url := label(file.Get("filename")), text(file.Get("filepath"))
	if name == "" && url == "" && !file.Get("file_id").Exists() {
		// Search results and the like are listed among the attachments too.
		m.addExtra(str(file.Get("type")), file)
		return
	}
	m.addFile(name, label(file.Get("type")), url, pick(file, "file_id", "width", "height"))
}

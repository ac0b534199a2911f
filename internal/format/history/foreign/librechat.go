package foreign

import (
	"cmp"
	"maps"
	"slices"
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

var (
	libreChatConversationShape = shapeOf("conversationId title options messages messagesTree exportAt createdAt updatedAt")
	libreChatOptionsShape      = shapeOf("title promptPrefix system model").open()
	libreChatMessageShape      = shapeOf(`messageId parentMessageId conversationId sender text content files attachments createdAt updatedAt model
		endpoint finish_reason feedback iconURL _id user thread_id clientId expiredAt`).withExtra("summary plugin plugins metadata")
	libreChatPartShape = shapeOf("think tool_call image_file error text").open()
	libreChatFileShape = shapeOf("filename filepath text").open()
)

func libreChatMessages(f fields) gjson.Result {
	return firstNonNull(f.get("messagesTree"), f.get("messages"))
}

func readLibreChat(f fields) *tree.Conversation {
	options := f.get("options")
	meta := pickMetadata(options, "chatGptLabel", "modelLabel")
	meta.set("endpoint", f.get("endpoint"))
	meta.keepOthers(f, libreChatConversationShape).keepOthers(fields(FieldsOf(options.Raw)), libreChatOptionsShape)
	c := &tree.Conversation{
		SourceID: firstString(f.get("conversationId")), Title: firstLabel(f.get("title"), options.Get("title")),
		SystemPrompt: models.NilIfEmpty(firstText(options.Get("promptPrefix"), options.Get("system"))),
		Archived:     options.Get("isArchived").Bool(), Metadata: meta.json(),
		CreatedAt: firstTime(f.get("createdAt"), options.Get("createdAt")), UpdatedAt: firstTime(f.get("updatedAt")),
	}
	if c.SourceID == "new" {
		c.SourceID = ""
	}
	model := firstLabel(options.Get("model"))
	items, others := flatten(libreChatMessages(f).Raw, "children")
	warnOfSkippedItems(c, others)
	for _, item := range items {
		link, parent := item.get("parentMessageId"), ""
		switch {
		case item.parent >= 0:
			parent = c.Nodes[item.parent].SourceID
		case link.Exists():
			parent = strings.TrimPrefix(firstString(link), libreChatRootParent)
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
	m := newMessage(firstString(f.get("messageId")), parent, role, firstTime(f.get("createdAt"), f.get("updatedAt")))
	for part := range elements(f.get("content")) {
		m.addLibreChatPart(part)
	}
	if !m.hasPart(models.PartText) {
		m.addLibreChatText(firstString(f.get("text")))
	} else {
		m.keepUnlessCopy("text", firstText(f.get("text")), f.get("content"))
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		m.keepOther("", name, f.get(name), libreChatMessageShape)
	}
	for _, files := range []gjson.Result{f.get("files"), f.get("attachments")} {
		for file := range elements(files) {
			m.addLibreChatFile(file)
		}
	}
	if role == models.RoleAssistant {
		m.Author = models.NilIfEmpty(cmp.Or(firstLabel(f.get("model")), model, firstLabel(f.get("sender"))))
		m.Usage = models.TokenUsage{InputTokens: tokenCount(f.get("promptTokens")), OutputTokens: tokenCount(f.get("tokenCount"))}
	}
	if f.get("error").Bool() && m.Error == nil {
		m.markFailed(firstText(f.get("text")))
	} else if f.get("unfinished").Bool() && m.Error == nil {
		m.Status = models.VersionCancelled
	}
	m.Metadata = f.pick("finish_reason", "feedback", "isEdited").json()
	return m.finish()
}

func (m *message) addLibreChatText(body string) {
	if rest, ok := strings.CutPrefix(body, ":::thinking"); ok && m.node.Role == models.RoleAssistant {
		if thought, answer, closed := strings.Cut(rest, ":::"); closed {
			m.addReasoning(models.Text(strings.TrimSpace(thought)), nil)
			body = strings.TrimSpace(answer)
		}
	}
	m.addText(models.Text(body))
}

func (m *message) addLibreChatPart(part gjson.Result) {
	switch part.Get("type").Str {
	case "think":
		m.addReasoning(firstText(part.Get("think"), part.Get("think.value")), nil)
	case "tool_call":
		call := part.Get("tool_call")
		tool := firstNonNull(call.Get("function"), call.Get("code_interpreter"), call)
		number := m.addCall(firstString(call.Get("id")), firstLabel(tool.Get("name"), call.Get("type")),
			argumentsJSON(firstNonNull(tool.Get("args"), tool.Get("arguments"), tool.Get("input"))))
		if output := firstNonNull(tool.Get("output"), tool.Get("outputs")); output.Exists() {
			m.addCallOutput(number, toolOutput(output))
		}
	case "image_file":
		m.addLibreChatFile(part.Get("image_file"))
	case "error":
		m.markFailed(firstText(part.Get("error"), part.Get("text"), part.Get("text.value")))
	case "agent_update":
		m.addData("agent_update", storableJSON(part))
		return
	default:
		m.addContentPart(part)
		return
	}
	m.keepOthers("content.", part, libreChatPartShape)
}

func (m *message) addLibreChatFile(file gjson.Result) {
	name, url := firstLabel(file.Get("filename")), firstText(file.Get("filepath"))
	if name == "" && url == "" && !file.Get("file_id").Exists() {
		// Search results and the like are listed among the attachments too.
		m.addDataIfPresent(firstString(file.Get("type")), file)
		return
	}
	m.addFile(name, firstLabel(file.Get("type")), url, pickMetadata(file, "file_id", "width", "height"))
	if text := firstText(file.Get("text")); text != "" {
		m.formerlyReadAs(new(m.Parts[len(m.Parts)-1]))
		m.Parts[len(m.Parts)-1].Text = text
	}
	m.keepOthers("files.", file, libreChatFileShape)
}

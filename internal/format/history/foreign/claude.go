package foreign

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

var claude = &Format{
	Name:      "Claude",
	Detect:    func(f tree.Fields) bool { return f.Has("chat_messages") },
	Resembles: func(f tree.Fields) bool { return f.Has("uuid", "name") },
	read:      readClaude,
}

const (
	claudeRootParent = "00000000-0000-4000-8000-000000000000"
	// claudeBlockNotice stands in a message's flat text where it had a tool's block.
	claudeBlockNotice = "```\nThis block is not supported on your current device yet.\n```"
)

func readClaude(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: str(f.get("uuid")), Title: label(f.get("name")), Pinned: f.get("is_starred").Bool(),
		CreatedAt: when(f.get("created_at")), UpdatedAt: when(f.get("updated_at")),
		Metadata: f.pick("summary", "project_uuid").json(), ActiveLeaf: str(f.get("current_leaf_message_uuid")),
	}
	messages := f.get("chat_messages")
	linked := false
	for item := range each(messages) {
		if linked = str(item.Get("parent_message_uuid")) != ""; linked {
			break
		}
	}
	previous := ""
	for item := range each(messages) {
		if !item.IsObject() {
			continue
		}
		parent := previous
		if link := item.Get("parent_message_uuid"); linked && link.Exists() {
			parent = strings.TrimPrefix(str(link), claudeRootParent)
		}
		node := readClaudeMessage(item, parent, label(item.Get("model"), f.get("model")))
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
		}
		c.Nodes, previous = append(c.Nodes, node), node.SourceID
	}
	return c
}

func readClaudeMessage(item gjson.Result, parent string, model models.Text) *tree.Node {
	m := newMessage(str(item.Get("uuid")), parent, roleOf(item.Get("sender")), when(item.Get("created_at"), item.Get("updated_at")))
	for block := range each(item.Get("content")) {
		m.addClaudeBlock(block)
	}
	if !m.has(models.PartText, models.PartReasoning, models.PartToolCall) {
		m.addTagged(strings.ReplaceAll(str(item.Get("text")), claudeBlockNotice, ""))
	}
	m.addClaudeFiles(item)
	if m.node.Role == models.RoleAssistant {
		m.Author = orNil(model)
	}
	if item.Get("stop_reason").Str == "user_canceled" {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pick(item, "stop_reason", "truncated").json()
	return m.finish()
}

func (m *message) addClaudeBlock(block gjson.Result) {
	switch block.Get("type").Str {
	case "text":
		before := len(m.Parts)
		m.addTagged(str(block.Get("text")))
		if len(m.Parts) == before+1 {
			m.Parts[before].Meta = pick(block, "citations").ofPart()
		}
	case "voice_note":
		m.addText(text(block.Get("text")))
	case "thinking":
		m.addReasoning(text(block.Get("thinking")), pick(block, "summaries", "cut_off"))
	case "tool_use":
		m.addCall(str(block.Get("id")), label(block.Get("name")), keep(block.Get("input")))
	case "tool_result":
		m.addClaudeResult(block)
	default:
		m.addContentPart(block)
	}
}

func (m *message) addClaudeResult(block gjson.Result) {
	content := block.Get("content")
	number, ok := m.callFor(str(block.Get("tool_use_id")), label(block.Get("name")))
	switch {
	case !ok:
		m.addData("tool_result", keep(block))
	case block.Get("is_error").Bool():
		reason, isText := plainText(content)
		if !isText {
			m.answer(number, keep(content))
		}
		m.refuse(number, reason)
	default:
		m.answer(number, result(content))
	}
}

// addClaudeFiles adds each file once: one with text is often listed among the plain files too.
func (m *message) addClaudeFiles(item gjson.Result) {
	withText := map[models.Text]bool{}
	for file := range each(item.Get("attachments")) {
		name, mediaType := label(file.Get("file_name")), label(file.Get("file_type"))
		if !strings.Contains(string(mediaType), "/") {
			mediaType = ""
		}
		m.addFile(name, mediaType, textURL(str(file.Get("extracted_content"))), pick(file, "file_size"))
		withText[name] = true
	}
	files := item.Get("files")
	if isEmpty(files) {
		files = item.Get("files_v2")
	}
	for file := range each(files) {
		if name := label(file.Get("file_name")); !withText[name] {
			m.addFile(name, "", "", pick(file, "file_uuid"))
		}
	}
}

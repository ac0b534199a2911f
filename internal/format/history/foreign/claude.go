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
	// claudeBlockNotice is the placeholder that a message's plain text has for a tool's block.
	claudeBlockNotice = "```\nThis block is not supported on your current device yet.\n```"
)

func readClaude(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: firstString(f.get("uuid")), Title: firstLabel(f.get("name")), Pinned: f.get("is_starred").Bool(),
		CreatedAt: firstTime(f.get("created_at")), UpdatedAt: firstTime(f.get("updated_at")),
		Metadata: f.pick("summary", "project_uuid").json(), ActiveLeaf: firstString(f.get("current_leaf_message_uuid")),
	}
	messages := f.get("chat_messages")
	linked := false
	for item := range elements(messages) {
		if linked = firstString(item.Get("parent_message_uuid")) != ""; linked {
			break
		}
	}
	previous := ""
	for item := range elements(messages) {
		if !item.IsObject() {
			continue
		}
		parent := previous
		if link := item.Get("parent_message_uuid"); linked && link.Exists() {
			parent = strings.TrimPrefix(firstString(link), claudeRootParent)
		}
		node := readClaudeMessage(item, parent, firstLabel(item.Get("model"), f.get("model")))
		if node.SourceID == "" {
			node.SourceID = node.ContentID()
		}
		c.Nodes, previous = append(c.Nodes, node), node.SourceID
	}
	return c
}

func readClaudeMessage(item gjson.Result, parent string, model models.Text) *tree.Node {
	m := newMessage(firstString(item.Get("uuid")), parent, roleOf(item.Get("sender")), firstTime(item.Get("created_at"), item.Get("updated_at")))
	for block := range elements(item.Get("content")) {
		m.addClaudeBlock(block)
	}
	if !m.hasPart(models.PartText, models.PartReasoning, models.PartToolCall) {
		m.addTextWithTags(strings.ReplaceAll(firstString(item.Get("text")), claudeBlockNotice, ""))
	}
	m.addClaudeFiles(item)
	if m.node.Role == models.RoleAssistant {
		m.Author = nilIfEmpty(model)
	}
	if item.Get("stop_reason").Str == "user_canceled" {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pickMetadata(item, "stop_reason", "truncated").json()
	return m.finish()
}

func (m *message) addClaudeBlock(block gjson.Result) {
	switch block.Get("type").Str {
	case "text":
		before := len(m.Parts)
		m.addTextWithTags(firstString(block.Get("text")))
		if len(m.Parts) == before+1 {
			m.Parts[before].Meta = pickMetadata(block, "citations").jsonOrNil()
		}
	case "voice_note":
		m.addText(firstText(block.Get("text")))
	case "thinking":
		m.addReasoning(firstText(block.Get("thinking")), pickMetadata(block, "summaries", "cut_off"))
	case "tool_use":
		m.addCall(firstString(block.Get("id")), firstLabel(block.Get("name")), storableJSON(block.Get("input")))
	case "tool_result":
		m.addClaudeResult(block)
	default:
		m.addContentPart(block)
	}
}

func (m *message) addClaudeResult(block gjson.Result) {
	content := block.Get("content")
	number, ok := m.findCall(firstString(block.Get("tool_use_id")), firstLabel(block.Get("name")))
	switch {
	case !ok:
		m.addData("tool_result", storableJSON(block))
	case block.Get("is_error").Bool():
		reason, isText := plainText(content)
		if !isText {
			m.addCallOutput(number, storableJSON(content))
		}
		m.failCall(number, reason)
	default:
		m.addCallOutput(number, toolOutput(content))
	}
}

// addClaudeFiles adds each file once. A file with extracted text is often also listed under
// "files".
func (m *message) addClaudeFiles(item gjson.Result) {
	withText := map[models.Text]bool{}
	for file := range elements(item.Get("attachments")) {
		name, mediaType := firstLabel(file.Get("file_name")), firstLabel(file.Get("file_type"))
		if !strings.Contains(string(mediaType), "/") {
			mediaType = ""
		}
		m.addFile(name, mediaType, textDataURL(firstString(file.Get("extracted_content"))), pickMetadata(file, "file_size"))
		withText[name] = true
	}
	files := item.Get("files")
	if isEmpty(files) {
		files = item.Get("files_v2")
	}
	for file := range elements(files) {
		if name := firstLabel(file.Get("file_name")); !withText[name] {
			m.addFile(name, "", "", pickMetadata(file, "file_uuid"))
		}
	}
}

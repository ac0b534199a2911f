package foreign

import (
	"maps"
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

var (
	claudeConversationShape = shapeOf("uuid name created_at updated_at chat_messages account model current_leaf_message_uuid settings platform")
	claudeMessageShape      = shapeOf(`uuid sender text content parent_message_uuid created_at updated_at attachments files files_v2 model
		stop_reason input_mode`).withExtra("sync_sources")
	claudeBlockShapes = map[string]shape{
		"text":        shapeOf("text citations").open(),
		"voice_note":  shapeOf("text").withExtra("title").open(),
		"thinking":    shapeOf("thinking summaries").open(),
		"tool_use":    shapeOf("name input message integration_name").withExtra("display_content context").open(),
		"tool_result": shapeOf("name content message integration_name").withExtra("display_content structured_content").open(),
	}
	claudeFileShape = shapeOf("file_name extracted_content").open()
)

func readClaude(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: firstString(f.get("uuid")), Title: firstLabel(f.get("name")), Pinned: f.get("is_starred").Bool(),
		CreatedAt: firstTime(f.get("created_at")), UpdatedAt: firstTime(f.get("updated_at")),
		Metadata: f.pick("summary", "project_uuid").keepOthers(f, claudeConversationShape).json(), ActiveLeaf: firstString(f.get("current_leaf_message_uuid")),
	}
	messages := f.get("chat_messages")
	warnOfNonMessages(c, messages)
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
	if flat := strings.ReplaceAll(firstString(item.Get("text")), claudeBlockNotice, ""); !m.hasPart(models.PartText, models.PartReasoning, models.PartToolCall) {
		m.addTextWithTags(flat)
	} else {
		m.keepUnlessCopy("text", models.Text(flat), item.Get("content"))
	}
	m.addClaudeFiles(item)
	m.keepOthers("", item, claudeMessageShape)
	if m.node.Role == models.RoleAssistant {
		m.Author = models.NilIfEmpty(model)
	}
	if item.Get("stop_reason").Str == "user_canceled" {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pickMetadata(item, "stop_reason", "truncated").json()
	return m.finish()
}

func (m *message) addClaudeBlock(block gjson.Result) {
	kind := block.Get("type").Str
	if known, ok := claudeBlockShapes[kind]; ok {
		m.keepOthers("content.", block, known)
	}
	switch kind {
	case "text":
		before := len(m.Parts)
		m.addTextWithTags(firstString(block.Get("text")))
		if len(m.Parts) == before+1 {
			m.Parts[before].Meta = pickMetadata(block, "citations").jsonOrNil()
		} else if citations := block.Get("citations"); !isEmpty(citations) {
			m.keepField("content.citations", citations)
		}
	case "voice_note":
		m.addText(firstText(block.Get("text")))
	case "thinking":
		thought := firstText(block.Get("thinking"))
		m.addReasoning(thought, pickMetadata(block, "summaries", "cut_off"))
		if summaries := block.Get("summaries"); thought.IsBlank() && !isEmpty(summaries) {
			m.keepField("content.summaries", summaries)
		}
	case "injected_prompt_block", "token_budget":
		m.addData(kind, storableJSON(block))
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
		m.addFileWithText(name, mediaType, "", firstText(file.Get("extracted_content")), pickMetadata(file, "file_size"))
		m.keepOthers("attachments.", file, claudeFileShape)
		withText[name] = true
	}
	files, newerFiles := item.Get("files"), item.Get("files_v2")
	if isEmpty(files) {
		files = newerFiles
	}
	listed := maps.Clone(withText)
	addEach := func(files gjson.Result, except map[models.Text]bool) {
		for file := range elements(files) {
			if name := firstLabel(file.Get("file_name")); !except[name] {
				m.addFile(name, "", "", pickMetadata(file, "file_uuid"))
				m.keepOthers("files.", file, claudeFileShape)
				listed[name] = true
			}
		}
	}
	addEach(files, withText)
	m.recovering(func() { addEach(newerFiles, listed) })
}

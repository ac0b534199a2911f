package foreign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// chatGPTMessage is the message of one node in a ChatGPT export: a prompt, or one step of a reply.
type chatGPTMessage struct {
	// item is the node, and source is its message.
	item, source, content, meta gjson.Result
	// report is the message with the result of deep research, if this one carries it.
	report gjson.Result

	role models.Role
	kind string
	// tool is the name of the tool that the message calls, if any.
	tool    models.Text
	hidden  bool
	endTurn gjson.Type
}

func readChatGPTMessage(source gjson.Result) *chatGPTMessage {
	src := &chatGPTMessage{
		source: source, content: source.Get("content"), meta: source.Get("metadata"),
		role: roleOf(source.Get("author.role")), endTurn: source.Get("end_turn").Type,
	}
	src.kind = cmp.Or(firstString(src.content.Get("content_type")), "text")
	if recipient := firstLabel(source.Get("recipient")); src.role == models.RoleAssistant && recipient != "all" {
		src.tool = recipient
	}
	if state := src.meta.Get("chatgpt_sdk.widget_state"); state.IsObject() {
		src.report = state.Get("report_message")
	} else if gjson.Valid(state.Str) {
		src.report = gjson.Get(firstString(state), "report_message")
	}
	src.hidden = src.role == models.RoleSystem || strings.HasSuffix(src.kind, "_editable_context") ||
		src.meta.Get("is_visually_hidden_from_conversation").Bool()
	return src
}

// body returns the content's text. Each kind of content keeps it in a different field.
func (src *chatGPTMessage) body() models.Text {
	var texts []string
	for part := range elements(src.content.Get("parts")) {
		if part.Str != "" {
			texts = append(texts, firstString(part))
		}
	}
	if len(texts) == 0 {
		return firstText(src.content.Get("text"), src.content.Get("result"), src.content.Get("output_str"), src.content.Get("content"), src.content)
	}
	return models.Text(strings.Join(texts, "\n\n"))
}

func (src *chatGPTMessage) isText() bool { return src.kind == "text" || src.kind == "multimodal_text" }

// isAnswer reports whether the message is text that the model addressed to the user.
func (src *chatGPTMessage) isAnswer() bool {
	return src.role == models.RoleAssistant && src.tool == "" && src.isText() && !src.hidden && src.source.Get("channel").Str != "analysis"
}

func (src *chatGPTMessage) endsReply() bool { return src.endTurn == gjson.True && src.isAnswer() }

var (
	chatGPTMessageShape  = shapeOf("id author create_time update_time content status end_turn weight metadata recipient channel")
	chatGPTContentShape  = shapeOf("content_type language response_format_name source_analysis_msg_id tether_id").withExtra("name title url domain summary snippet")
	chatGPTThoughtShape  = shapeOf("summary content chunks finished")
	chatGPTAssetShape    = shapeOf("content_type asset_pointer text").withExtra("metadata").open()
	chatGPTUploadShape   = shapeOf("name").open()
	chatGPTMetadataShape = shapeOf(`attachments citations content_references finish_details initial_text finished_text model_switcher_deny
		safe_urls _cite_metadata`).withExtra(`search_result_groups search_queries aggregate_result user_context_message_data canvas
		chatgpt_sdk image_gen_title reasoning_title targeted_reply targeted_reply_label async_task_title args`).open()

	// chatGPTDataKinds are the known kinds of content that ChatGPT does not show as a message's text.
	chatGPTDataKinds = setOf(`user_editable_context model_editable_context reasoning_recap tether_browsing_display tether_quote
		sonic_webpage execution_output system_error computer_output citable_code_output real_time_user_audio_video_asset_pointer`)
)

// addChatGPTMessage adds the content of the exported node with that id to m.
func (m *message) addChatGPTMessage(id string, src *chatGPTMessage) {
	continuesReply := id != m.node.SourceID
	m.addChatGPTContent(id, src, continuesReply)
	if src.report.IsObject() {
		report := readChatGPTMessage(src.report)
		report.role = models.RoleAssistant
		m.recovering(func() { m.addChatGPTText(report) })
	}
	m.keepOthers("node.", src.item, mappingNodeShape)
	m.keepOthers("", src.source, chatGPTMessageShape)
	for name, value := range src.meta.ForEach {
		if name.Str != "chatgpt_sdk" || !src.report.Get("content.parts").Exists() {
			m.keepOther("metadata.", name.Str, value, chatGPTMetadataShape)
		}
	}

	if src.role == models.RoleTool && !continuesReply {
		m.Author = models.NilIfEmpty(firstLabel(src.source.Get("author.name")))
	}
	if src.role == models.RoleAssistant {
		m.Author, m.Status = cmp.Or(models.NilIfEmpty(firstLabel(src.meta.Get("model_slug"))), m.Author), models.VersionComplete
		if src.source.Get("status").Str == "in_progress" || src.meta.Get("finish_details.type").Str == "interrupted" {
			m.Status = models.VersionCancelled
		}
	}
}

func (m *message) addChatGPTContent(id string, src *chatGPTMessage, continuesReply bool) {
	switch {
	case src.tool != "":
		m.addCall(id, src.tool, src.toolInput())
		m.keepBesideBody(src)
	case src.role == models.RoleTool && continuesReply:
		m.addChatGPTResult(src)
	case src.kind == "thoughts":
		m.addChatGPTThoughts(src)
	case src.isText() && src.source.Get("channel").Str == "analysis":
		m.addReasoning(src.body(), nil)
		m.keepBesideBody(src)
	case src.hidden && continuesReply:
		if !src.isText() || src.body() != "" {
			m.addData("hidden_"+src.kind, storableJSON(src.content))
		} else {
			m.keepBesideBody(src)
		}
	case src.isText():
		m.addChatGPTText(src)
		return
	case src.kind == "code":
		m.addText("```" + models.Text(strings.TrimPrefix(firstString(src.content.Get("language")), "unknown")) + "\n" + src.body() + "\n```")
		m.keepBesideBody(src)
	case src.role == models.RoleTool && src.body() != "":
		m.addText(src.body())
		m.keepBesideBody(src)
	case chatGPTDataKinds[src.kind]:
		m.addData(src.kind, storableJSON(src.content))
	default:
		m.addUnknown(src.kind, src.content)
	}
	m.recovering(func() { m.addChatGPTReferences(src, nil) })
}

// keepBesideBody keeps what the content holds apart from the text that body returns.
func (m *message) keepBesideBody(src *chatGPTMessage) {
	for part := range elements(src.content.Get("parts")) {
		if part.Type != gjson.String {
			m.keepField("content.parts", part)
		}
	}
	m.keepContentFields(src, "parts")
}

// keepContentFields keeps the content's fields, except for the named one and the body.
func (m *message) keepContentFields(src *chatGPTMessage, used string) {
	for name, value := range src.content.ForEach {
		if name.Str != used && !chatGPTContentShape.done[name.Str] && (value.Type != gjson.String || firstText(value) != src.body()) {
			m.keepOther("content.", name.Str, value, chatGPTContentShape)
		}
	}
}

func (src *chatGPTMessage) toolInput() *models.JSON {
	switch body := string(src.body()); {
	case body == "":
		return storableJSON(src.content)
	case strings.HasPrefix(body, "{"):
		return storableRawJSON(body)
	default:
		return encodeJSON(body)
	}
}

// addChatGPTResult adds a result to a call of the latest step. A call may have several results.
// Pictures that a tool made also become attachments, because ChatGPT displayed them.
func (m *message) addChatGPTResult(src *chatGPTMessage) {
	number, ok := m.findCall("", firstLabel(src.source.Get("author.name")))
	if !ok || m.Parts[m.calls[number].partIndex].Step < m.steps-1 {
		number = len(m.calls) - 1
	}
	switch src.kind {
	case "system_error":
		m.failCall(number, src.body())
		m.keepBesideBody(src)
	case "text", "execution_output":
		m.addCallOutput(number, encodeJSON(src.body()))
		m.keepBesideBody(src)
	default:
		m.addCallOutput(number, storableJSON(src.content))
	}
	if src.hidden {
		return
	}
	for part := range elements(src.content.Get("parts")) {
		if part.Get("asset_pointer").Exists() {
			m.addChatGPTAsset(part, nil)
		}
	}
}

func (m *message) addChatGPTThoughts(src *chatGPTMessage) {
	for thought := range elements(src.content.Get("thoughts")) {
		m.addReasoning(firstText(thought.Get("content"), thought.Get("summary")), pickMetadata(thought, "summary"))
		m.keepOthers("content.thoughts.", thought, chatGPTThoughtShape)
		if chunks, _ := plainText(thought.Get("chunks")); !hasAllWords(thought.Get("content"), string(chunks)) {
			m.keepField("content.thoughts.chunks", thought.Get("chunks"))
		}
		m.recovering(func() { m.addReasoning(firstText(thought), nil) })
	}
	m.addReasoning(src.body(), nil)
	m.keepContentFields(src, "thoughts")
}

func (m *message) addChatGPTText(src *chatGPTMessage) {
	// An uploaded picture appears both as a part and as an attachment. Only the attachment has its
	// name.
	uploads := maps.Collect(objectsByID(src.meta.Get("attachments")))
	parts, from := src.content.Get("parts"), len(m.Parts)
	if !parts.Exists() {
		m.addText(src.body())
	}
	for part := range elements(parts) {
		switch kind := firstString(part.Get("content_type")); {
		case part.Type == gjson.String && src.role == models.RoleAssistant:
			m.addTextWithMarkers(firstString(part), src.meta)
		case part.Type == gjson.String || kind == "audio_transcription":
			m.addText(firstText(part, part.Get("text")))
			m.keepOthers("content.parts.", part, chatGPTAssetShape)
		case part.Get("asset_pointer").Exists():
			m.addChatGPTAsset(part, uploads)
			m.keepOthers("content.parts.", part, chatGPTAssetShape)
		case chatGPTDataKinds[kind]:
			m.addData(kind, storableJSON(part))
		default:
			m.addUnknown(kind, part)
		}
	}
	if len(m.Parts) == from && !slices.ContainsFunc(parts.Array(), func(part gjson.Result) bool { return part.Str != "" }) {
		m.recovering(func() { m.addText(src.body()) })
	}
	if src.role == models.RoleTool && src.source.Get("author.name").Str == reasoningTool {
		m.turnIntoReasoning(from)
	}
	m.addChatGPTReferences(src, uploads)
	m.keepContentFields(src, "parts")
}

// turnIntoReasoning makes reasoning of the text parts from that index on.
func (m *message) turnIntoReasoning(from int) {
	for i := from; i < len(m.Parts); i++ {
		if part := m.Parts[i]; part.Kind == models.PartText {
			if !m.isRecovered(i) {
				m.setFormer(i, &part)
			}
			m.Parts[i].Kind = models.PartReasoning
		}
	}
}

// addChatGPTReferences adds the uploaded files and the cited pages. If unseen is not nil, it adds only
// the files that are in it.
func (m *message) addChatGPTReferences(src *chatGPTMessage, unseen map[string]gjson.Result) {
	for id, upload := range objectsByID(src.meta.Get("attachments")) {
		if _, ok := unseen[id]; ok || unseen == nil {
			m.addFile(firstLabel(upload.Get("name")), uploadMediaType(upload), "", pickMetadata(upload, "id", "size"))
		}
		m.keepOthers("metadata.attachments.", upload, chatGPTUploadShape)
	}
	if sources := citedSources(src.meta); len(sources) > 0 {
		m.addData("sources", encodeJSON(sources))
	}
}

// addChatGPTAsset adds a picture or a recording as an attachment. It deletes the matching entry
// from uploads, so that the file is not added twice.
func (m *message) addChatGPTAsset(part gjson.Result, uploads map[string]gjson.Result) {
	pointer := firstString(part.Get("asset_pointer"))
	_, id, _ := strings.Cut(pointer, "://")
	upload := uploads[id]
	delete(uploads, id)
	mediaType := uploadMediaType(upload)
	if family, _, _ := strings.Cut(part.Get("content_type").Str, "_"); mediaType == "" && (family == "image" || family == "audio") {
		mediaType = models.Text(family + "/*")
	}
	m.addFile(firstLabel(upload.Get("name")), mediaType, models.Text(pointer), pickMetadata(part, "width", "height", "size_bytes"))
}

func uploadMediaType(upload gjson.Result) models.Text {
	return firstLabel(upload.Get("mime_type"), upload.Get("mimeType"))
}

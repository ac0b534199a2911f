package foreign

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// chatGPTMessage is the message of one node in a ChatGPT export: a prompt, or one step of a reply.
type chatGPTMessage struct {
	source, content, meta gjson.Result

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

// addChatGPTMessage adds the content of the exported node with that id to m.
func (m *message) addChatGPTMessage(id string, src *chatGPTMessage) {
	continuesReply := id != m.node.SourceID
	switch {
	case src.tool != "":
		m.addCall(id, src.tool, src.toolInput())
	case src.role == models.RoleTool && continuesReply:
		m.addChatGPTResult(src)
	case src.kind == "thoughts":
		m.addChatGPTThoughts(src)
	case src.isText() && src.source.Get("channel").Str == "analysis":
		m.addReasoning(src.body(), nil)
	case src.hidden && continuesReply:
		if !src.isText() || src.body() != "" {
			m.addData("hidden_"+src.kind, storableJSON(src.content))
		}
	case src.isText():
		m.addChatGPTText(src)
	case src.kind == "code":
		m.addText("```" + models.Text(strings.TrimPrefix(firstString(src.content.Get("language")), "unknown")) + "\n" + src.body() + "\n```")
	case src.role == models.RoleTool && src.body() != "":
		m.addText(src.body())
	default:
		m.addData(src.kind, storableJSON(src.content))
	}

	if src.role == models.RoleTool && !continuesReply {
		m.Author = nilIfEmpty(firstLabel(src.source.Get("author.name")))
	}
	if src.role == models.RoleAssistant {
		m.Author, m.Status = cmp.Or(nilIfEmpty(firstLabel(src.meta.Get("model_slug"))), m.Author), models.VersionComplete
		if src.source.Get("status").Str == "in_progress" || src.meta.Get("finish_details.type").Str == "interrupted" {
			m.Status = models.VersionCancelled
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
	case "text", "execution_output":
		m.addCallOutput(number, encodeJSON(src.body()))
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
	}
	m.addReasoning(src.body(), nil)
}

func (m *message) addChatGPTText(src *chatGPTMessage) {
	// An uploaded picture appears both as a part and as an attachment. Only the attachment has its
	// name.
	uploads := map[string]gjson.Result{}
	for id, upload := range objectsByID(src.meta.Get("attachments")) {
		uploads[id] = upload
	}
	parts := src.content.Get("parts")
	if !parts.Exists() {
		m.addText(src.body())
	}
	for part := range elements(parts) {
		switch kind := firstString(part.Get("content_type")); {
		case part.Type == gjson.String && src.role == models.RoleAssistant:
			m.addText(replaceCitationMarkers(firstString(part), src.meta))
		case part.Type == gjson.String || kind == "audio_transcription":
			m.addText(firstText(part, part.Get("text")))
		case part.Get("asset_pointer").Exists():
			m.addChatGPTAsset(part, uploads)
		default:
			m.addData(kind, storableJSON(part))
		}
	}
	for id, upload := range objectsByID(src.meta.Get("attachments")) {
		if _, unseen := uploads[id]; unseen {
			m.addFile(firstLabel(upload.Get("name")), uploadMediaType(upload), "", pickMetadata(upload, "id", "size"))
		}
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

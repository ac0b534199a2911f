package foreign

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// piece is the message of one ChatGPT node: a prompt, or one step of a reply.
type piece struct {
	source, content, meta gjson.Result

	role models.Role
	kind string
	// tool is the one that the piece calls.
	tool    models.Text
	hidden  bool
	endTurn gjson.Type
}

func readPiece(source gjson.Result) *piece {
	p := &piece{
		source: source, content: source.Get("content"), meta: source.Get("metadata"),
		role: roleOf(source.Get("author.role")), endTurn: source.Get("end_turn").Type,
	}
	p.kind = cmp.Or(str(p.content.Get("content_type")), "text")
	if recipient := label(source.Get("recipient")); p.role == models.RoleAssistant && recipient != "all" {
		p.tool = recipient
	}
	p.hidden = p.role == models.RoleSystem || strings.HasSuffix(p.kind, "_editable_context") ||
		p.meta.Get("is_visually_hidden_from_conversation").Bool()
	return p
}

// body is the content's text, in whichever field its kind has it.
func (p *piece) body() models.Text {
	var texts []string
	for part := range each(p.content.Get("parts")) {
		if part.Str != "" {
			texts = append(texts, str(part))
		}
	}
	if len(texts) == 0 {
		return text(p.content.Get("text"), p.content.Get("result"), p.content.Get("output_str"), p.content.Get("content"), p.content)
	}
	return models.Text(strings.Join(texts, "\n\n"))
}

func (p *piece) isText() bool { return p.kind == "text" || p.kind == "multimodal_text" }

// isAnswer reports whether the piece is something that the model said to the person.
func (p *piece) isAnswer() bool {
	return p.role == models.RoleAssistant && p.tool == "" && p.isText() && !p.hidden && p.source.Get("channel").Str != "analysis"
}

func (p *piece) endsReply() bool { return p.endTurn == gjson.True && p.isAnswer() }

func (m *message) addPiece(id string, p *piece) {
	joins := id != m.node.SourceID
	switch {
	case p.tool != "":
		m.addCall(id, p.tool, p.input())
	case p.role == models.RoleTool && joins:
		m.addChatGPTResult(p)
	case p.kind == "thoughts":
		m.addThoughts(p)
	case p.isText() && p.source.Get("channel").Str == "analysis":
		m.addReasoning(p.body(), nil)
	case p.hidden && joins:
		if !p.isText() || p.body() != "" {
			m.addData("hidden_"+p.kind, keep(p.content))
		}
	case p.isText():
		m.addChatGPTText(p)
	case p.kind == "code":
		m.addText("```" + models.Text(strings.TrimPrefix(str(p.content.Get("language")), "unknown")) + "\n" + p.body() + "\n```")
	case p.role == models.RoleTool && p.body() != "":
		m.addText(p.body())
	default:
		m.addData(p.kind, keep(p.content))
	}

	if p.role == models.RoleTool && !joins {
		m.Author = orNil(label(p.source.Get("author.name")))
	}
	if p.role == models.RoleAssistant {
		m.Author, m.Status = cmp.Or(orNil(label(p.meta.Get("model_slug"))), m.Author), models.VersionComplete
		if p.source.Get("status").Str == "in_progress" || p.meta.Get("finish_details.type").Str == "interrupted" {
			m.Status = models.VersionCancelled
		}
	}
}

func (p *piece) input() *models.JSON {
	switch body := string(p.body()); {
	case body == "":
		return keep(p.content)
	case strings.HasPrefix(body, "{"):
		return keepJSON(body)
	default:
		return encode(body)
	}
}

// addChatGPTResult answers the latest call, which may have several results. The pictures that a tool made were on show.
func (m *message) addChatGPTResult(p *piece) {
	number, ok := m.callFor("", label(p.source.Get("author.name")))
	if !ok || m.Parts[m.calls[number].part].Step < m.steps-1 {
		number = len(m.calls) - 1
	}
	switch p.kind {
	case "system_error":
		m.refuse(number, p.body())
	case "text", "execution_output":
		m.answer(number, encode(p.body()))
	default:
		m.answer(number, keep(p.content))
	}
	if p.hidden {
		return
	}
	for part := range each(p.content.Get("parts")) {
		if part.Get("asset_pointer").Exists() {
			m.addAsset(part, nil)
		}
	}
}

func (m *message) addThoughts(p *piece) {
	for thought := range each(p.content.Get("thoughts")) {
		m.addReasoning(text(thought.Get("content"), thought.Get("summary")), pick(thought, "summary"))
	}
	m.addReasoning(p.body(), nil)
}

func (m *message) addChatGPTText(p *piece) {
	// An uploaded picture is both a part and one of the attachments, which have the names.
	uploads := map[string]gjson.Result{}
	for id, upload := range keyed(p.meta.Get("attachments")) {
		uploads[id] = upload
	}
	parts := p.content.Get("parts")
	if !parts.Exists() {
		m.addText(p.body())
	}
	for part := range each(parts) {
		switch kind := str(part.Get("content_type")); {
		case part.Type == gjson.String && p.role == models.RoleAssistant:
			m.addText(withoutMarkers(str(part), p.meta))
		case part.Type == gjson.String || kind == "audio_transcription":
			m.addText(text(part, part.Get("text")))
		case part.Get("asset_pointer").Exists():
			m.addAsset(part, uploads)
		default:
			m.addData(kind, keep(part))
		}
	}
	for id, upload := range keyed(p.meta.Get("attachments")) {
		if _, unseen := uploads[id]; unseen {
			m.addFile(label(upload.Get("name")), uploadType(upload), "", pick(upload, "id", "size"))
		}
	}
	if sources := citedSources(p.meta); len(sources) > 0 {
		m.addData("sources", encode(sources))
	}
}

// addAsset takes the asset's own entry out of uploads.
func (m *message) addAsset(part gjson.Result, uploads map[string]gjson.Result) {
	pointer := str(part.Get("asset_pointer"))
	_, id, _ := strings.Cut(pointer, "://")
	upload := uploads[id]
	delete(uploads, id)
	mediaType := uploadType(upload)
	if family, _, _ := strings.Cut(part.Get("content_type").Str, "_"); mediaType == "" && (family == "image" || family == "audio") {
		mediaType = models.Text(family + "/*")
	}
	m.addFile(label(upload.Get("name")), mediaType, models.Text(pointer), pick(part, "width", "height", "size_bytes"))
}

func uploadType(upload gjson.Result) models.Text {
	return label(upload.Get("mime_type"), upload.Get("mimeType"))
}

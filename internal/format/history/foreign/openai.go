package foreign

import (
	"cmp"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// OpenAI is a list of chat messages, as a request or a line of training data holds it.
var OpenAI = &Format{
	Name:      "OpenAI messages",
	Detect:    func(f tree.Fields) bool { return IsMessageList(openAIRequest(fields(f))["messages"]) },
	Resembles: never,
	read:      readOpenAI,
}

// IsMessage reports whether an entry is a single OpenAI message.
func IsMessage(f tree.Fields) bool {
	return roleOf(fields(f).get("role")) != "" && (f.Has("content") || f.Has("tool_calls") || f.Has("function_call") || f.Has("refusal"))
}

// IsMessageList reports whether text is a JSON array of OpenAI messages.
func IsMessageList(text string) bool {
	if list := gjson.Parse(text); list.IsArray() {
		for item := range each(list) {
			if roleOf(item.Get("role")) != "" {
				return true
			}
		}
	}
	return false
}

// openAIRequest looks inside a line of a batch.
func openAIRequest(f fields) fields {
	if f["messages"] == "" && f["body"] != "" {
		return fields(FieldsOf(f["body"]))
	}
	return f
}

func readOpenAI(entry fields) *tree.Conversation {
	f := openAIRequest(entry)
	meta := f.pick("tools", "metadata")
	meta.set("custom_id", entry.get("custom_id"))
	prompt, _ := plainText(f.get("system"))
	c := &tree.Conversation{Title: label(f.get("title")), SystemPrompt: orNil(prompt), Metadata: meta.json()}

	var last *message
	for item := range each(f.get("messages")) {
		if !item.IsObject() {
			c.Warnf("an item of the list is no message, and was left out")
			continue
		}
		if last != nil && last.continueOpenAI(item) {
			continue
		}
		parent := ""
		if last != nil {
			parent = last.finish().SourceID
		}
		last = newOpenAIMessage(item, parent, label(f.get("model")))
		c.Nodes = append(c.Nodes, last.node)
	}
	if last != nil {
		last.finish()
	}
	return c
}

// newOpenAIMessage makes its id before any results join it, so the id outlasts a reply that goes on.
func newOpenAIMessage(item gjson.Result, parent string, model models.Text) *message {
	m := newMessage("", parent, roleOf(item.Get("role")), time.Time{})
	m.Author = orNil(label(item.Get("name")))
	if m.node.Role == models.RoleAssistant {
		m.Author = cmp.Or(orNil(model), m.Author)
	}
	m.Metadata = pick(item, "weight", "tool_call_id").json()
	m.addOpenAI(item)
	m.node.SourceID = m.node.ContentID()
	return m
}

// continueOpenAI takes a tool's result, or what the model said on seeing it, into the reply that called the tool.
func (m *message) continueOpenAI(item gjson.Result) bool {
	switch roleOf(item.Get("role")) {
	case models.RoleTool:
		number, ok := m.callFor(str(item.Get("tool_call_id")), label(item.Get("name")))
		if ok {
			m.answer(number, result(item.Get("content")))
		}
		return ok
	case models.RoleAssistant:
		answered := len(m.calls) > 0 && !m.inStep && m.calls[len(m.calls)-1].part == len(m.Parts)-1
		if answered {
			m.addOpenAI(item)
		}
		return answered
	default:
		return false
	}
}

func (m *message) addOpenAI(item gjson.Result) {
	m.addReasoning(text(item.Get("reasoning_content"), item.Get("reasoning")), nil)
	m.addContent(item.Get("content"))
	m.addText(text(item.Get("refusal")))
	m.addExtra("audio", item.Get("audio"))
	for call := range each(first(item.Get("tool_calls"), item.Get("function_call"))) {
		tool := first(call.Get("function"), call.Get("custom"), call)
		m.addCall(str(call.Get("id")), label(tool.Get("name"), call.Get("type")), keepArguments(first(tool.Get("arguments"), tool.Get("input"))))
	}
}

// addContent takes a string, or a list of OpenAI's content parts, which other programs use too.
func (m *message) addContent(content gjson.Result) {
	for part := range each(content) {
		m.addContentPart(part)
	}
}

func (m *message) addContentPart(part gjson.Result) {
	kind := part.Get("type").Str
	body := part.Get(gjson.Escape(kind))
	switch {
	case part.Type == gjson.String || part.Type == gjson.Number:
		m.addText(text(part))
	case kind == "text" || kind == "input_text" || kind == "output_text":
		m.addText(text(part.Get("text"), part.Get("text.value")))
	case kind == "refusal":
		m.addText(text(body))
	case kind == "image_url" || kind == "video_url":
		url, mediaType := text(body.Get("url"), body), models.Text("")
		if !strings.HasPrefix(string(url), "data:") {
			mediaType = models.Text(strings.TrimSuffix(kind, "_url") + "/*")
		}
		m.addFile("", mediaType, url, pick(body, "detail"))
	case kind == "input_audio":
		mediaType := clip("audio/" + cmp.Or(str(body.Get("format")), "*"))
		m.addFile("", mediaType, "data:"+mediaType+";base64,"+text(body.Get("data")), nil)
	case kind == "file" && body.IsObject():
		url := text(body.Get("file_data"))
		if url != "" && !strings.HasPrefix(string(url), "data:") {
			url = "data:application/octet-stream;base64," + url
		}
		m.addFile(label(body.Get("filename")), "", url, pick(body, "file_id"))
	default:
		m.addData(str(part.Get("type")), keep(part))
	}
}

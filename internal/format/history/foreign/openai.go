package foreign

import (
	"cmp"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// OpenAI is the format of a list of chat messages, as in a request or a line of training data.
var OpenAI = &Format{
	Name:      "OpenAI messages",
	Detect:    func(f tree.Fields) bool { return IsMessageList(openAIRequest(fields(f))["messages"]) },
	Resembles: resemblesNothing,
	read:      readOpenAI,
}

// IsMessage reports whether an entry is a single OpenAI message.
func IsMessage(f tree.Fields) bool {
	return roleOf(fields(f).get("role")) != "" && (f.Has("content") || f.Has("tool_calls") || f.Has("function_call") || f.Has("refusal"))
}

// IsMessageList reports whether text is a JSON array of OpenAI messages.
func IsMessageList(text string) bool {
	if list := gjson.Parse(text); list.IsArray() {
		for item := range elements(list) {
			if roleOf(item.Get("role")) != "" {
				return true
			}
		}
	}
	return false
}

// openAIRequest returns the request in an entry. A line of a batch file has it under "body".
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
	c := &tree.Conversation{Title: firstLabel(f.get("title")), SystemPrompt: nilIfEmpty(prompt), Metadata: meta.json()}

	var last *message
	for item := range elements(f.get("messages")) {
		if !item.IsObject() {
			c.Warnf("an item of the list is not a message, and was left out")
			continue
		}
		if last != nil && last.continueOpenAI(item) {
			continue
		}
		parent := ""
		if last != nil {
			parent = last.finish().SourceID
		}
		last = newOpenAIMessage(item, parent, firstLabel(f.get("model")))
		c.Nodes = append(c.Nodes, last.node)
	}
	if last != nil {
		last.finish()
	}
	return c
}

// newOpenAIMessage starts a message. It computes the id before any tool results are merged in, so
// that the id stays the same when a later export continues the reply.
func newOpenAIMessage(item gjson.Result, parent string, model models.Text) *message {
	m := newMessage("", parent, roleOf(item.Get("role")), time.Time{})
	m.Author = nilIfEmpty(firstLabel(item.Get("name")))
	if m.node.Role == models.RoleAssistant {
		m.Author = cmp.Or(nilIfEmpty(model), m.Author)
	}
	m.Metadata = pickMetadata(item, "weight", "tool_call_id").json()
	m.addOpenAI(item)
	m.node.SourceID = m.node.ContentID()
	return m
}

// continueOpenAI merges a tool's result, or the model's response to that result, into the reply
// that called the tool. It reports whether the item was merged.
func (m *message) continueOpenAI(item gjson.Result) bool {
	switch roleOf(item.Get("role")) {
	case models.RoleTool:
		number, ok := m.findCall(firstString(item.Get("tool_call_id")), firstLabel(item.Get("name")))
		if ok {
			m.addCallOutput(number, toolOutput(item.Get("content")))
		}
		return ok
	case models.RoleAssistant:
		answered := len(m.calls) > 0 && !m.inCallStep && m.calls[len(m.calls)-1].partIndex == len(m.Parts)-1
		if answered {
			m.addOpenAI(item)
		}
		return answered
	default:
		return false
	}
}

func (m *message) addOpenAI(item gjson.Result) {
	m.addReasoning(firstText(item.Get("reasoning_content"), item.Get("reasoning")), nil)
	m.addContent(item.Get("content"))
	m.addText(firstText(item.Get("refusal")))
	m.addDataIfPresent("audio", item.Get("audio"))
	for call := range elements(firstNonNull(item.Get("tool_calls"), item.Get("function_call"))) {
		tool := firstNonNull(call.Get("function"), call.Get("custom"), call)
		m.addCall(firstString(call.Get("id")), firstLabel(tool.Get("name"), call.Get("type")), argumentsJSON(firstNonNull(tool.Get("arguments"), tool.Get("input"))))
	}
}

// addContent adds a string or a list of OpenAI content parts. Other programs use that shape too.
func (m *message) addContent(content gjson.Result) {
	for part := range elements(content) {
		m.addContentPart(part)
	}
}

func (m *message) addContentPart(part gjson.Result) {
	kind := part.Get("type").Str
	body := part.Get(gjson.Escape(kind))
	switch {
	case part.Type == gjson.String || part.Type == gjson.Number:
		m.addText(firstText(part))
	case kind == "text" || kind == "input_text" || kind == "output_text":
		m.addText(firstText(part.Get("text"), part.Get("text.value")))
	case kind == "refusal":
		m.addText(firstText(body))
	case kind == "image_url" || kind == "video_url":
		url, mediaType := firstText(body.Get("url"), body), models.Text("")
		if !strings.HasPrefix(string(url), "data:") {
			mediaType = models.Text(strings.TrimSuffix(kind, "_url") + "/*")
		}
		m.addFile("", mediaType, url, pickMetadata(body, "detail"))
	case kind == "input_audio":
		mediaType := truncateLabel("audio/" + cmp.Or(firstString(body.Get("format")), "*"))
		m.addFile("", mediaType, "data:"+mediaType+";base64,"+firstText(body.Get("data")), nil)
	case kind == "file" && body.IsObject():
		url := firstText(body.Get("file_data"))
		if url != "" && !strings.HasPrefix(string(url), "data:") {
			url = "data:application/octet-stream;base64," + url
		}
		m.addFile(firstLabel(body.Get("filename")), "", url, pickMetadata(body, "file_id"))
	default:
		m.addData(firstString(part.Get("type")), storableJSON(part))
	}
}

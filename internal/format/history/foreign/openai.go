package foreign

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// openAI is the format of a list of chat messages, as in a request or a line of training data.
var openAI = &Format{
	Name:      "OpenAI messages",
	Detect:    func(f tree.Fields) bool { return IsMessageList(openAIRequest(fields(f))["messages"]) },
	Resembles: resemblesNothing,
	read:      readOpenAI,
}

// MessageListFormat returns the format of an entry whose "messages" are those that IsMessage accepts.
func MessageListFormat(entry tree.Fields) *Format {
	if aiSDK.Detect(entry) {
		return aiSDK
	}
	return openAI
}

// IsMessage reports whether an entry is a single message of OpenAI or the AI SDK.
func IsMessage(f tree.Fields) bool {
	return roleOf(fields(f).get("role")) != "" && (f.Has("content") || f.Has("parts") || f.Has("tool_calls") || f.Has("function_call") || f.Has("refusal"))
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

var (
	openAIRequestShape = shapeOf("messages body title system model method url")
	openAIMessageShape = shapeOf("role name content refusal audio tool_calls function_call tool_call_id reasoning_content reasoning").
				withExtra("id timestamp created_at createdAt model annotations reasoning_details")
	openAIResultShape = shapeOf("role name content tool_call_id id")
	openAICallShape   = shapeOf("function custom name arguments input").open()
	contentPartShape  = shapeOf("text refusal image_url video_url input_audio file").withExtra("annotations citations").open()
)

func readOpenAI(entry fields) *tree.Conversation {
	c, _ := readOpenAIList(entry)
	return c
}

// readOpenAIList also returns, for each message of the list, the id that release 0.1.0 gave to the
// node that starts there. That id is empty for a message which continues a reply.
func readOpenAIList(entry fields) (_ *tree.Conversation, formerIDs []string) {
	f := openAIRequest(entry)
	meta := f.pick("tools", "metadata").keepOthers(f, openAIRequestShape)
	meta.set("custom_id", entry.get("custom_id"))
	prompt, isText := plainText(f.get("system"))
	if !isText {
		meta.set("system", f.get("system"))
	}
	c := &tree.Conversation{Title: firstLabel(f.get("title")), SystemPrompt: models.NilIfEmpty(prompt), Metadata: meta.json(), IsKnownByContent: true}
	warnOfNonMessages(c, f.get("messages"))

	// former is the conversation as release 0.1.0 read it, as far as ids depend on it.
	former := &tree.Conversation{Title: formerName(c.Title), SystemPrompt: c.SystemPrompt}
	var last *message
	var parent, formerParent string
	for item := range elements(f.get("messages")) {
		if !item.IsObject() {
			continue
		}
		if last != nil && last.continueOpenAI(item) {
			formerIDs = append(formerIDs, "")
			continue
		}
		if last != nil {
			last.finish()
		}
		last = newOpenAIMessage(item, parent, firstLabel(f.get("model")))
		// The ids are computed before any tool results are merged in, so that they stay the same
		// when a later export continues the reply.
		parent = last.asNode(parent, nil).SourceID
		formerParts := last.formerParts()
		formerNode := last.asNode(formerParent, formerParts)
		formerParent = formerNode.SourceID
		if last.node.SourceID = parent; formerParent != parent {
			last.node.FormerID = formerParent
		}
		c.Nodes, former.Nodes, formerIDs = append(c.Nodes, last.node), append(former.Nodes, formerNode), append(formerIDs, formerParent)
	}
	if last != nil {
		last.finish()
	}
	c.FormerID = openingID(former)
	return c, formerIDs
}

// asNode returns a node with the message's parts so far, and with the id that is derived from them.
func (m *message) asNode(parent string, formerParts *models.Parts) *tree.Node {
	node := &tree.Node{Parent: parent, Role: m.node.Role, Versions: []*tree.Version{{Parts: m.Parts, FormerParts: formerParts}}}
	node.SourceID = node.ContentID()
	return node
}

// openingID returns the id that Repair generates for a chain, which depends on nothing after its
// first reply.
func openingID(chain *tree.Conversation) string {
	if first := slices.IndexFunc(chain.Nodes, func(node *tree.Node) bool { return node.Role == models.RoleAssistant }); first >= 0 {
		chain.Nodes = chain.Nodes[:first+1]
	}
	chain.Repair()
	return chain.SourceID
}

func newOpenAIMessage(item gjson.Result, parent string, model models.Text) *message {
	m := newMessage("", parent, roleOf(item.Get("role")), time.Time{})
	m.Author = models.NilIfEmpty(firstLabel(item.Get("name")))
	if m.node.Role == models.RoleAssistant {
		m.Author = cmp.Or(models.NilIfEmpty(model), m.Author)
	}
	m.Metadata = pickMetadata(item, "weight", "tool_call_id").json()
	m.addOpenAI(item)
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
			m.keepOthers("result.", item, openAIResultShape)
		}
		return ok
	case models.RoleAssistant:
		answered := m.endsWithResult()
		if answered {
			m.addOpenAI(item)
		}
		return answered
	default:
		return false
	}
}

// endsWithResult reports whether the last thing added to the message was the result of a call.
func (m *message) endsWithResult() bool {
	return len(m.calls) > 0 && !m.inCallStep && m.calls[len(m.calls)-1].partIndex == len(m.Parts)-1
}

func (m *message) addOpenAI(item gjson.Result) {
	thought := firstText(item.Get("reasoning_content"), item.Get("reasoning"))
	m.addReasoning(thought, nil)
	for _, name := range []string{"reasoning_content", "reasoning"} {
		if other := item.Get(name); !isEmpty(other) && (other.Type == gjson.JSON || firstText(other) != thought) {
			m.keepField(name, other)
		}
	}
	m.addContent(item.Get("content"))
	if isEmpty(item.Get("content")) {
		m.recovering(func() { m.addText(tree.TextOf(item)) })
	}
	m.keepOthers("", item, openAIMessageShape)
	m.addText(firstText(item.Get("refusal")))
	m.addDataIfPresent("audio", item.Get("audio"))
	calls, retiredCall := item.Get("tool_calls"), item.Get("function_call")
	if calls.Type != gjson.Null && !isEmpty(retiredCall) {
		m.keepField("function_call", retiredCall)
	}
	for call := range elements(firstNonNull(calls, retiredCall)) {
		m.keepOthers("tool_calls.", call, openAICallShape)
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
		mediaType := label("audio/" + cmp.Or(firstString(body.Get("format")), "*"))
		m.addFile("", mediaType, "data:"+mediaType+";base64,"+firstText(body.Get("data")), nil)
	case kind == "file" && body.IsObject():
		url := firstText(body.Get("file_data"))
		if url != "" && !strings.HasPrefix(string(url), "data:") {
			url = "data:application/octet-stream;base64," + url
		}
		m.addFile(firstLabel(body.Get("filename")), "", url, pickMetadata(body, "file_id"))
	default:
		m.addUnknown(firstString(part.Get("type")), part)
		return
	}
	m.keepOthers("content.", part, contentPartShape)
}

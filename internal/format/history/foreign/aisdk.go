package foreign

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// aiSDK is the format of the AI SDK's messages: a UIMessage, which has "parts", or a ModelMessage,
// whose "content" can be a list of parts. A list that has only plain text reads the same as OpenAI's.
var aiSDK = &Format{
	Name:      "AI SDK messages",
	Detect:    isAISDK,
	Resembles: resemblesNothing,
	read:      readAISDK,
}

var (
	aiSDKMessageShape = shapeOf("id chatId role createdAt parts content metadata toolInvocations reasoning attachments experimental_attachments").
				withExtra("annotations data providerOptions")
	aiSDKPartShape = shapeOf(`text reasoning filename name url data image toolName input args rawInput output result errorText
		toolInvocation`).withExtra("title approval details").open()
)

func isAISDK(f tree.Fields) bool {
	messages := openAIRequest(fields(f))["messages"]
	if !IsMessageList(messages) {
		return false
	}
	for item := range elements(gjson.Parse(messages)) {
		for name, value := range item.ForEach {
			if (name.Str == "parts" || name.Str == "toolInvocations" || name.Str == "experimental_attachments") && value.IsArray() {
				return true
			}
			if name.Str == "content" && value.IsArray() && hasModelMessagePart(value) {
				return true
			}
		}
	}
	return false
}

func hasModelMessagePart(content gjson.Result) bool {
	for part := range elements(content) {
		kind := part.Get("type").Str
		if kind == "tool-call" || kind == "tool-result" || kind == "reasoning" && part.Get("text").Exists() ||
			kind == "image" && part.Get("image").Exists() || kind == "file" && part.Get("data").Exists() {
			return true
		}
	}
	return false
}

// readAISDK starts from the list as OpenAI's messages, which supplies the conversation's own fields
// and the ids that release 0.1.0 stored.
func readAISDK(entry fields) *tree.Conversation {
	c, formerIDs := readOpenAIList(entry)
	f, formerNodes := openAIRequest(entry), c.Nodes
	c.SourceID, c.Nodes = firstString(f.get("id"), f.get("chatId")), nil
	c.CreatedAt, c.UpdatedAt = firstTime(f.get("createdAt")), firstTime(f.get("updatedAt"))
	c.IsKnownByContent = c.SourceID == ""

	var messages []*message
	var last *message
	for item := range elements(f.get("messages")) {
		if !item.IsObject() {
			continue
		}
		starts := last == nil || !last.continuesWithAISDK(item)
		if starts {
			last = newMessage(firstString(item.Get("id")), "", roleOf(item.Get("role")), firstTime(item.Get("createdAt"), item.Get("metadata.createdAt")))
			if len(messages) > 0 {
				last.node.Parent = messages[len(messages)-1].node.SourceID
			}
			messages = append(messages, last)
		}
		last.addAISDK(item, firstLabel(item.Get("metadata.model"), f.get("model")))
		if last.node.SourceID == "" {
			last.node.SourceID = last.asNode(last.node.Parent, nil).SourceID
		} else if starts {
			c.IsKnownByContent = false
		}
		if formerIDs[0] != "" {
			last.setFormerNode(formerIDs[0], formerNodes[0].Versions[0], starts)
			formerNodes = formerNodes[1:]
		}
		formerIDs = formerIDs[1:]
	}
	for _, m := range messages {
		formerParts := m.FormerParts
		c.Nodes = append(c.Nodes, m.finish())
		m.FormerParts = formerParts
	}
	return c
}

// setFormerNode records a node that release 0.1.0 made of this message, or of a later step of it.
func (m *message) setFormerNode(id string, version *tree.Version, isStart bool) {
	if !isStart {
		m.node.Absorbed = append(m.node.Absorbed, tree.AbsorbedNode{FormerID: id, HasContent: true})
		return
	}
	if m.FormerParts = cmp.Or(version.FormerParts, &version.Parts); id != m.node.SourceID {
		m.node.FormerID = id
	}
}

// continuesWithAISDK reports whether a ModelMessage has the results of this reply's calls, or is the
// model's response to them.
func (m *message) continuesWithAISDK(item gjson.Result) bool {
	if len(m.calls) == 0 {
		return false
	}
	switch roleOf(item.Get("role")) {
	case models.RoleTool:
		return true
	case models.RoleAssistant:
		return !item.Get("parts").Exists() && !item.Get("id").Exists() && m.endsWithResult()
	default:
		return false
	}
}

func (m *message) addAISDK(item gjson.Result, model models.Text) {
	parts, content := item.Get("parts"), item.Get("content")
	if m.node.Role == models.RoleAssistant {
		m.Author = cmp.Or(m.Author, models.NilIfEmpty(model))
	}
	m.Metadata = cmp.Or(m.Metadata, pickMetadata(item, "metadata").json())
	// Version 4 of the SDK repeats a message's parts in fields of their own.
	if thought := firstText(item.Get("reasoning")); !hasAllWords(parts, string(thought)) {
		m.addReasoning(thought, nil)
	}
	for part := range elements(parts) {
		m.addAISDKPart(part)
	}
	for call := range elements(item.Get("toolInvocations")) {
		if _, repeated := m.callsByID[firstString(call.Get("toolCallId"))]; !repeated {
			m.addAISDKCall(firstLabel(call.Get("toolName")), call)
		}
	}
	if content.Type == gjson.String && !isEmpty(parts) {
		m.keepUnlessCopy("content", firstText(content), parts)
	} else {
		for part := range elements(content) {
			m.addAISDKPart(part)
		}
	}
	for _, files := range []gjson.Result{item.Get("experimental_attachments"), item.Get("attachments")} {
		for file := range elements(files) {
			m.addAISDKFile(file, "")
		}
	}
	m.keepOthers("", item, aiSDKMessageShape)
}

func (m *message) addAISDKPart(part gjson.Result) {
	switch kind := firstString(part.Get("type")); {
	case kind == "step-start":
		m.inCallStep = false
	case kind == "reasoning":
		m.addReasoning(firstText(part.Get("text"), part.Get("reasoning")), nil)
	case kind == "" && part.Get("text").Type == gjson.String:
		m.addText(firstText(part.Get("text")))
	case kind == "file" && !part.Get("file").Exists():
		m.addAISDKFile(part, "")
	case kind == "image":
		m.addAISDKFile(part, "image/*")
	case kind == "tool-result" && part.Get("toolName").Exists():
		m.addAISDKResult(part)
	case kind == "tool-invocation" && part.Get("toolInvocation").Exists():
		m.addAISDKCall(firstLabel(part.Get("toolInvocation.toolName")), part.Get("toolInvocation"))
	case kind == "dynamic-tool" || strings.HasPrefix(kind, "tool-") && !strings.HasPrefix(kind, "tool-approval-"):
		m.addAISDKCall(cmp.Or(firstLabel(part.Get("toolName")), label(strings.TrimPrefix(kind, "tool-"))), part)
	case kind == "source" || strings.HasPrefix(kind, "source-") || strings.HasPrefix(kind, "data-"):
		m.addData(kind, storableJSON(part))
		return
	default:
		m.addContentPart(part)
		return
	}
	m.keepOthers("parts.", part, aiSDKPartShape)
}

// addAISDKCall adds a call, with its result if the same object has one.
func (m *message) addAISDKCall(name models.Text, call gjson.Result) {
	input := firstNonNull(call.Get("input"), call.Get("args"), call.Get("rawInput"))
	number := m.addCall(firstString(call.Get("toolCallId")), name, storableJSON(input))
	output := firstNonNull(call.Get("output"), call.Get("result"))
	switch state := call.Get("state").Str; {
	case state == "output-error":
		m.failCall(number, firstText(call.Get("errorText")))
	case state == "output-denied":
		m.failCall(number, cmp.Or(firstText(call.Get("approval.reason")), "the call was denied"))
	case state == "output-available" || state == "result" || output.Exists():
		m.addCallOutput(number, storableJSON(output))
	}
	// Only a "step-start" part ends a step, because each call carries its own result.
	m.inCallStep = true
}

func (m *message) addAISDKResult(part gjson.Result) {
	number, ok := m.findCall(firstString(part.Get("toolCallId")), firstLabel(part.Get("toolName")))
	output := firstNonNull(part.Get("output"), part.Get("result"))
	kind, value := output.Get("type").Str, output.Get("value")
	switch {
	case !ok:
		m.addData("tool-result", storableJSON(part))
	case kind == "error-text" || kind == "execution-denied":
		m.failCall(number, firstText(value, output.Get("reason")))
	case kind == "error-json" || part.Get("isError").Bool():
		m.addCallOutput(number, storableJSON(firstNonNull(value, output)))
		m.failCall(number, "")
	case part.Get("output").Exists() && value.Exists() && (kind == "text" || kind == "json" || kind == "content"):
		m.addCallOutput(number, storableJSON(value))
	default:
		m.addCallOutput(number, storableJSON(output))
	}
}

// addAISDKFile adds a file whose content is a URL or base64.
func (m *message) addAISDKFile(file gjson.Result, defaultType models.Text) {
	mediaType := firstLabel(file.Get("mediaType"), file.Get("mimeType"), file.Get("contentType"))
	content := firstNonNull(file.Get("data"), file.Get("image"))
	url := firstText(file.Get("url"))
	switch data := firstText(content); {
	case content.Type == gjson.JSON:
		m.keepField("parts.data", content)
	case url == "" && strings.Contains(string(data), ":"):
		url = data
	case url == "" && data != "":
		url = "data:" + cmp.Or(mediaType, "application/octet-stream") + ";base64," + data
	}
	m.addFile(firstLabel(file.Get("filename"), file.Get("name")), cmp.Or(mediaType, defaultType), url, nil)
}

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

// message builds a tree.Node part by part. The node starts with one version.
type message struct {
	node *tree.Node
	*tree.Version

	callIDs tree.IDSet

	calls     []toolCall
	callsByID map[string]int
	// inCallStep is true while tool calls follow each other with no result between them. Such calls
	// belong to the same step.
	inCallStep bool
	steps      int

	// others holds the fields that have no other place, by their path; see unknown.go.
	others     metadata
	otherPaths tree.IDSet
	// former holds, by index, the parts that release 0.1.0 read differently; see former.go.
	former map[int]*models.Part
}

type toolCall struct {
	partIndex int
	outputs   []*models.JSON
}

func newMessage(id, parent string, role models.Role, at time.Time) *message {
	version := &tree.Version{}
	return &message{
		node:    &tree.Node{SourceID: id, Parent: parent, Role: role, CreatedAt: at, Versions: []*tree.Version{version}},
		Version: version,
	}
}

// roleOf converts a format's name for a role. It returns "" for an unknown name.
func roleOf(name gjson.Result) models.Role {
	switch strings.ToLower(strings.TrimSpace(name.Str)) {
	case "user", "human":
		return models.RoleUser
	case "assistant", "model":
		return models.RoleAssistant
	case "system", "developer":
		return models.RoleSystem
	case "tool", "function":
		return models.RoleTool
	default:
		return ""
	}
}

// finish returns the node. A call with several results gets the list of them as its output.
func (m *message) finish() *tree.Node {
	for _, call := range m.calls {
		switch part := &m.Parts[call.partIndex]; {
		case len(call.outputs) == 1:
			part.Output = call.outputs[0]
		case len(call.outputs) > 1:
			part.Output = encodeJSON(call.outputs)
		}
	}
	if len(m.others) > 0 {
		m.recovering(func() { m.addData(tree.OtherFieldsType, encodeJSON(m.others)) })
	}
	m.FormerParts = m.formerParts()
	return m.node
}

func (m *message) add(part models.Part) {
	m.Parts, m.inCallStep = append(m.Parts, part), part.Kind == models.PartToolCall
}

// hasPart reports whether the message has a part of one of the kinds. Recovered parts do not count,
// so that they never displace other content.
func (m *message) hasPart(kinds ...models.PartKind) bool {
	for i := range m.Parts {
		if slices.Contains(kinds, m.Parts[i].Kind) && !m.isRecovered(i) {
			return true
		}
	}
	return false
}

func (m *message) addText(body models.Text) {
	if body != "" {
		m.add(models.Part{Kind: models.PartText, Text: body})
	}
}

func (m *message) addReasoning(thought models.Text, meta metadata) {
	if !thought.IsBlank() {
		m.add(models.Part{Kind: models.PartReasoning, Text: thought, Meta: meta.jsonOrNil()})
	}
}

func (m *message) addData(kind string, data *models.JSON) {
	m.add(models.Part{Kind: models.PartData, Type: cmp.Or(label(kind), "unknown"), Data: data})
}

// addDataIfPresent keeps a field that is not content, such as a reply's sources, as a data part. It
// skips an empty value.
func (m *message) addDataIfPresent(kind string, value gjson.Result) {
	if !isEmpty(value) {
		m.addData(kind, storableJSON(value))
	}
}

func (m *message) addFile(name, mediaType, url models.Text, meta metadata) {
	if header, inline := strings.CutPrefix(string(url), "data:"); inline && mediaType == "" {
		mediaType = label(header[:max(strings.IndexAny(header, ";,"), 0)])
	}
	m.add(models.Part{Kind: models.PartAttachment, Filename: models.NilIfEmpty(name), MediaType: models.NilIfEmpty(mediaType), URL: models.NilIfEmpty(url), Meta: meta.jsonOrNil()})
}

// addFileWithText adds a file together with the text that was pasted, or that a program extracted
// from it. The text may be empty.
func (m *message) addFileWithText(name, mediaType, url, text models.Text, meta metadata) {
	if m.addFile(name, mediaType, url, meta); text == "" {
		return
	}
	file := &m.Parts[len(m.Parts)-1]
	m.formerlyReadAs(&models.Part{Kind: models.PartAttachment, Filename: file.Filename, URL: new(tree.TextDataURL(text))})
	file.Text, file.MediaType = text, cmp.Or(file.MediaType, new(models.Text("text/plain")))
}

func (m *message) markFailed(reason models.Text) {
	m.Status, m.Error = models.VersionFailed, new(cmp.Or(reason, "the reply failed"))
}

// addCall adds a pending tool call and returns its index in m.calls.
func (m *message) addCall(id string, name models.Text, input *models.JSON) int {
	if m.callIDs == nil {
		m.callIDs, m.callsByID = tree.IDSet{}, map[string]int{}
	}
	if !m.inCallStep {
		m.steps++
	}
	callID := "call"
	if strings.TrimSpace(id) != "" {
		callID = id
	}
	m.callsByID[id] = len(m.calls)
	m.calls = append(m.calls, toolCall{partIndex: len(m.Parts)})
	m.add(models.Part{
		Kind: models.PartToolCall, CallID: models.Text(m.callIDs.Unique(callID)), Name: cmp.Or(name, "unknown"),
		Step: m.steps - 1, Input: input, Status: models.ToolCallPending,
	})
	return len(m.calls) - 1
}

// maxCallLookback limits the search for a result's call, so that a long reply takes linear time.
const maxCallLookback = 128

// findCall returns the index of the call that a result belongs to. It matches by id if it can.
// Otherwise it takes the first pending call with that name, or else the first pending call.
func (m *message) findCall(id string, name models.Text) (int, bool) {
	if number, ok := m.callsByID[id]; ok && id != "" {
		return number, true
	}
	if _, someLackIDs := m.callsByID[""]; id != "" && !someLackIDs {
		return 0, false
	}
	found := -1
	for number := max(0, len(m.calls)-maxCallLookback); number < len(m.calls); number++ {
		switch part := &m.Parts[m.calls[number].partIndex]; {
		case part.Status != models.ToolCallPending:
		case part.Name == name:
			return number, true
		case found < 0:
			found = number
		}
	}
	return found, found >= 0
}

// addCallOutput adds a result to the call with that index, and marks a pending call as succeeded.
func (m *message) addCallOutput(number int, output *models.JSON) {
	call := &m.calls[number]
	if output != nil {
		call.outputs = append(call.outputs, output)
	}
	if part := &m.Parts[call.partIndex]; part.Status == models.ToolCallPending {
		part.Status = models.ToolCallSucceeded
	}
	m.inCallStep = false
}

func (m *message) failCall(number int, reason models.Text) {
	part := &m.Parts[m.calls[number].partIndex]
	part.Status, part.Error = models.ToolCallFailed, new(cmp.Or(reason, "the tool failed"))
	m.inCallStep = false
}

// plainText returns the text of a string or of a list of text blocks. It returns false for any
// other content.
func plainText(content gjson.Result) (models.Text, bool) {
	var texts []string
	for block := range elements(content) {
		body := firstNonNull(block.Get("text"), block)
		if body.Type != gjson.String || !content.IsArray() && block.IsObject() {
			return "", false
		}
		if kind := block.Get("type").Str; block.IsObject() && kind != "" && !strings.HasSuffix(kind, "text") {
			return "", false
		}
		texts = append(texts, firstString(body))
	}
	return models.Text(strings.Join(texts, "\n\n")), len(texts) > 0
}

// toolOutput converts a tool's result to a JSON string if it is only text, and otherwise keeps it
// whole.
func toolOutput(content gjson.Result) *models.JSON {
	if body, ok := plainText(content); ok {
		return encodeJSON(body)
	}
	return storableJSON(content)
}

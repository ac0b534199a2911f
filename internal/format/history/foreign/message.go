package foreign

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// message builds a node with one version, which is all that these formats have.
type message struct {
	node *tree.Node
	*tree.Version

	callIDs tree.Names

	calls     []call
	callsByID map[string]int
	// inStep is set while calls follow each other with no result between them.
	inStep bool
	steps  int
}

type call struct {
	part    int
	outputs []*models.JSON
}

func newMessage(id, parent string, role models.Role, at time.Time) *message {
	version := &tree.Version{}
	return &message{
		node:    &tree.Node{SourceID: id, Parent: parent, Role: role, CreatedAt: at, Versions: []*tree.Version{version}},
		Version: version,
	}
}

// roleOf is empty for a name that it does not know.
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

// finish gives the node. A call that was answered several times has the list of its results.
func (m *message) finish() *tree.Node {
	for _, call := range m.calls {
		switch part := &m.Parts[call.part]; {
		case len(call.outputs) == 1:
			part.Output = call.outputs[0]
		case len(call.outputs) > 1:
			part.Output = encode(call.outputs)
		}
	}
	return m.node
}

func (m *message) add(part models.Part) {
	m.Parts, m.inStep = append(m.Parts, part), part.Kind == models.PartToolCall
}

func (m *message) has(kinds ...models.PartKind) bool {
	return slices.ContainsFunc(m.Parts, func(part models.Part) bool { return slices.Contains(kinds, part.Kind) })
}

func (m *message) addText(said models.Text) {
	if said != "" {
		m.add(models.Part{Kind: models.PartText, Text: said})
	}
}

func (m *message) addReasoning(thought models.Text, meta metadata) {
	if !isBlank(thought) {
		m.add(models.Part{Kind: models.PartReasoning, Text: thought, Meta: meta.ofPart()})
	}
}

func (m *message) addData(kind string, data *models.JSON) {
	m.add(models.Part{Kind: models.PartData, Type: cmp.Or(clip(kind), "unknown"), Data: data})
}

// addExtra keeps a field that is no content of its own, such as a reply's sources, if it holds anything.
func (m *message) addExtra(kind string, value gjson.Result) {
	if !isEmpty(value) {
		m.addData(kind, keep(value))
	}
}

func (m *message) addFile(name, mediaType, url models.Text, meta metadata) {
	if header, inline := strings.CutPrefix(string(url), "data:"); inline && mediaType == "" {
		mediaType = clip(header[:max(strings.IndexAny(header, ";,"), 0)])
	}
	m.add(models.Part{Kind: models.PartAttachment, Filename: orNil(name), MediaType: orNil(mediaType), URL: orNil(url), Meta: meta.ofPart()})
}

// textURL holds the text that a program took from a file.
func textURL(content string) models.Text {
	if content == "" {
		return ""
	}
	return models.Text("data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(content)))
}

func (m *message) fail(reason models.Text) {
	m.Status, m.Error = models.VersionFailed, new(cmp.Or(reason, "the reply failed"))
}

// addCall adds a call that waits for its result, and gives its number.
func (m *message) addCall(id string, name models.Text, input *models.JSON) int {
	if m.callIDs == nil {
		m.callIDs, m.callsByID = tree.Names{}, map[string]int{}
	}
	if !m.inStep {
		m.steps++
	}
	callID := "call"
	if strings.TrimSpace(id) != "" && len(id) < limits.NameChars/2 {
		callID = id
	}
	m.callsByID[id] = len(m.calls)
	m.calls = append(m.calls, call{part: len(m.Parts)})
	m.add(models.Part{
		Kind: models.PartToolCall, CallID: models.Text(m.callIDs.Unique(callID)), Name: cmp.Or(name, "unknown"),
		Step: m.steps - 1, Input: input, Status: models.ToolCallPending,
	})
	return len(m.calls) - 1
}

// nearbyCalls bounds the search for a result's call, so that a long reply takes linear time.
const nearbyCalls = 128

// callFor finds the call that a result answers: by its id, or without one the
// first that still waits, of that name if there is such a one.
func (m *message) callFor(id string, name models.Text) (int, bool) {
	if number, ok := m.callsByID[id]; ok && id != "" {
		return number, true
	}
	if _, someLackIDs := m.callsByID[""]; id != "" && !someLackIDs {
		return 0, false
	}
	found := -1
	for number := max(0, len(m.calls)-nearbyCalls); number < len(m.calls); number++ {
		switch part := &m.Parts[m.calls[number].part]; {
		case part.Status != models.ToolCallPending:
		case part.Name == name:
			return number, true
		case found < 0:
			found = number
		}
	}
	return found, found >= 0
}

func (m *message) answer(number int, output *models.JSON) {
	call := &m.calls[number]
	if output != nil {
		call.outputs = append(call.outputs, output)
	}
	if part := &m.Parts[call.part]; part.Status == models.ToolCallPending {
		part.Status = models.ToolCallSucceeded
	}
	m.inStep = false
}

func (m *message) refuse(number int, reason models.Text) {
	part := &m.Parts[m.calls[number].part]
	part.Status, part.Error = models.ToolCallFailed, new(cmp.Or(reason, "the tool failed"))
	m.inStep = false
}

// plainText is the text of a string, or of a list that has only text in it.
func plainText(content gjson.Result) (models.Text, bool) {
	var texts []string
	for block := range each(content) {
		said := first(block.Get("text"), block)
		if said.Type != gjson.String || !content.IsArray() && block.IsObject() {
			return "", false
		}
		if kind := block.Get("type").Str; block.IsObject() && kind != "" && !strings.HasSuffix(kind, "text") {
			return "", false
		}
		texts = append(texts, str(said))
	}
	return models.Text(strings.Join(texts, "\n\n")), len(texts) > 0
}

// result is a tool's output: its text where it is only text, and otherwise all of it.
func result(content gjson.Result) *models.JSON {
	if said, ok := plainText(content); ok {
		return encode(said)
	}
	return keep(content)
}

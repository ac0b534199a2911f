package foreign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// readOpenWebUIMessage reads a message. Editing a reply changes only its "content", and leaves the
// earlier wording in "output" or "originalContent". Each wording becomes a version, and that of
// "content" is current.
func readOpenWebUIMessage(id, parent string, item gjson.Result) *tree.Node {
	content := item.Get("content")
	m := startOpenWebUIMessage(id, parent, item)
	m.addOpenWebUIOutput(item, true)
	if !m.hasPart(models.PartText) {
		m.addOpenWebUIContent(content)
	} else {
		m.recovering(func() { m.addMissingTags(firstString(content)) })
	}
	m.addOpenWebUIRest(item)
	node := m.finish()
	if node.SourceID == "" {
		node.SourceID = node.ContentID()
	}
	if item.Get("originalContent").Exists() || item.Get("output").Exists() {
		addOpenWebUIWordings(node, item)
	}
	return node
}

func startOpenWebUIMessage(id, parent string, item gjson.Result) *message {
	m := newMessage(id, parent, roleOf(item.Get("role")), firstTime(item.Get("timestamp")))
	m.node.Children = idList(item.Get("childrenIds"))
	m.Author = models.NilIfEmpty(firstLabel(item.Get("model"), item.Get("modelName")))
	if m.node.Role == "" && m.Author != nil {
		m.node.Role = models.RoleAssistant
	}
	return m
}

// addOpenWebUIWordings adds a version for each wording that the node's only version lacks.
func addOpenWebUIWordings(node *tree.Node, item gjson.Result) {
	read := func(content gjson.Result) (version *tree.Version, isNew bool) {
		m := startOpenWebUIMessage("", "", item)
		m.addOpenWebUIOutput(item, false)
		if m.addOpenWebUIContent(content); !m.hasPart(models.PartText) {
			return nil, false
		}
		m.addOpenWebUIRest(item)
		m.finish()
		m.FormerParts, m.Unknown = nil, nil
		return m.Version, !slices.ContainsFunc(node.Versions, func(other *tree.Version) bool { return wordingOf(other) == wordingOf(m.Version) })
	}
	if edited, isNew := read(item.Get("content")); isNew {
		node.Versions = append(node.Versions, edited)
	}
	if original, isNew := read(item.Get("originalContent")); isNew {
		node.Versions = slices.Insert(node.Versions, len(node.Versions)-1, original)
	}
	node.Current = len(node.Versions) - 1
}

// wordingOf returns a version's text without white space, which differs between its copies.
func wordingOf(version *tree.Version) string {
	var words []string
	for i, part := range version.Parts {
		// The text after a data part only shows that part, and the copies differ in those too.
		showsData := i > 0 && version.Parts[i-1].Kind == models.PartData && part.Text == tree.TextOf(gjson.Parse(string(models.Deref(version.Parts[i-1].Data))))
		if part.Kind == models.PartText && !showsData {
			words = append(words, strings.Fields(string(part.Text))...)
		}
	}
	return strings.Join(words, "")
}

// addOpenWebUIRest adds all that a message has apart from its wording.
func (m *message) addOpenWebUIRest(item gjson.Result) {
	if merged := firstText(item.Get("merged.content")); !merged.IsBlank() {
		m.recovering(func() {
			m.add(models.Part{Kind: models.PartText, Text: merged, Meta: new(models.JSON(`{"merged":true}`))})
		})
	}
	for file := range elements(item.Get("files")) {
		m.addOpenWebUIFile(file)
	}
	sources, citations := item.Get("sources"), item.Get("citations")
	m.addDataIfPresent("sources", firstNonNull(sources, citations))
	if sources.Type != gjson.Null && !isEmpty(citations) {
		m.keepField("citations", citations)
	}
	m.keepOthers("", item, openWebUIMessageShape)

	usage := firstNonNull(item.Get("usage"), item.Get("info"))
	m.Usage.InputTokens = tokenCount(usage.Get("prompt_tokens"), usage.Get("input_tokens"), usage.Get("prompt_eval_count"))
	m.Usage.OutputTokens = tokenCount(usage.Get("completion_tokens"), usage.Get("output_tokens"), usage.Get("eval_count"))
	if failure := item.Get("error"); !isEmpty(failure) && failure.Type != gjson.False {
		m.markFailed(firstText(failure.Get("content"), failure.Get("content.detail"), failure.Get("message"), failure))
		if failure.IsObject() && firstString(failure.Get("content")) == "" {
			m.keepField("error", failure)
		}
	} else if item.Get("done").Type == gjson.False {
		m.Status = models.VersionCancelled
	}
	m.Metadata = pickMetadata(item, "annotation").json()
}

// addOpenWebUIContent adds a message's text. If its output items already supplied reasoning or tool
// calls, the tags that repeat them in the text are dropped.
func (m *message) addOpenWebUIContent(content gjson.Result) {
	switch {
	case content.Type != gjson.String:
		m.addContent(content)
	case !m.hasPart(models.PartReasoning, models.PartToolCall):
		m.addTextWithTags(firstString(content))
	default:
		m.recovering(func() { m.addMissingTags(firstString(content)) })
		parsed := m.parseTags(firstString(content))
		for i, part := range parsed.Parts {
			if part.Kind == models.PartText && !parsed.isRecovered(i) {
				m.add(part)
			}
		}
	}
}

// addMissingTags adds those tags in the text that the message's output items do not repeat.
func (m *message) addMissingTags(content string) {
	hasReasoning, hasCalls := m.hasPart(models.PartReasoning), m.hasPart(models.PartToolCall)
	for _, part := range m.parseTags(content).Parts {
		if part.Kind == models.PartData || part.Kind == models.PartReasoning && !hasReasoning || part.Kind == models.PartToolCall && !hasCalls {
			m.add(part)
		}
	}
}

func (m *message) parseTags(content string) *message {
	parsed := newMessage("", "", m.node.Role, m.node.CreatedAt)
	parsed.addTextWithTags(content)
	parsed.finish()
	return parsed
}

func (m *message) addOpenWebUIOutput(item gjson.Result, withText bool) {
	for output := range elements(item.Get("output")) {
		if withText || output.Get("type").Str != "message" {
			m.addOutputItem(output)
		}
	}
}

func (m *message) addOutputItem(item gjson.Result) {
	switch kind := firstString(item.Get("type")); kind {
	case "message":
		m.addContent(item.Get("content"))
	case "reasoning":
		thought, isText := plainText(item.Get("content"))
		outline, _ := plainText(item.Get("summary"))
		m.addReasoning(cmp.Or(thought, outline), nil)
		if thought != "" && outline != "" || !isText && !isEmpty(item.Get("content")) {
			m.keepField("output", item)
		}
	case "function_call":
		m.addCall(firstString(item.Get("call_id"), item.Get("id")), firstLabel(item.Get("name")), argumentsJSON(item.Get("arguments")))
	case "function_call_output":
		number, ok := m.findCall(firstString(item.Get("call_id")), "")
		if !ok {
			m.addData(kind, storableJSON(item))
			return
		}
		m.addCallOutput(number, toolOutput(item.Get("output")))
	default:
		m.addUnknown(kind, item)
		return
	}
	m.keepOthers("output.", item, outputItemShape)
}

func (m *message) addOpenWebUIFile(file gjson.Result) {
	url := firstText(file.Get("url"))
	mediaType := firstLabel(file.Get("content_type"), file.Get("file.meta.content_type"))
	if mediaType == "" && file.Get("type").Str == "image" && !strings.HasPrefix(string(url), "data:") {
		mediaType = "image/*"
	}
	m.addFileWithText(openWebUIFileName(file), mediaType, url, firstText(file.Get("file.data.content")), pickMetadata(file, "id", "size"))
	m.keepOthers("files.", file, openWebUIFileShape)
}

func openWebUIFileName(file gjson.Result) models.Text {
	return firstLabel(file.Get("name"), file.Get("file.filename"))
}

package foreign

import (
	"html"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// Several programs write reasoning and tool calls into a reply's text as tags, which they display
// collapsed. This file turns those tags into parts.

var (
	// The groups are a tag's name and its attributes.
	openingTag     = regexp.MustCompile(`^<(details|antThinking|antArtifact|think)((?:\s+[\w-]+="[^"]*")*)\s*>`)
	tagAttribute   = regexp.MustCompile(`([\w-]+)="([^"]*)"`)
	summaryElement = regexp.MustCompile(`(?s)^\s*<summary>.*?</summary>`)
	quoteMarks     = regexp.MustCompile(`(?m)^> ?`)
)

type tag struct {
	name, body string
	attributes map[string]string
	length     int
}

// addTextWithTags adds text. In an assistant's message it converts the tags in the text to parts,
// except for tags inside backticks, which are only being quoted.
func (m *message) addTextWithTags(body string) {
	if m.node.Role != models.RoleAssistant {
		m.addText(models.Text(body))
		return
	}
	unclosed := map[string]bool{}
	consumed, backticks := 0, 0
	for at := 0; at < len(body); at++ {
		if body[at] == '`' {
			backticks++
		}
		if body[at] != '<' || backticks%2 == 1 {
			continue
		}
		if found, ok := parseTag(body[at:], unclosed); ok && (found.name != "think" || models.Text(body[consumed:at]).IsBlank()) {
			m.addText(models.Text(strings.TrimSpace(body[consumed:at])))
			m.addTag(found)
			consumed = at + found.length
			at = consumed - 1
		} else if ok {
			unclosed[found.name] = true
		}
	}
	if consumed > 0 {
		body = strings.TrimSpace(body[consumed:])
	}
	m.addText(models.Text(body))
}

// parseTag reads the element at the start of text. The unclosed map records the tag names that have
// no closing tag, so that the text is not searched for them again.
func parseTag(text string, unclosed map[string]bool) (tag, bool) {
	if !strings.HasPrefix(text, "<details") && !strings.HasPrefix(text, "<ant") && !strings.HasPrefix(text, "<think") {
		return tag{}, false
	}
	opening := openingTag.FindStringSubmatch(text)
	if opening == nil || unclosed[opening[1]] {
		return tag{}, false
	}
	found := tag{name: opening[1], attributes: map[string]string{}}
	for _, pair := range tagAttribute.FindAllStringSubmatch(opening[2], -1) {
		found.attributes[pair[1]] = html.UnescapeString(pair[2])
	}
	if found.name == "details" && found.attributes["type"] == "" {
		return tag{}, false
	}
	closing := "</" + found.name + ">"
	body, _, closed := strings.Cut(text[len(opening[0]):], closing)
	found.body, found.length = body, len(opening[0])+len(body)+len(closing)
	unclosed[found.name] = !closed
	return found, closed
}

func (m *message) addTag(t tag) {
	switch t.name {
	case "details":
		m.addDetails(t.attributes, strings.TrimSpace(html.UnescapeString(summaryElement.ReplaceAllString(t.body, ""))))
	case "antArtifact":
		t.attributes["content"] = strings.Trim(t.body, "\n")
		m.addCallOutput(m.addCall("", "artifacts", encodeJSON(t.attributes)), nil)
	default:
		m.addReasoning(models.Text(strings.TrimSpace(t.body)), nil)
	}
}

func (m *message) addDetails(attributes map[string]string, body string) {
	switch kind := attributes["type"]; kind {
	case "reasoning":
		m.addReasoning(models.Text(quoteMarks.ReplaceAllString(body, "")), nil)
	case "tool_calls":
		number := m.addCall(attributes["id"], label(attributes["name"]), attributeJSON(attributes["arguments"]))
		if output := attributes["result"]; output != "" {
			m.addCallOutput(number, attributeJSON(output))
			m.keepUnlessBlank("details", body)
		} else if attributes["done"] != "false" {
			m.addCallOutput(number, attributeJSON(body))
		}
		m.keepUnlessBlank("details.files", attributes["files"])
		m.keepUnlessBlank("details.embeds", attributes["embeds"])
	default:
		attributes["content"] = body
		m.addData(kind, encodeJSON(attributes))
		m.Unknown = append(m.Unknown, kind)
		m.recovering(func() { m.addText(models.Text(body)) })
	}
}

// attributeJSON converts an attribute's value, which may be JSON that was encoded twice.
func attributeJSON(written string) *models.JSON {
	switch {
	case written == "":
		return nil
	case strings.HasPrefix(written, `"`) && gjson.Valid(written):
		return argumentsJSON(gjson.Parse(written))
	default:
		return storableRawJSON(written)
	}
}

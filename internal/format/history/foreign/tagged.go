package foreign

import (
	"html"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// Several programs write reasoning and tool calls into a reply's text as tags,
// and show them folded away.

var (
	// The groups are a tag's name and its attributes.
	openingTag = regexp.MustCompile(`^<(details|antThinking|antArtifact|think)((?:\s+[\w-]+="[^"]*")*)\s*>`)
	attribute  = regexp.MustCompile(`([\w-]+)="([^"]*)"`)
	summary    = regexp.MustCompile(`(?s)^\s*<summary>.*?</summary>`)
	quoteMarks = regexp.MustCompile(`(?m)^> ?`)
)

type tag struct {
	name, body string
	attributes map[string]string
	length     int
}

// addTagged adds text, and for a reply the parts that are written in it. A tag inside code is only being talked about.
func (m *message) addTagged(said string) {
	if m.node.Role != models.RoleAssistant {
		m.addText(models.Text(said))
		return
	}
	unclosed := map[string]bool{}
	taken, backticks := 0, 0
	for at := 0; at < len(said); at++ {
		if said[at] == '`' {
			backticks++
		}
		if said[at] != '<' || backticks%2 == 1 {
			continue
		}
		if found, ok := parseTag(said[at:], unclosed); ok && (found.name != "think" || isBlank(models.Text(said[taken:at]))) {
			m.addText(models.Text(strings.TrimSpace(said[taken:at])))
			m.addTag(found)
			taken = at + found.length
			at = taken - 1
		} else if ok {
			unclosed[found.name] = true
		}
	}
	if taken > 0 {
		said = strings.TrimSpace(said[taken:])
	}
	m.addText(models.Text(said))
}

// parseTag reads the element at the start of text. unclosed remembers the names not to look for again.
func parseTag(text string, unclosed map[string]bool) (tag, bool) {
	if !strings.HasPrefix(text, "<details") && !strings.HasPrefix(text, "<ant") && !strings.HasPrefix(text, "<think") {
		return tag{}, false
	}
	opening := openingTag.FindStringSubmatch(text)
	if opening == nil || unclosed[opening[1]] {
		return tag{}, false
	}
	found := tag{name: opening[1], attributes: map[string]string{}}
	for _, pair := range attribute.FindAllStringSubmatch(opening[2], -1) {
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
		m.addDetails(t.attributes, strings.TrimSpace(html.UnescapeString(summary.ReplaceAllString(t.body, ""))))
	case "antArtifact":
		t.attributes["content"] = strings.Trim(t.body, "\n")
		m.answer(m.addCall("", "artifacts", encode(t.attributes)), nil)
	default:
		m.addReasoning(models.Text(strings.TrimSpace(t.body)), nil)
	}
}

func (m *message) addDetails(attributes map[string]string, body string) {
	switch kind := attributes["type"]; kind {
	case "reasoning":
		m.addReasoning(models.Text(quoteMarks.ReplaceAllString(body, "")), nil)
	case "tool_calls":
		number := m.addCall(attributes["id"], clip(attributes["name"]), keepAttribute(attributes["arguments"]))
		if output := attributes["result"]; output != "" {
			m.answer(number, keepAttribute(output))
		} else if attributes["done"] != "false" {
			m.answer(number, keepAttribute(body))
		}
	default:
		attributes["content"] = body
		m.addData(kind, encode(attributes))
	}
}

// keepAttribute takes JSON that may have been encoded twice.
func keepAttribute(written string) *models.JSON {
	switch {
	case written == "":
		return nil
	case strings.HasPrefix(written, `"`) && gjson.Valid(written):
		return keepArguments(gjson.Parse(written))
	default:
		return keepJSON(written)
	}
}

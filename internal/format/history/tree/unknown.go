package tree

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// OtherFieldsType is the type of the data part that holds those fields of a message for which a
// reader has no other place.
const OtherFieldsType = "other_fields"

// TextOf returns the text to show for content of an unknown kind, or "" if it has none.
func TextOf(content gjson.Result) models.Text {
	for _, name := range []string{"text", "parts", "content", "value", "markdown", "transcript", "result"} {
		var texts []string
		for _, item := range content.Get(name).Array() {
			for _, text := range []gjson.Result{item, item.Get("text"), item.Get("value")} {
				if strings.TrimSpace(text.Str) != "" {
					texts = append(texts, strings.Clone(text.Str))
					break
				}
			}
		}
		if len(texts) > 0 {
			return models.Text(strings.Join(texts, "\n\n"))
		}
	}
	return ""
}

// WarnOfUnknown adds one warning that counts the conversation's content of unknown kinds.
func (c *Conversation) WarnOfUnknown() {
	if kinds := c.UnknownKinds(); kinds != "" {
		c.Warnf("content of an unknown kind was kept as data: %s", kinds)
	}
}

// UnknownKinds lists each unknown kind of content in the conversation, with its count.
func (c *Conversation) UnknownKinds() string {
	const maxKinds = 8
	counts := map[string]int{}
	for _, node := range c.Nodes {
		for _, version := range node.Versions {
			for _, kind := range version.Unknown {
				counts[kind]++
			}
		}
	}
	var listed []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		if len(listed) == maxKinds {
			listed = append(listed, fmt.Sprintf("and %d more kinds", len(counts)-maxKinds))
			break
		}
		listed = append(listed, fmt.Sprintf("%.50q (%d)", kind, counts[kind]))
	}
	return strings.Join(listed, ", ")
}

// IsEmpty reports whether the version has no content that a reader understood or can show.
func (v *Version) IsEmpty() bool {
	return v.Error == nil && !slices.ContainsFunc(v.Parts, func(part models.Part) bool {
		if part.Kind == models.PartText {
			return !part.Text.IsBlank()
		}
		return part.Type != OtherFieldsType
	})
}

// HasOnlyEmptyMessages reports whether the conversation has messages, and all of them are empty.
func (c *Conversation) HasOnlyEmptyMessages() bool {
	hasMessages := false
	for _, node := range c.Nodes {
		for _, version := range node.Versions {
			if hasMessages = true; !version.IsEmpty() {
				return false
			}
		}
	}
	return hasMessages
}

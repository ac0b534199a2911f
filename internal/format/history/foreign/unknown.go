package foreign

import (
	"cmp"
	"iter"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// This file keeps what a reader does not know. Each reader passes the objects that it reads to
// keepOthers, with their shape, and ends each choice between kinds of content with addUnknown.

// shape lists the fields that a reader knows in one kind of object.
type shape struct {
	// done has the fields that the reader uses, and those that hold no content.
	done map[string]bool
	// extra has the fields whose content is expected, but has no part of its own.
	extra map[string]bool
	// isOpen is set for an object to which its program keeps adding ids and flags. Its unknown
	// fields count as content only if they hold prose.
	isOpen bool
}

// shapeOf returns a shape whose fields, separated by spaces, need no further care.
func shapeOf(done string) shape { return shape{done: setOf(done)} }

func (s shape) withExtra(names string) shape {
	s.extra = setOf(names)
	return s
}

func (s shape) open() shape {
	s.isOpen = true
	return s
}

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

var contentNames = setOf("text content value title description summary prompt transcript caption")

// mustKeep reports whether a field holds content that would otherwise be lost.
func (s shape) mustKeep(name string, value gjson.Result) bool {
	if s.done[name] {
		return false
	}
	for key, text := range stringsIn(name, value) {
		isProse := contentNames[key] || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r > unicode.MaxASCII })
		if isProse || s.extra[name] || !s.isOpen {
			return true
		}
	}
	return false
}

func (s shape) hasOthers(object gjson.Result) bool {
	for name, value := range object.ForEach {
		if s.mustKeep(name.Str, value) {
			return true
		}
	}
	return false
}

// stringsIn yields each string in a value that is not blank, with the name of its field. It yields
// anything that is nested very deeply as JSON text.
func stringsIn(name string, value gjson.Result) iter.Seq2[string, string] {
	const maxDepth = 16
	return func(yield func(string, string) bool) {
		var walk func(name string, value gjson.Result, depth int) bool
		walk = func(name string, value gjson.Result, depth int) bool {
			switch {
			case value.Type != gjson.JSON:
				return strings.TrimSpace(value.Str) == "" || yield(name, value.Str)
			case depth == maxDepth:
				return yield(name, value.Raw)
			}
			for key, member := range value.ForEach {
				if !walk(cmp.Or(key.Str, name), member, depth+1) {
					return false
				}
			}
			return true
		}
		walk(name, value, 0)
	}
}

// keepOthers keeps the content in those fields of an object that the reader does not use. The prefix
// says where the object is in its message.
func (m *message) keepOthers(prefix string, object gjson.Result, known shape) {
	if object.IsObject() {
		for name, value := range object.ForEach {
			m.keepOther(prefix, name.Str, value, known)
		}
	}
}

func (m *message) keepOther(prefix, name string, value gjson.Result, known shape) {
	if !known.mustKeep(name, value) {
		return
	}
	path := strings.Clone(prefix + name)
	if m.keepField(path, value); !known.extra[name] {
		m.Unknown = append(m.Unknown, path)
	}
}

// keepField adds a value to the message's data part for other fields. A reply that is joined from
// several steps can have the same path more than once.
func (m *message) keepField(path string, value gjson.Result) {
	if m.others == nil {
		m.others, m.otherPaths = metadata{}, tree.IDSet{}
	}
	m.others[m.otherPaths.Unique(path)] = storableJSON(value)
}

func (m *message) keepUnlessBlank(path, text string) {
	if strings.Trim(text, " \t\r\n\"[]") != "" {
		m.keepField(path, gjson.Parse(string(*encodeJSON(text))))
	}
}

// addUnknown keeps content of an unknown kind as a data part, followed by its text if it has some.
func (m *message) addUnknown(kind string, content gjson.Result) {
	m.addData(kind, storableJSON(content))
	m.Unknown = append(m.Unknown, string(m.Parts[len(m.Parts)-1].Type))
	m.recovering(func() { m.addText(tree.TextOf(content)) })
}

// keepUnlessCopy handles a field that is normally a flat copy of a message's content. If it has
// words that the content lacks, it becomes the message's text, or data if there is text already.
func (m *message) keepUnlessCopy(name string, flat models.Text, content gjson.Result) {
	switch {
	case hasAllWords(content, string(flat)):
	case m.hasPart(models.PartText):
		m.keepUnlessBlank(name, string(flat))
	default:
		m.recovering(func() { m.addText(flat) })
	}
}

func hasAllWords(content gjson.Result, text string) bool {
	if text == "" {
		return true
	}
	var all []string
	for _, found := range stringsIn("", content) {
		if strings.Contains(found, text) {
			return true
		}
		all = append(all, found)
	}
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.Join(all, " "), isBreak) {
		words[word] = true
	}
	for word := range strings.FieldsFuncSeq(text, isBreak) {
		if !words[word] {
			return false
		}
	}
	return true
}

// keepOthers adds the content in a conversation's unused fields to its metadata.
func (m metadata) keepOthers(object fields, known shape) metadata {
	for name := range object {
		if !known.done[name] && known.mustKeep(name, object.get(name)) {
			m.set(name, object.get(name))
		}
	}
	return m
}

// warnOfNonMessages counts the items in a collection of messages that are neither objects nor null.
func warnOfNonMessages(c *tree.Conversation, collection gjson.Result) {
	count := 0
	for _, item := range collection.ForEach {
		if !item.IsObject() && !isEmpty(item) {
			count++
		}
	}
	warnOfSkippedItems(c, count)
}

func warnOfSkippedItems(c *tree.Conversation, count int) {
	if count > 0 {
		c.Warnf("items among its messages are not messages, and were skipped: %d", count)
	}
}

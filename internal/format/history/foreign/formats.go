// Package foreign reads the exports of other chat programs into a tree.Conversation. None of these
// programs documents its format, so any field may be missing or have an unexpected type, and the
// readers use whatever they can.
//
// Start with [Formats]. Each format has a file of its own. All of them build messages with
// message.go and read JSON values with values.go. Nothing is dropped in silence: unknown.go keeps
// what a reader does not know. The readers apply no limits, which is the importer's job.
package foreign

import (
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

// Format describes how to recognise and read one program's conversations.
type Format struct {
	Name string
	// Detect reports whether an entry is certainly in this format.
	Detect func(tree.Fields) bool
	// Resembles reports whether an entry looks like a conversation of this format whose messages
	// are missing. It is reliable only in a file where Detect has already matched another entry.
	Resembles func(tree.Fields) bool

	read func(fields) *tree.Conversation
}

// Formats lists the formats in the order in which to try them.
var Formats = []*Format{deepSeek, chatGPT, claude, openWebUI, libreChat, aiSDK, openAI}

// Read converts an entry, whose fields must be valid JSON. The caller must call Repair on the
// result.
func (f *Format) Read(entry tree.Fields) *tree.Conversation {
	conversation := f.read(fields(entry))
	conversation.Format = f.Name
	if len(conversation.Nodes) == 0 {
		conversation.Warnf("it has no messages")
	}
	return conversation
}

// FieldsOf returns the members of a JSON object, or none if text is not an object. If the text is
// truncated, it returns the members that are there.
func FieldsOf(text string) tree.Fields {
	members := tree.Fields{}
	if object := gjson.Parse(text); object.IsObject() {
		for name, value := range object.ForEach {
			members[decodeString(name)] = value.Raw
		}
	}
	return members
}

// TitleOf returns the title of an entry in any format.
func TitleOf(entry tree.Fields) string {
	return string(firstLabel(fields(entry).get("title"), fields(entry).get("name")))
}

// fields holds an object's members by name, so that looking one up does not scan the whole
// conversation again.
type fields tree.Fields

func (f fields) get(name string) gjson.Result { return gjson.Parse(f[name]) }

// pick returns the named members as metadata.
func (f fields) pick(names ...string) metadata {
	picked := metadata{}
	for _, name := range names {
		picked.set(name, f.get(name))
	}
	return picked
}

func resemblesNothing(tree.Fields) bool { return false }

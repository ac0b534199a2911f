// Package foreign reads the exports of other chat programs, one file a format.
// None of them publishes a contract, so any field may be missing or of another
// type, and a reader takes what is there.
package foreign

import (
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

// Format is one program's way of writing a conversation.
type Format struct {
	Name string
	// Detect is sure of the format.
	Detect func(tree.Fields) bool
	// Resembles knows a conversation that has lost its messages. It is only to be
	// trusted among conversations that were detected.
	Resembles func(tree.Fields) bool

	read func(fields) *tree.Conversation
}

// Formats are in the order in which to try them.
var Formats = []*Format{chatGPT, claude, openWebUI, libreChat, OpenAI}

// Read takes the fields of valid JSON. The result is still to be repaired.
func (f *Format) Read(entry tree.Fields) *tree.Conversation {
	conversation := f.read(fields(entry))
	conversation.Format = f.Name
	if len(conversation.Nodes) == 0 {
		conversation.Warnf("it has no messages")
	}
	return conversation
}

// FieldsOf gives the members of a JSON object, as far as the text goes, and none for any other value.
func FieldsOf(text string) tree.Fields {
	members := tree.Fields{}
	if object := gjson.Parse(text); object.IsObject() {
		for name, value := range object.ForEach {
			members[decodeString(name)] = value.Raw
		}
	}
	return members
}

// TitleOf is what an entry of any format calls itself.
func TitleOf(entry tree.Fields) string {
	return string(label(fields(entry).get("title"), fields(entry).get("name")))
}

// fields spare a reader from searching a whole conversation for each of its own members.
type fields tree.Fields

func (f fields) get(name string) gjson.Result { return gjson.Parse(f[name]) }

func (f fields) pick(names ...string) metadata {
	picked := metadata{}
	for _, name := range names {
		picked.set(name, f.get(name))
	}
	return picked
}

func never(tree.Fields) bool { return false }

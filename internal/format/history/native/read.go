// Package native reads Thoughtline's own history formats, V1 and V2, and writes V2. V1 is a flat
// list of messages and V2 is a tree. Start with [Read] and [Write].
//
// Nothing is lost in either direction. Data that V2 has no field for is written to an extension
// object, under the key "thoughtline" of the object that it belongs to. Fields of a file that
// Thoughtline has no place for are kept in metadata; see extraFields.
package native

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// These are the format names that an import report shows.
const (
	FormatV1 = "V1"
	FormatV2 = "V2"
)

const (
	extensionKey = "thoughtline"
	// These two are beside a conversation's extension object, so that they can be written piece by piece.
	sessionsKey  = "thoughtlineSessions"
	filesKey     = "thoughtlineFiles"
	newestSchema = 2
)

// Detect names the format of a V1 or V2 entry, and gives "" for any other.
// An entry of a newer schema counts as V2, so that Read can say what is wrong with it.
func Detect(fields tree.Fields) string {
	schema, err := strconv.ParseFloat(fields["schema"], 64)
	numbered := err == nil && !fields.Has("messages") && !fields.Has("mapping")
	switch {
	case numbered && schema == 1:
		return FormatV1
	case numbered, fields.Has("nodes", "rootId") && strings.HasPrefix(fields["worldLine"], "["):
		return FormatV2
	case hasV1Items(fields):
		return FormatV1
	default:
		return ""
	}
}

// hasV1Items distinguishes V1 from the many other documents that have an "items" list.
func hasV1Items(fields tree.Fields) bool {
	if !strings.HasPrefix(fields["items"], "[") {
		return false
	}
	first := gjson.Get(fields["items"], "0")
	return fields["type"] == `"history"` || fields.Has("id", "timestamp") || first.Get("message").IsObject() || isSeparator(first.Get("type"))
}

// Read reads a V1 or V2 conversation from valid JSON. The caller must call Repair on the result.
func Read(raw []byte) (*tree.Conversation, error) {
	file := objectOf(gjson.ParseBytes(raw))
	extension := objectOf(file[extensionKey])
	c := &tree.Conversation{
		SourceID: idOf(file["id"]), Format: FormatV2, Title: models.Text(file["title"].Str), SystemPrompt: textOf(file["sysPrompt"]),
		TitleSource: models.TitleSource(extension["titleSource"].Str), DataSource: models.Text(extension["dataSource"].Str),
		Pinned: extension["pinned"].Bool(), Archived: extension["archived"].Bool(),
		CreatedAt: firstTime(extension["timestamp"], file["timestamp"]), UpdatedAt: firstTime(extension["updated"], file["updated"]),
	}
	for _, tag := range listOf(file["tags"]) {
		c.Tags = append(c.Tags, models.Text(idOf(tag)))
	}
	switch schema := file["schema"]; {
	case schema.Num > newestSchema:
		return nil, models.BadInput("file", "the file has schema %.20s, and this version of Thoughtline reads up to schema %d", schema.Raw, newestSchema)
	case file["nodes"].IsObject() && schema.Num != 1:
		readTree(c, file)
	case file["items"].IsArray() && schema.Num != newestSchema:
		c.Format = FormatV1
		migrateItems(c, file.take("items").Array())
	case schema.Num == 1:
		return nil, models.BadInput("file", `the V1 history has no list "items"`)
	default:
		return nil, models.BadInput("file", `the V2 history has no object "nodes"`)
	}
	joinToolResults(c.Nodes)
	for _, value := range listOf(file[sessionsKey]) {
		c.Sessions = append(c.Sessions, ReadSession(value))
	}
	if files := file[filesKey]; files.Exists() && json.Unmarshal([]byte(files.Raw), &c.Files) != nil {
		c.Warnf("%s is not an object of texts in base64, so some of its files are left out", filesKey)
	}
	kept := metadataOf(extension["metadata"])
	kept.saveExtras(conversationExtras, file)
	c.Metadata = kept.json()
	return c, nil
}

// isSeparator reports whether a node's type is "separator". It also accepts V1's misspelling.
func isSeparator(kind gjson.Result) bool { return kind.Str == "separator" || kind.Str == "seperator" } //nolint:misspell // As stored.

var roles = map[string]models.Role{
	"system": models.RoleSystem, "developer": models.RoleSystem, "user": models.RoleUser,
	"assistant": models.RoleAssistant, "tool": models.RoleTool, "function": models.RoleTool,
}

// roleOf returns the first of the values that is a role. Repair gives a role to a message that has none.
func roleOf(values ...gjson.Result) models.Role {
	for _, value := range values {
		if role := roles[strings.ToLower(value.Str)]; role != "" {
			return role
		}
	}
	return ""
}

// newNode reads what V1 items and V2 nodes have in common.
func newNode(id string, source object) *tree.Node {
	extension := objectOf(source[extensionKey])
	node := &tree.Node{
		SourceID: id, Kind: models.NodeMessage, Hidden: source["hidden"].Bool(), Pinned: source["pinned"].Bool(),
		CreatedAt: timeOf(extension["timestamp"]), LastActive: int(extension["lastActive"].Int()),
	}
	if isSeparator(source["type"]) {
		node.Kind, node.Hidden, node.Pinned = models.NodeSeparator, false, false
	}
	kept := metadataOf(extension["metadata"])
	kept.saveExtras(nodeExtras, source)
	node.Metadata = kept.json()
	return node
}

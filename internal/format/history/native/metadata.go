package native

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

// extraFields describes where to keep the fields of a V2 object that Thoughtline's model has no
// place for. They are stored in metadata under key, so that an export can write them back.
type extraFields struct {
	key string
	// known lists the fields that the model does have a place for.
	known []string
}

var (
	conversationExtras = extraFields{"v2", []string{
		"schema", "type", "id", "title", "timestamp", "updated", "tags", "sysPrompt", "nodes", "rootId", "worldLine", "bookmarks",
		extensionKey, sessionsKey, filesKey,
	}}
	nodeExtras = extraFields{"v2", []string{
		"id", "type", "role", "currentVersionId", "versions", "parent", "children", "hidden", "pinned", "loading", extensionKey,
	}}
	versionExtras = extraFields{"v2", []string{"id", "message", "author", "timestamp", "usage", "toolChainMessages", extensionKey}}
	messageExtras = extraFields{"v2_message", []string{"role", "content", "reasoning_content", "tool_calls"}}
	usageExtras   = extraFields{"v2_usage", []string{"prompt_tokens", "completion_tokens"}}
)

// metadata is an object's metadata, split into its top-level members.
type metadata struct{ jsonorder.Object }

// ReadMetadata returns a value of a file as metadata. Anything but an object gives empty metadata.
func ReadMetadata(value gjson.Result) models.JSON { return metadataOf(value).json() }

func metadataOf(value gjson.Result) (m metadata) {
	if !value.IsObject() {
		return m
	}
	for name, member := range value.ForEach {
		m.Object = append(m.Object, jsonorder.Member{Key: name.Str, Value: string(jsonOf(member))})
	}
	return m
}

// saveExtras stores the unknown members of from in the metadata.
func (m *metadata) saveExtras(extras extraFields, from object) {
	rest := from.except(extras.known)
	if rest == nil {
		return
	}
	var saved jsonorder.Object
	for _, name := range slices.Concat(jsonorder.ParseObject(m.Get(extras.key)).Keys(), slices.Sorted(maps.Keys(rest))) {
		if value := rest[name]; value != "" {
			saved = append(saved, jsonorder.Member{Key: name, Value: string(value)})
			delete(rest, name)
		}
	}
	m.Object = m.Merge(jsonorder.Member{Key: extras.key, Value: saved.String()})
}

func (m metadata) json() models.JSON {
	if len(m.Object) == 0 {
		return models.EmptyObject
	}
	// Parsing drops a key that the file repeats.
	if parsed, ok := models.ParseJSON(m.String()); ok {
		return parsed
	}
	return models.JSON(m.String())
}

func splitMetadata(stored models.JSON) metadata {
	if stored == models.EmptyObject {
		return metadata{}
	}
	return metadata{jsonorder.ParseObject(string(stored))}
}

// restoreExtras moves the fields that saveExtras stored back into their object. A client may have
// put anything under the key, so a value that would not survive a new import stays in the metadata.
func (m *metadata) restoreExtras(extras extraFields, into fields) {
	kept := jsonorder.ParseObject(m.Get(extras.key))
	if len(kept) == 0 || slices.ContainsFunc(extras.known, func(name string) bool { return kept.Get(name) != "" }) {
		return
	}
	for i, member := range kept {
		into[member.Key], kept[i].Value = models.JSON(member.Value), "null"
	}
	// Keys that an import would put into another order stay behind, without their values.
	left := jsonorder.Member{Key: extras.key, Value: kept.String()}
	if m.Object[len(m.Object)-1].Key == extras.key && slices.IsSorted(kept.Keys()) {
		left.Value = "null"
	}
	m.Object = m.Merge(left)
}

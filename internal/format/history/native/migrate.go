package native

import (
	"maps"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// These fields of a V1 item are copied to each of its versions, or only to its current version.
var (
	everyVersionFields   = []string{"author", "timestamp", "userPromptSlice"}
	currentVersionFields = []string{"token", "usage", "time", "toolChainResult", "toolChainMessages"}
)

// maxGrowth limits the factor by which an item can grow when its fields are copied to every
// version.
const maxGrowth = 16

// migrateItems converts the list of a V1 file to a chain of nodes. The ids that it generates depend
// only on the file, so importing the file again gives the same ids.
func migrateItems(c *tree.Conversation, items []gjson.Result) {
	taken := map[string]bool{}
	for i, value := range items {
		if !value.IsObject() {
			c.Warnf("item %d cannot be read, and is left out", i+1)
			continue
		}
		item := objectOf(value)
		id := idOf(item["id"])
		if id == "" || taken[id] {
			c.Warnf("item %d has no id of its own, and is given one", i+1)
		}
		for id == "" || taken[id] {
			id += "#" + strconv.Itoa(i+1)
		}
		taken[id] = true
		node := migrateItem(c, id, item)
		node.Parent, c.ActiveLeaf = c.ActiveLeaf, id
		c.Nodes = append(c.Nodes, node)
	}
}

func migrateItem(c *tree.Conversation, id string, item object) *tree.Node {
	if isSeparator(item["type"]) {
		created := timeOf(item.take("timestamp"))
		node := newNode(id, item)
		node.CreatedAt = created
		return node
	}
	message, current := objectOf(item.take("message")), idOf(item.take("currentVersion"))
	shared, ofCurrent := item.takeAll(everyVersionFields), item.takeAll(currentVersionFields)
	node := newNode(id, item)
	node.Role = roleOf(message["role"], item["role"])

	entries := item["versions"]
	if len(objectOf(entries)) == 0 {
		maps.Copy(shared, ofCurrent)
		node.Versions = []*tree.Version{readVersion(c, "v_"+id, shared, message)}
		return node
	}
	message.takeAll([]string{"content", "reasoning_content"})
	size := shared.bytes() + message.bytes()
	bytesLeft := maxGrowth * (size + len(entries.Raw))
	currentSeen := false
	for key, value := range entries.ForEach {
		entry, payload, versionMessage := objectOf(value), object{}, object{}
		isCurrent := key.Str == current && !currentSeen
		currentSeen = currentSeen || isCurrent
		if bytesLeft -= size; bytesLeft >= 0 || isCurrent {
			maps.Copy(payload, shared)
			maps.Copy(versionMessage, message)
		}
		versionMessage["content"], versionMessage["reasoning_content"] = entry.take("content"), entry.take("reasoning_content")
		if isCurrent {
			maps.Copy(payload, ofCurrent)
		}
		maps.DeleteFunc(entry, func(_ string, field gjson.Result) bool { return field.Type == gjson.Null })
		maps.Copy(payload, entry)
		node.Versions = append(node.Versions, readVersion(c, key.Str, payload, versionMessage))
	}
	if bytesLeft < 0 {
		c.Warnf("the item %.60q has shared fields that are too large to copy to each of its versions; they are left out of the later versions", id)
	}
	chooseCurrent(c, node, current)
	return node
}

func (o object) bytes() (total int) {
	for name, value := range o {
		total += len(name) + len(value.Raw)
	}
	return total
}

func (o object) takeAll(names []string) object {
	taken := object{}
	for _, name := range names {
		if value := o.take(name); value.Exists() {
			taken[name] = value
		}
	}
	return taken
}

// joinToolResults copies each tool result that is a node of its own into the call that it answers.
// The result nodes are kept, because they are part of the tree.
func joinToolResults(parentsFirst []*tree.Node) {
	caller := map[string]*tree.Node{}
	for _, node := range parentsFirst {
		switch {
		case len(node.Versions) == 0:
		case node.Role == models.RoleAssistant:
			caller[node.SourceID] = node
		case node.Role == models.RoleTool && caller[node.Parent] != nil:
			callingNode, result := caller[node.Parent], node.Versions[node.Current]
			caller[node.SourceID] = callingNode
			id := gjson.Get(string(result.Metadata), messageExtras.key+".tool_call_id").Str
			setCallResult(callingNode.Versions[callingNode.Current].Parts, id, encode(plainText(result.Parts)))
		}
	}
}

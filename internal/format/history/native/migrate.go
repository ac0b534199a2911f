package native

import (
	"maps"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// The fields of a V1 item that belong to each of its versions, and to its current one alone.
var (
	everyVersionFields   = []string{"author", "timestamp", "userPromptSlice"}
	currentVersionFields = []string{"token", "usage", "time", "toolChainResult", "toolChainMessages"}
)

// maxGrowth bounds how many times its size an item can become by copying its fields to every version.
const maxGrowth = 16

// migrateItems makes a chain of a V1 list. Ids that it has to make up depend on the file alone.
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
	room := maxGrowth * (size + len(entries.Raw))
	currentSeen := false
	for key, value := range entries.ForEach {
		entry, payload, wording := objectOf(value), object{}, object{}
		isCurrent := key.Str == current && !currentSeen
		currentSeen = currentSeen || isCurrent
		if room -= size; room >= 0 || isCurrent {
			maps.Copy(payload, shared)
			maps.Copy(wording, message)
		}
		wording["content"], wording["reasoning_content"] = entry.take("content"), entry.take("reasoning_content")
		if isCurrent {
			maps.Copy(payload, ofCurrent)
		}
		maps.DeleteFunc(entry, func(_ string, field gjson.Result) bool { return field.Type == gjson.Null })
		maps.Copy(payload, entry)
		node.Versions = append(node.Versions, readVersion(c, key.Str, payload, wording))
	}
	if room < 0 {
		c.Warnf("the item %.60q has too much beside its versions to copy to each; the later ones go without", id)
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

// joinToolResults answers the calls whose results are nodes of their own. The nodes stay, as they are part of the tree.
func joinToolResults(parentsFirst []*tree.Node) {
	caller := map[string]*tree.Node{}
	for _, node := range parentsFirst {
		switch {
		case len(node.Versions) == 0:
		case node.Role == models.RoleAssistant:
			caller[node.SourceID] = node
		case node.Role == models.RoleTool && caller[node.Parent] != nil:
			asking, result := caller[node.Parent], node.Versions[node.Current]
			caller[node.SourceID] = asking
			id := gjson.Get(string(result.Metadata), messagePocket.key+".tool_call_id").Str
			answer(asking.Versions[asking.Current].Parts, id, encode(plainText(result.Parts)))
		}
	}
}

package history_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"
)

//nolint:misspell // V1 spells its separator so.
const gardenV1 = `{"id": "garden", "title": "Garden", "timestamp": 1740000000000, "updated": 1740000009000,
	"sysPrompt": "Answer as a gardener.", "tags": ["home"], "customOptions": {"temperature": 0.2}, "items": [
	{"type": "message", "id": "q", "author": "user", "timestamp": 1740000001000, "pinned": true, "currentVersion": "1", "versions": {},
		"message": {"role": "user", "content": "What grows in shade?"}},
	{"type": "message", "id": "a", "author": "small", "timestamp": 1740000003000, "currentVersion": "10",
		"usage": {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9},
		"message": {"role": "assistant", "content": "stale"}, "versions": {
			"20": {"content": "Moss.", "author": "large", "timestamp": 1740000002000, "token": null},
			"10": {"content": "Ferns.", "reasoning_content": "Damp too."}}},
	{"type": "seperator", "id": "s"},
	{"type": "message", "id": "q", "hidden": true, "timestamp": 1740000004, "message": {"role": "user", "content": "And in sand?"}},
	{"type": "message", "timestamp": "2025-02-19T21:20:05Z", "message": {"role": "assistant", "content": "Thyme."}}]}`

func TestV1IsMigrated(t *testing.T) {
	_, ada := setup(t)
	entry := ada.mustImport(gardenV1, oneCreated).Get("entries.0")
	id := entry.Get("conversation.id").String()
	assert.Equal(t, "V1", entry.Get("format").String())
	assert.Contains(t, entry.Get("warnings").Raw, "item 4 has no id of its own")

	assert.JSONEq(t, `{"externalId": "garden", "titleSource": "USER", "systemPrompt": "Answer as a gardener.", "tags": ["home"],
		"metadata": {"v2": {"customOptions": {"temperature": 0.2}}},
		"createdAt": "2025-02-19T21:20:00.000000Z", "lastActivityAt": "2025-02-19T21:20:09.000000Z", "messages": {"nodes": [
			{"role": "USER", "hidden": false, "pinned": true, "createdAt": "2025-02-19T21:20:01.000000Z"},
			{"role": "ASSISTANT", "hidden": false, "pinned": false, "createdAt": "2025-02-19T21:20:02.000000Z"},
			{"role": null, "hidden": false, "pinned": false, "createdAt": "2025-02-19T21:20:02.000000Z"},
			{"role": "USER", "hidden": true, "pinned": false, "createdAt": "2025-02-19T21:20:04.000000Z"},
			{"role": "ASSISTANT", "hidden": false, "pinned": false, "createdAt": "2025-02-19T21:20:05.000000Z"}]}}`,
		ada.read(id, `externalId titleSource systemPrompt tags metadata createdAt lastActivityAt messages { nodes { role hidden pinned createdAt } }`).Raw)
	assert.JSONEq(t, `{"currentVersion": {"content": "Ferns."}, "versions": [
		{"author": "large", "usage": null, "parts": [{"text": "Moss."}]},
		{"author": "small", "usage": {"inputTokens": 7, "outputTokens": 2}, "parts": [{"thought": "Damp too."}, {"text": "Ferns."}]}]}`,
		ada.node(id, "a", `currentVersion { content } versions { author usage { inputTokens outputTokens }
			parts { ... on TextPart { text } ... on ReasoningPart { thought: text } } }`).Raw)

	ada.mustImport(gardenV1, oneUnchanged)
	ada.mustImport(ada.export(id, "V2"), oneUnchanged)
}

func TestAnotherProgramsMigrationOfV1AddsNothing(t *testing.T) {
	_, ada := setup(t)
	ada.importNew(jsonText(V{"id": "c", "timestamp": someTime, "items": []V{
		{"type": "message", "id": "a", "timestamp": someTime, "message": V{"role": "user", "content": "a"}},
	}}))
	ada.mustImport(jsonText(v2File("c", "a")), oneUnchanged)
}

func TestNodesUnreachableInTheFileAreNotImported(t *testing.T) {
	_, ada := setup(t)
	file := v2File("c", "a gone below", "a b")
	objectAt(file, "nodes", "a")["children"] = []string{"b"}
	objectAt(file, "nodes")["old"] = objectAt(v2File("", "old"), "nodes", "old")
	file["bookmarks"] = V{"gone": "lost", "b": "kept"}
	entry := ada.mustImport(jsonText(file), oneCreated).Get("entries.0")

	assert.Contains(t, entry.Get("warnings.0").String(), "3 of the file's nodes had been deleted")
	got := ada.read(entry.Get("conversation.id").String(), "nodes { nodes { externalId } } bookmarks { label }")
	assert.Equal(t, []string{"a", "b"}, strs(got.Get("nodes.nodes.#.externalId")))
	assert.Equal(t, []string{"kept"}, strs(got.Get("bookmarks.#.label")))

	file["id"], file["rootId"], file["worldLine"] = "cleared", nil, []string{}
	assert.Empty(t, ada.worldLineTexts(ada.importNew(jsonText(file))))
}

func TestBookmarksMayBeAList(t *testing.T) {
	_, ada := setup(t)
	file := v2File("c", "a b", "a c")
	file["bookmarks"] = []string{"c", "b", "c"}
	assert.JSONEq(t, `[{"label": null, "node": {"externalId": "c"}}, {"label": null, "node": {"externalId": "b"}}]`,
		ada.read(ada.importNew(jsonText(file)), "bookmarks { label node { externalId } }").Get("bookmarks").Raw)
}

func TestDamagedV2IsRepaired(t *testing.T) {
	_, ada := setup(t)
	for warning, damage := range map[string]func(file V){
		"is reached twice":         func(file V) { objectAt(file, "nodes", "c")["children"] = []string{"a"} },
		"is not in the file":       func(file V) { objectAt(file, "nodes", "a")["children"] = []string{"ghost", "b"} },
		"has no list of children":  func(file V) { delete(objectAt(file, "nodes", "b"), "children") },
		"rootId names no node":     func(file V) { file["rootId"] = "ghost" },
		"was followed to a leaf":   func(file V) { file["worldLine"] = []string{"a"} },
		"which is not in the tree": func(file V) { file["worldLine"] = []string{"a", "b", "c", "ghost"} },
		"has no version":           func(file V) { objectAt(file, "nodes", "b")["currentVersionId"] = "ghost" },
	} {
		file := v2File(warning, "a b c")
		damage(file)
		entry := ada.mustImport(jsonText(file), oneCreated).Get("entries.0")
		assert.Contains(t, entry.Get("warnings").Raw, warning)
		assert.Equal(t, []string{"a", "b", "c"}, ada.worldLineTexts(entry.Get("conversation.id").String()), warning)
	}
}

const richV2 = `{"schema": 2, "type": "history", "id": "rich", "title": "Rich", "timestamp": 1740000000000, "updated": 1740000005000,
	"tags": [], "modelBareId": "m@p", "future": {"big": 12345678901234567890123, "nul": "a\u0000b", "nothing": null},
	"rootId": "q", "worldLine": ["q", "a"], "bookmarks": {"a": "here"}, "nodes": {
	"q": {"id": "q", "type": "message", "role": "user", "name": "Ada", "parent": null, "children": ["a"], "currentVersionId": "v",
		"attachedChars": 3, "versions": {"v": {"id": "v", "timestamp": 1740000001000, "userPromptSlice": [0, 4], "message": {"role": "user",
			"content": [{"type": "text", "text": "What is it?"}, {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]}}}},
	"a": {"id": "a", "type": "message", "role": "assistant", "parent": "q", "children": [], "currentVersionId": "v",
		"thoughtline": {"bookmarked": "2025-02-19T21:20:07Z"}, "versions": {"v": {
		"id": "v", "author": "m", "timestamp": 1740000002000, "token": null, "time": {"latency": 40},
		"usage": {"prompt_tokens": 5, "completion_tokens": 3, "total_tokens": 8, "completion_tokens_details": {"reasoning_tokens": 1}},
		"toolChainMessages": [
			{"role": "assistant", "content": "Let me look.", "tool_calls": [{"id": "c1", "type": "function", "function": {"name": "zoom", "arguments": "{\"by\":2}"}}]},
			{"role": "tool", "tool_call_id": "c1", "content": "leaves"}],
		"message": {"role": "assistant", "content": "A fern.", "reasoning_content": "Fronds.", "annotations": [1]}}}}}}`

func TestAV2FileComesBackWithItsUnknownFields(t *testing.T) {
	_, ada := setup(t)
	id := ada.importNew(richV2)
	assert.JSONEq(t, `[{"name": "zoom", "input": {"by": 2}, "output": "leaves", "status": "SUCCEEDED"}]`,
		ada.node(id, "a", "currentVersion { toolCalls { name input output status } }").Get("currentVersion.toolCalls").Raw)
	exported := ada.export(id, "V2")
	assert.JSONEq(t, richV2, exported)
	assert.Equal(t, "12345678901234567890123", gjson.Get(exported, "future.big").Raw)
}

func TestAForeignExportIsStored(t *testing.T) {
	_, ada := setup(t)
	const file = `{"messages": [{"role": "user", "content": "Which knot holds best?"}, {"role": "assistant", "content": "A bowline."}]}`
	id := ada.importNew(file)
	assert.Equal(t, []string{"Which knot holds best?", "A bowline."}, ada.worldLineTexts(id))
	assert.JSONEq(t, `{"title": "Which knot holds best?", "titleSource": "EXCERPT"}`, ada.read(id, "title titleSource").Raw)
	ada.mustImport(file, oneUnchanged)
}

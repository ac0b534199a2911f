package foreign

import (
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// deepSeek has a mapping like ChatGPT's, so it must be tried first.
var deepSeek = &Format{
	Name: "DeepSeek",
	Detect: func(f tree.Fields) bool {
		return f.Has("mapping") && !f.Has("create_time") && (f.Has("inserted_at") || fields(f).get("mapping").Get("*.message.fragments").Exists())
	},
	Resembles: func(f tree.Fields) bool { return f.Has("id", "inserted_at") },
	read:      readDeepSeek,
}

var (
	deepSeekConversationShape = shapeOf("id title inserted_at updated_at mapping")
	deepSeekMessageShape      = shapeOf("role model inserted_at fragments files content reasoning_content search_results status")
	deepSeekFragmentShape     = shapeOf("type content").withExtra("references").open()
	deepSeekFileShape         = shapeOf("file_name content").open()
)

func readDeepSeek(f fields) *tree.Conversation {
	c := &tree.Conversation{
		SourceID: firstString(f.get("id")), Title: firstLabel(f.get("title")), Metadata: metadata{}.keepOthers(f, deepSeekConversationShape).json(),
		CreatedAt: firstTime(f.get("inserted_at")), UpdatedAt: firstTime(f.get("updated_at")),
	}
	readMapping(c, f.get("mapping"), func(node *tree.Node, item, source gjson.Result) {
		read := readDeepSeekMessage(item, source)
		node.Role, node.CreatedAt, node.Versions = read.Role, read.CreatedAt, read.Versions
	})

	// nearestMessage maps each node's id to its own, or to its nearest ancestor's if it holds no message.
	nearestMessage := make(map[string]string, len(c.Nodes))
	var messages []*tree.Node
	for _, node := range c.Nodes {
		node.Parent, node.Children = nearestMessage[node.Parent], nil
		if nearestMessage[node.SourceID] = node.Parent; node.Kind == models.NodeMessage {
			nearestMessage[node.SourceID], messages = node.SourceID, append(messages, node)
		}
	}
	c.Nodes, c.ActiveLeaf = messages, ""
	return c
}

func readDeepSeekMessage(item, source gjson.Result) *tree.Node {
	m := newMessage("", "", roleOf(source.Get("role")), firstTime(source.Get("inserted_at")))
	// Release 0.1.0 took these files for ChatGPT's, and found only a "content" field.
	m.recovering(func() {
		m.addDataIfPresent("sources", source.Get("search_results"))
		m.addReasoning(firstText(source.Get("reasoning_content")), nil)
	})
	m.addContent(source.Get("content"))
	m.recovering(func() {
		for fragment := range elements(source.Get("fragments")) {
			m.addDeepSeekFragment(fragment)
		}
		m.addDeepSeekFiles(source.Get("files"))
	})
	m.keepOthers("node.", item, mappingNodeShape)
	m.keepOthers("", source, deepSeekMessageShape)
	if m.node.Role == models.RoleAssistant {
		m.Author = models.NilIfEmpty(firstLabel(source.Get("model")))
	}
	return m.finish()
}

// addDeepSeekFragment adds one piece of a message. Its kind is all that tells who is speaking.
func (m *message) addDeepSeekFragment(fragment gjson.Result) {
	kind, content := firstString(fragment.Get("type")), fragment.Get("content")
	switch {
	case content.Type == gjson.JSON:
		m.addUnknown(kind, fragment)
	case kind == "REQUEST":
		m.node.Role = models.RoleUser
		m.addText(firstText(content))
		m.keepOthers("fragments.", fragment, deepSeekFragmentShape)
	case kind == "RESPONSE" || kind == "TEMPLATE_RESPONSE":
		m.node.Role = models.RoleAssistant
		m.addText(firstText(content))
		m.keepOthers("fragments.", fragment, deepSeekFragmentShape)
	case kind == "THINK":
		m.node.Role = models.RoleAssistant
		m.addReasoning(firstText(content), nil)
		m.keepOthers("fragments.", fragment, deepSeekFragmentShape)
	case kind == "FILE":
		m.addDeepSeekFiles(fragment.Get("files"))
		m.keepOthers("fragments.", fragment, deepSeekFileListShape)
	case kind == "SEARCH" || kind == "TOOL_SEARCH":
		m.addDataIfPresent("sources", fragment.Get("results"))
		m.keepOthers("fragments.", fragment, deepSeekSearchShape)
	case deepSeekDataKinds[kind]:
		m.addData(kind, storableJSON(fragment))
	default:
		m.addUnknown(kind, fragment)
	}
}

var (
	deepSeekFileListShape = shapeOf("type files").open()
	deepSeekSearchShape   = shapeOf("type results").withExtra("content queries").open()
	deepSeekDataKinds     = setOf("READ_LINK TOOL_OPEN TOOL_FIND TOOL_IMAGE_SEARCH PARTIAL_FILE_READ TIP")
)

func (m *message) addDeepSeekFiles(files gjson.Result) {
	for file := range elements(files) {
		m.addFileWithText(firstLabel(file.Get("file_name"), file), "", "", firstText(file.Get("content")), pickMetadata(file, "id", "file_size"))
		m.keepOthers("files.", file, deepSeekFileShape)
	}
}

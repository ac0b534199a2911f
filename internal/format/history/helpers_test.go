package history_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func fileOf(content string) history.File {
	return history.File{ReaderAt: strings.NewReader(content), Size: int64(len(content)), Name: "export"}
}

func readWith(content string, options history.Options) ([]history.Entry, error) {
	var entries []history.Entry
	for entry, err := range history.Read(fileOf(content), options) {
		if err != nil {
			return entries, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func readEntries(t *testing.T, content string) []history.Entry {
	t.Helper()
	entries, err := readWith(content, history.Options{})
	require.NoError(t, err)
	return entries
}

func readAll(t *testing.T, content string) []*tree.Conversation {
	t.Helper()
	var all []*tree.Conversation
	for _, entry := range readEntries(t, content) {
		require.NoError(t, entry.Err)
		all = append(all, entry.Conversation)
	}
	return all
}

func readOne(t *testing.T, content string) *tree.Conversation {
	t.Helper()
	all := readAll(t, content)
	require.Len(t, all, 1)
	return all[0]
}

// titles returns the entries' titles, with "!" in front for an entry that failed.
func titles(entries []history.Entry) []string {
	var all []string
	for _, entry := range entries {
		if entry.Err != nil {
			entry.Title = "!" + entry.Title
		}
		all = append(all, entry.Title)
	}
	return all
}

// outline renders a conversation as one line for each node, indented by depth, with a star on the
// active leaf.
func outline(c *tree.Conversation) []string {
	var lines []string
	depths := map[string]int{"": -1}
	for _, node := range c.Nodes {
		depths[node.SourceID] = depths[node.Parent] + 1
		line := strings.Repeat(" ", depths[node.SourceID]) + strings.ToLower(string(node.Role))
		if node.Hidden {
			line += " (hidden)"
		}
		line += ":"
		for _, part := range node.Versions[node.Current].Parts {
			line += " " + describe(part)
		}
		if node.SourceID == c.ActiveLeaf {
			line += " *"
		}
		lines = append(lines, line)
	}
	return lines
}

func describe(part models.Part) string {
	switch part.Kind {
	case models.PartText:
		return string(part.Text)
	case models.PartReasoning:
		return fmt.Sprintf("[thinks %s]", part.Text)
	case models.PartToolCall:
		outcome := cmp.Or(string(models.Deref(part.Output)), string(part.Status))
		if part.Error != nil {
			outcome = "failed: " + string(*part.Error)
		}
		return fmt.Sprintf("[%d %s(%s) %s]", part.Step, part.Name, models.Deref(part.Input), outcome)
	case models.PartAttachment:
		return fmt.Sprintf("[file %s|%s|%s]", models.Deref(part.Filename), models.Deref(part.MediaType), models.Deref(part.URL))
	default:
		return fmt.Sprintf("[data %s]", part.Type)
	}
}

func version(c *tree.Conversation, node int) *tree.Version { return c.Nodes[node].Versions[0] }

// zipOf builds a zip. The members are pairs of a name and its content.
func zipOf(t testing.TB, method uint16, members ...string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(members); i += 2 {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: members[i], Method: method})
		require.NoError(t, err)
		_, err = member.Write([]byte(members[i+1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func list(items ...string) string { return "[" + strings.Join(items, ",") + "]" }

// gptChat builds a ChatGPT conversation from the nodes, and adds an empty node with the id "root".
func gptChat(title, current string, nodes ...string) string {
	nodes = append([]string{`"root":{"message":null,"parent":null}`}, nodes...)
	return fmt.Sprintf(`{"id":%[1]q,"title":%[1]q,"create_time":1750000000.25,"default_model_slug":"house-model","current_node":%q,"mapping":{%s}}`,
		title, current, strings.Join(nodes, ","))
}

// gptNode builds a ChatGPT node. The extra members of its message come first, so they take
// precedence over the defaults.
func gptNode(id, parent, role, content string, extra ...string) string {
	extra = append(extra, fmt.Sprintf(`"author":{"role":%q},"create_time":1750000001,"content":%s`, role, content))
	return fmt.Sprintf(`%q:{"parent":%q,"message":{%s}}`, id, parent, strings.Join(extra, ","))
}

func gptText(text string) string { return `{"content_type":"text","parts":["` + text + `"]}` }

func smallChat(title string) string {
	return gptChat(title, "a", gptNode("q", "root", "user", gptText("Crème brûlée?")), gptNode("a", "q", "assistant", gptText("好 🍮")))
}

var smallOutline = []string{"user: Crème brûlée?", " assistant: 好 🍮 *"}

package transfer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// writeOpenAI writes the whole path as the messages of an OpenAI request. Unlike a context window, it goes on
// across separators.
func writeOpenAI(out io.Writer, c *tree.Conversation, path iter.Seq2[*tree.Node, error]) error {
	separator := "["
	write := func(window *models.ContextWindow, versions ...*models.MessageVersion) error {
		for _, message := range window.ToOpenAI(versions, models.Audience{}) {
			if _, err := io.WriteString(out, separator+string(mustEncode(message))); err != nil {
				return err
			}
			separator = ","
		}
		return nil
	}
	if err := write(&models.ContextWindow{SystemPrompt: c.SystemPrompt}); err != nil {
		return err
	}
	for node, err := range path {
		if err == nil && node.Kind == models.NodeMessage {
			err = write(&models.ContextWindow{Nodes: []*models.ChatNode{{Role: &node.Role}}},
				&models.MessageVersion{StoredParts: &node.Versions[node.Current].Parts})
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, strings.TrimSuffix(separator, ",")+"]")
	return err
}

func writeMarkdown(out io.Writer, c *tree.Conversation, path iter.Seq2[*tree.Node, error]) error {
	heading := "# " + oneLine(c.Title) + "\n"
	if prompt := models.Deref(c.SystemPrompt); prompt != "" {
		heading += "\n## System prompt\n\n" + string(prompt) + "\n"
	}
	if _, err := io.WriteString(out, heading); err != nil {
		return err
	}
	for node, err := range path {
		if err == nil {
			_, err = io.WriteString(out, "\n"+strings.Join(markdownBlocks(node), "\n\n")+"\n")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func markdownBlocks(node *tree.Node) []string {
	if node.Kind == models.NodeSeparator {
		return []string{"---"}
	}
	version := node.Versions[node.Current]
	heading := "## " + string(node.Role[:1]) + strings.ToLower(string(node.Role[1:]))
	if author := oneLine(models.Deref(version.Author)); author != "" && !strings.EqualFold(author, string(node.Role)) {
		heading += " (" + author + ")"
	}
	blocks := []string{heading}
	for _, session := range version.Sessions {
		lines := []string{"*Thinking*", ""}
		for i, thought := range session.Thoughts {
			lines = append(lines, fmt.Sprintf("%d. %s", i+1, oneLine(thought.Content)))
		}
		blocks = append(blocks, blockQuote(strings.Join(lines, "\n")))
	}
	for i := range version.Parts {
		blocks = append(blocks, partBlocks(&version.Parts[i])...)
	}
	switch {
	case version.Status == models.VersionFailed:
		blocks = append(blocks, "*Failed: "+cmp.Or(oneLine(models.Deref(version.Error)), "no reason is known")+"*")
	case version.Status != models.VersionComplete:
		blocks = append(blocks, "*Unfinished*")
	}
	return blocks
}

func partBlocks(part *models.Part) []string {
	switch part.Kind {
	case models.PartText:
		return []string{string(part.Text)}
	case models.PartReasoning:
		return []string{blockQuote("*Reasoning*\n\n" + string(part.Text))}
	case models.PartToolCall:
		blocks := append([]string{"**Tool call:** " + oneLine(part.Name)}, codeBlock(part.Input)...)
		if part.Error != nil {
			return append(blocks, "**Error:** "+oneLine(*part.Error))
		}
		if part.Output != nil {
			blocks = append(append(blocks, "**Result:**"), codeBlock(part.Output)...)
		}
		return blocks
	case models.PartAttachment:
		line := "**Attachment:** " + cmp.Or(oneLine(models.Deref(part.Filename)), oneLine(models.Deref(part.MediaType)), "file")
		if url := string(models.Deref(part.URL)); strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://") {
			line += " <" + oneLine(*part.URL) + ">"
		}
		return []string{line}
	default:
		return []string{"**Data:** " + oneLine(part.Type)}
	}
}

func oneLine(text models.Text) string { return strings.Join(strings.Fields(string(text)), " ") }

func blockQuote(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

// codeBlock returns a Markdown code block whose fence is longer than any run of backticks in the value.
func codeBlock(value *models.JSON) []string {
	if value == nil {
		return nil
	}
	text, isText := value.AsText()
	language := ""
	if indented := new(bytes.Buffer); !isText && json.Indent(indented, []byte(*value), "", "  ") == nil {
		text, language = models.Text(indented.String()), "json"
	}
	longest, run := 2, 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return []string{fence + language + "\n" + string(text) + "\n" + fence}
}

package transfer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/format/markdown"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
)

// writeOpenAI writes the whole path as the messages of an OpenAI request. Unlike a context window, it goes on
// across separators.
func writeOpenAI(out io.Writer, c *tree.Conversation, path iter.Seq2[*tree.Node, error], loaded files.Loaded) error {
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
				&models.MessageVersion{StoredParts: new(loaded.Inline(node.Versions[node.Current].Parts))})
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, strings.TrimSuffix(separator, ",")+"]")
	return err
}

func writeMarkdown(out io.Writer, c *tree.Conversation, path iter.Seq2[*tree.Node, error]) error {
	heading := "# " + markdown.OneLine(c.Title) + "\n"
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
	if author := markdown.OneLine(models.Deref(version.Author)); author != "" && !strings.EqualFold(author, string(node.Role)) {
		heading += " (" + author + ")"
	}
	blocks := []string{heading}
	for _, session := range version.Sessions {
		lines := []string{"*Thinking*", ""}
		for i, thought := range session.Thoughts {
			line := fmt.Sprintf("%d. %s", i+1, markdown.OneLine(thought.Content))
			if thought.Branch != nil {
				line += " (on the branch " + markdown.Literal(*thought.Branch) + ")"
			}
			lines = append(lines, line)
		}
		blocks = append(blocks, markdown.BlockQuote(strings.Join(lines, "\n")))
	}
	for i := range version.Parts {
		blocks = append(blocks, partBlocks(&version.Parts[i])...)
	}
	switch {
	case version.Status == models.VersionFailed:
		blocks = append(blocks, "*Failed: "+cmp.Or(markdown.OneLine(models.Deref(version.Error)), "no reason is known")+"*")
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
		return []string{markdown.BlockQuote("*Reasoning*\n\n" + string(part.Text))}
	case models.PartToolCall:
		blocks := append([]string{"**Tool call:** " + markdown.OneLine(part.Name)}, valueBlocks(part.Input)...)
		if part.Error != nil {
			return append(blocks, "**Error:** "+markdown.OneLine(*part.Error))
		}
		if part.Output != nil {
			blocks = append(append(blocks, "**Result:**"), valueBlocks(part.Output)...)
		}
		return blocks
	case models.PartAttachment:
		line := "**Attachment:** " + cmp.Or(markdown.OneLine(models.Deref(part.Filename)), markdown.OneLine(models.Deref(part.MediaType)), "file")
		if url := string(models.Deref(part.URL)); strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://") {
			line += " <" + markdown.OneLine(*part.URL) + ">"
		}
		if part.Text != "" {
			return []string{line, markdown.Fenced("", part.Text)}
		}
		return []string{line}
	default:
		return append([]string{"**Data:** " + markdown.OneLine(part.Type)}, sourceList(part)...)
	}
}

// sourceList returns a list of the pages in a part of the type "sources".
func sourceList(part *models.Part) []string {
	if part.Type != "sources" {
		return nil
	}
	var lines []string
	for _, page := range gjson.Parse(string(models.Deref(part.Data))).Array() {
		if url := markdown.OneLine(models.Text(page.Get("url").Str)); url != "" {
			lines = append(lines, strings.TrimSpace("- "+markdown.OneLine(models.Text(page.Get("title").Str)))+" <"+url+">")
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return []string{strings.Join(slices.Compact(lines), "\n")}
}

// valueBlocks shows a tool's input or output as JSON. Each string in it that has several lines, such as a
// canvas or an artifact, follows in a block of its own, because nobody can read it escaped.
func valueBlocks(value *models.JSON) []string {
	if value == nil {
		return nil
	}
	if text, isText := value.AsText(); isText {
		return []string{markdown.Fenced("", text)}
	}
	outline, documents := string(*value), []string(nil)
	var lift func(path string, member gjson.Result)
	lift = func(path string, member gjson.Result) {
		if strings.Contains(strings.TrimSpace(member.Str), "\n") {
			outline = strings.Replace(outline, member.Raw, `"(see below)"`, 1)
			documents = append(documents, "**"+markdown.OneLine(models.Text(path))+":**", markdown.Fenced("", models.Text(member.Str)))
		}
		if member.Type != gjson.JSON {
			return
		}
		for key, inner := range member.ForEach {
			if len(documents) < 2*maxDocuments {
				lift(strings.TrimPrefix(path+"."+key.String(), "."), inner)
			}
		}
	}
	lift("", gjson.Parse(outline))
	if indented := new(bytes.Buffer); json.Indent(indented, []byte(outline), "", "  ") == nil {
		outline = indented.String()
	}
	return append([]string{markdown.Fenced("json", models.Text(outline))}, documents...)
}

// maxDocuments bounds the work for one value. Any further strings stay in the JSON.
const maxDocuments = 50

package prompt

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/thoughtline/thoughtline/models"
)

const (
	roleSystem    = "system"
	roleUser      = "user"
	roleAssistant = "assistant"
	roleTool      = "tool"
)

// passage holds the messages for one stored message. A reply with tool calls needs several.
type passage struct {
	// node is nil for the system prompt and for the reply that is being written.
	node     *models.ChatNode
	messages []Message
	// keepsCallID reports whether the model that gets the request made this id of one of the passage's calls.
	keepsCallID func(models.Text) bool
	// omitted names the attachments that were replaced by a note.
	omitted []models.Text
}

func (p passage) role() string { return p.messages[0].Role }

// droppable reports whether the passage may be left out to make room.
func (p passage) droppable() bool { return p.node != nil && !p.node.Pinned && p.role() != roleSystem }

func isUsers(p passage) bool { return p.role() == roleUser }

func textMessage(role string, text models.Text) Message {
	return Message{OpenAIMessage: models.OpenAIMessage{Role: role, Content: text}}
}

// convertHistory returns a passage for each message that has something to send.
func convertHistory(history History, options Options) []passage {
	passages := []passage{{messages: systemMessages(history.SystemPrompt)}}
	for i, entry := range history.Entries {
		passages = append(passages, convertEntry(entry, options, i == len(history.Entries)-1))
	}
	reply := passage{messages: assistantMessages(options.Reply, true, true), keepsCallID: madeByModel}
	for i := range reply.messages {
		reply.messages[i].inReply = true
	}
	passages = slices.DeleteFunc(append(passages, reply), func(p passage) bool { return len(p.messages) == 0 })
	if !history.Truncated {
		return passages
	}
	// A window that starts in the middle of a turn holds an answer without its question.
	start := slices.IndexFunc(passages, isUsers)
	if start < 0 && options.AwaitsQuestion {
		start = len(passages)
	}
	return dropBefore(passages, max(start, 0))
}

// dropBefore removes the droppable passages before an index.
func dropBefore(passages []passage, index int) []passage {
	return append(slices.DeleteFunc(slices.Clone(passages[:index]), passage.droppable), passages[index:]...)
}

func convertEntry(entry Entry, options Options, isLast bool) passage {
	converted := passage{node: entry.Node}
	if entry.Version == nil {
		return converted
	}
	switch models.Deref(entry.Node.Role) {
	case models.RoleSystem:
		converted.messages = systemMessages(entry.Version.Content())
	case models.RoleUser:
		converted.addUserMessage(entry.Version.AllParts(), options.OmitAttachments, isLast)
	case models.RoleAssistant:
		converted.addEarlierReply(entry.Version, options)
	case models.RoleTool:
		// A tool message is left out, because providers refuse a result without its call.
	}
	return converted
}

func systemMessages(text models.Text) []Message {
	if text.IsBlank() {
		return nil
	}
	return []Message{textMessage(roleSystem, text)}
}

// addEarlierReply leaves out the calls that recorded thoughts, because they are reasoning and this request may not
// offer their tool.
func (p *passage) addEarlierReply(version *models.MessageVersion, options Options) {
	var parts models.Parts
	for _, part := range version.AllParts() {
		switch {
		case part.Kind == models.PartToolCall && metadataField(part, models.ThinkingCallKey) == "true":
			continue
		case part.Kind == models.PartToolCall && part.Status != models.ToolCallPending && options.CallsAsText:
			part = describeCall(part)
		case part.Kind == models.PartAttachment && part.Text != "":
			part = models.Part{Kind: models.PartText, Text: part.AttachmentAsText()}
		case part.Kind == models.PartText:
			part.Text = models.Text(storedThinking.ReplaceAllString(string(part.Text), ""))
		}
		parts = append(parts, part)
	}
	sameModel := options.Model != "" && options.Model == models.Deref(version.Author)
	p.messages = assistantMessages(parts, sameModel, len(options.Tools) > 0 || parts.NextStep() > 0)
	// An imported reply can name the same model, although its ids come from the file. The copy of a reply in a
	// fork cannot be told from an imported one, so Kimi's ids, which must not change, are known by their form.
	p.keepsCallID = func(id models.Text) bool {
		return sameModel && (version.Run > 0 && madeByModel(id) || numberedCallID.MatchString(string(id)))
	}
}

// storedThinking matches reasoning that an earlier release or an import stored as the start of an answer.
var storedThinking = regexp.MustCompile(`(?s)^\s*<think>.*?</think>\s*`)

func describeCall(call models.Part) models.Part {
	turn := assistantMessages(models.Parts{call}, false, false)
	text := fmt.Sprintf("[Called the tool %s with %s. Its result: %s]", call.Name, turn[0].ToolCalls[0].Function.Arguments, turn[1].Content)
	return models.Part{Kind: models.PartText, Text: models.Text(text)}
}

// assistantMessages converts a reply's parts. Only the model that wrote them gets their reasoning and signatures,
// and it gets the reasoning's text only if withReasoningText is set.
func assistantMessages(stored models.Parts, sameModel, withReasoningText bool) []Message {
	var parts models.Parts
	digests := map[models.JSON]models.Text{}
	for _, part := range stored {
		switch {
		case part.Kind == models.PartText && part.Text.IsBlank(), part.Kind == models.PartReasoning && !sameModel:
			continue
		case part.Kind == models.PartReasoning:
			signed := metadataField(part, models.ReasoningDetailsKey) + metadataField(part, models.ThinkingBlocksKey)
			digests[signed], _ = metadataField(part, DigestKey).AsText()
		case part.Kind == models.PartToolCall:
			part.Name, part.Input = toolName(part.Name), new(argumentObject(part.Input))
			if !sameModel {
				part.Meta = nil
			}
		}
		parts = append(parts, part)
	}
	var messages []Message
	for _, turn := range parts.TurnsSoFar() {
		message := Message{OpenAIMessage: turn, signedAfter: digests[turn.ReasoningDetails+turn.ThinkingBlocks]}
		if !withReasoningText {
			message.Reasoning = ""
		} else if turn.ReasoningContent != "" {
			message.ReasoningContent = &turn.ReasoningContent
		}
		if turn.Role == roleTool && message.text().IsBlank() {
			// Claude and Bedrock refuse blank text.
			message.Content = emptyResult
		}
		messages = append(messages, message)
	}
	return messages
}

// text returns the message's content if that is plain text.
func (m Message) text() models.Text {
	text, _ := m.Content.(models.Text)
	return text
}

func metadataField(part models.Part, key string) models.JSON {
	fields, _ := part.Metadata().Fields()
	return fields[key]
}

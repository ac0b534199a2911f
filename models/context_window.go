package models

import (
	"cmp"
	"strings"
)

// DefaultContextSize is how many messages a model gets unless asked otherwise.
const DefaultContextSize = 20

// ContextWindow is what to send to a model in order to continue a conversation.
type ContextWindow struct {
	SystemPrompt *Text
	Nodes        []*ChatNode
}

// OpenAIMessage is an item of an OpenAI chat `messages` array.
type OpenAIMessage struct {
	Role string `json:"role"`
	// Content is Text, a list of content parts, or nil beside tool calls.
	Content    any              `json:"content"`
	ToolCalls  []OpenAIToolCall `json:"tool_calls,omitempty"`
	ToolCallID Text             `json:"tool_call_id,omitempty"`
}

// OpenAIToolCall is a call in an assistant's OpenAIMessage.
type OpenAIToolCall struct {
	ID       Text           `json:"id"`
	Type     string         `json:"type"`
	Function OpenAIFunction `json:"function"`
}

// OpenAIFunction names a tool and gives its arguments as JSON text.
type OpenAIFunction struct {
	Name      Text `json:"name"`
	Arguments Text `json:"arguments"`
}

// ToOpenAI writes the window as chat messages. versions[i] is the wording of
// Nodes[i], or nil to leave that node out.
func (w *ContextWindow) ToOpenAI(versions []*MessageVersion) []OpenAIMessage {
	messages := []OpenAIMessage{}
	if prompt := Deref(w.SystemPrompt); prompt != "" {
		messages = append(messages, OpenAIMessage{Role: "system", Content: prompt})
	}
	for i, version := range versions {
		if version == nil {
			continue
		}
		switch Deref(w.Nodes[i].Role) {
		case RoleAssistant:
			messages = append(messages, assistantTurns(version.AllParts())...)
		case RoleUser:
			if content := userContent(version); content != nil {
				messages = append(messages, OpenAIMessage{Role: "user", Content: content})
			}
		case RoleSystem:
			if content := version.Content(); content != "" {
				messages = append(messages, OpenAIMessage{Role: "system", Content: content})
			}
		case RoleTool:
			// Providers refuse a result without its call.
		}
	}
	return messages
}

// assistantTurns splits a reply at each step of tool calls: the text so far with
// the calls, then their results. Providers refuse a call without a result, so a
// pending one is left out.
func assistantTurns(parts Parts) []OpenAIMessage {
	var turns []OpenAIMessage
	var texts []string
	var calls []*Part
	endTurn := func() {
		turn := OpenAIMessage{Role: "assistant"}
		if len(texts) > 0 {
			turn.Content = Text(strings.Join(texts, "\n\n"))
		}
		for _, call := range calls {
			function := OpenAIFunction{Name: call.Name, Arguments: cmp.Or(asPlainText(call.Input), "{}")}
			turn.ToolCalls = append(turn.ToolCalls, OpenAIToolCall{ID: call.CallID, Type: "function", Function: function})
		}
		if len(texts)+len(calls) > 0 {
			turns = append(turns, turn)
		}
		for _, call := range calls {
			turns = append(turns, OpenAIMessage{Role: "tool", ToolCallID: call.CallID, Content: call.resultText()})
		}
		texts, calls = nil, nil
	}
	for i := range parts {
		part := &parts[i]
		switch {
		case part.Kind == PartText && part.Text != "":
			if len(calls) > 0 && !parts[i:].continueStep(calls[0].Step) {
				endTurn()
			}
			texts = append(texts, string(part.Text))
		case part.Kind == PartToolCall && part.Status != ToolCallPending:
			if len(calls) > 0 && calls[0].Step != part.Step {
				endTurn()
			}
			calls = append(calls, part)
		}
	}
	endTurn()
	return turns
}

// continueStep reports whether the first tool call among the parts is of that step.
func (p Parts) continueStep(step int) bool {
	for i := range p {
		if p[i].Kind == PartToolCall {
			return p[i].Step == step
		}
	}
	return false
}

func (p *Part) resultText() Text {
	switch {
	case p.Error != nil:
		return "Error: " + *p.Error
	case p.Output == nil:
		return "null"
	default:
		return asPlainText(p.Output)
	}
}

// asPlainText gives a JSON string's own text, and any other value as compact JSON.
func asPlainText(value *JSON) Text {
	if value == nil {
		return ""
	}
	if text, ok := value.AsText(); ok {
		return text
	}
	compact, err := EncodeJSON(*value)
	if err != nil {
		return Text(*value)
	}
	return Text(compact)
}

// userContent is plain text where the message has no attachments, and nil where it has nothing to send.
func userContent(version *MessageVersion) any {
	var content []map[string]any
	attached := false
	for _, part := range version.AllParts() {
		switch {
		case part.Kind == PartText && part.Text != "":
			content = append(content, map[string]any{"type": "text", "text": part.Text})
		case part.Kind == PartAttachment:
			content, attached = append(content, attachmentContent(&part)), true
		}
	}
	switch {
	case attached:
		return content
	case len(content) > 0:
		return version.Content()
	default:
		return nil
	}
}

// attachmentContent passes on what a provider can read, and only names the rest.
func attachmentContent(file *Part) map[string]any {
	url := string(Deref(file.URL))
	inline := strings.HasPrefix(url, "data:")
	onWeb := strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://")
	mediaType := cmp.Or(string(Deref(file.MediaType)), strings.TrimPrefix(url, "data:"))
	name := cmp.Or(Deref(file.Filename), "file")
	switch {
	case strings.HasPrefix(mediaType, "image/") && (inline || onWeb):
		return map[string]any{"type": "image_url", "image_url": map[string]any{"url": url}}
	case strings.HasPrefix(mediaType, "application/pdf") && inline:
		return map[string]any{"type": "file", "file": map[string]any{"filename": name, "file_data": url}}
	default:
		return map[string]any{"type": "text", "text": "[Attachment: " + name + "]"}
	}
}

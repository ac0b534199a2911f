package models

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// OpenAIMessage is an item of an OpenAI chat `messages` array.
type OpenAIMessage struct {
	Role string `json:"role"`
	// Content is Text, a list of content parts, or nil beside tool calls.
	Content    any              `json:"content"`
	ToolCalls  []OpenAIToolCall `json:"tool_calls,omitempty"`
	ToolCallID Text             `json:"tool_call_id,omitempty"`

	// Providers' own fields, sent only to the model that wrote them.
	Reasoning        Text `json:"reasoning,omitempty"`
	ReasoningContent Text `json:"reasoning_content,omitempty"`
	ReasoningDetails JSON `json:"reasoning_details,omitempty"`
	ThinkingBlocks   JSON `json:"thinking_blocks,omitempty"`
}

// OpenAIToolCall is a call in an assistant's OpenAIMessage.
type OpenAIToolCall struct {
	ID           Text           `json:"id"`
	Type         string         `json:"type"`
	Function     OpenAIFunction `json:"function"`
	ExtraContent JSON           `json:"extra_content,omitempty"`
}

// OpenAIFunction names a tool and gives its arguments as JSON text.
type OpenAIFunction struct {
	Name      Text `json:"name"`
	Arguments Text `json:"arguments"`
}

// Keys of a generated part's metadata.
const (
	// ReasoningFieldKey names the field in which the provider sent a reasoning part's text.
	ReasoningFieldKey = "reasoning_field"
	// ReasoningDetailsKey and ThinkingBlocksKey hold signed or encrypted reasoning, as the provider sent it.
	ReasoningDetailsKey = "reasoning_details"
	ThinkingBlocksKey   = "thinking_blocks"
	// ExtraContentKey holds a tool call's signature.
	ExtraContentKey = "extra_content"
	// ThinkingCallKey marks a call that the server answered by recording a thought.
	ThinkingCallKey = "thinking"
)

// Audience is who a window is written for. The zero value is any model.
type Audience struct {
	// Model gets back what its provider needs of its own earlier reasoning.
	Model Text
	// HasTools is set where the request offers tools. Some providers then want the reasoning's text too.
	HasTools bool
}

// ToOpenAI writes the window as chat messages. versions[i] is the wording of
// Nodes[i], or nil to leave that node out.
func (w *ContextWindow) ToOpenAI(versions []*MessageVersion, audience Audience) []OpenAIMessage {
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
			messages = append(messages, audience.earlierReply(version)...)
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

// earlierReply leaves out the calls by which the reply thought: they are its reasoning, and their tool may not be on offer now.
func (a Audience) earlierReply(version *MessageVersion) []OpenAIMessage {
	parts := slices.DeleteFunc(slices.Clone(version.AllParts()), func(part Part) bool {
		return part.Kind == PartToolCall && part.metadataField(ThinkingCallKey) == "true"
	})
	own := a.Model != "" && a.Model == Deref(version.Author)
	return parts.turns(turnWriter{own: own, withReasoning: own && (a.HasTools || parts.NextStep() > 0)})
}

// TurnsSoFar writes a reply for the model that is in the middle of it.
func (p Parts) TurnsSoFar() []OpenAIMessage {
	return p.turns(turnWriter{own: true, withReasoning: true})
}

// turns splits a reply at each step of tool calls: the text so far with the
// calls, then their results. Providers refuse a call without a result, so a
// pending one is left out.
func (p Parts) turns(w turnWriter) []OpenAIMessage {
	for i := range p {
		part := &p[i]
		said := part.Kind == PartText && part.Text != "" || part.Kind == PartReasoning
		called := part.Kind == PartToolCall && part.Status != ToolCallPending
		if (said || called) && len(w.calls) > 0 && !p[i:].continueStep(w.calls[0].Step) {
			w.endTurn()
		}
		switch {
		case called:
			w.calls = append(w.calls, part)
		case said && part.Kind == PartText:
			w.texts = append(w.texts, string(part.Text))
		case said && w.own:
			w.addReasoning(part)
		}
	}
	w.endTurn()
	return w.turns
}

type turnWriter struct {
	// own is set where the reader wrote the reply itself.
	own, withReasoning bool
	turns              []OpenAIMessage

	turn  OpenAIMessage
	texts []string
	calls []*Part
}

func (w *turnWriter) addReasoning(part *Part) {
	w.turn.ReasoningDetails = cmp.Or(part.metadataField(ReasoningDetailsKey), w.turn.ReasoningDetails)
	w.turn.ThinkingBlocks = cmp.Or(part.metadataField(ThinkingBlocksKey), w.turn.ThinkingBlocks)
	if !w.withReasoning {
		return
	}
	switch field, _ := part.metadataField(ReasoningFieldKey).AsText(); field {
	case "reasoning_content":
		w.turn.ReasoningContent += part.Text
	case "reasoning":
		w.turn.Reasoning += part.Text
	}
}

func (w *turnWriter) endTurn() {
	w.turn.Role = "assistant"
	if len(w.texts) > 0 {
		w.turn.Content = Text(strings.Join(w.texts, "\n\n"))
	}
	for _, call := range w.calls {
		sent := OpenAIToolCall{ID: call.CallID, Type: "function", Function: OpenAIFunction{Name: call.Name, Arguments: call.arguments()}}
		if w.own {
			sent.ExtraContent = call.metadataField(ExtraContentKey)
		}
		w.turn.ToolCalls = append(w.turn.ToolCalls, sent)
	}
	if len(w.texts)+len(w.calls) > 0 {
		w.turns = append(w.turns, w.turn)
	}
	for _, call := range w.calls {
		w.turns = append(w.turns, OpenAIMessage{Role: "tool", ToolCallID: call.CallID, Content: call.resultText()})
	}
	w.turn, w.texts, w.calls = OpenAIMessage{}, nil, nil
}

func (p *Part) metadataField(key string) JSON {
	if p.Meta == nil {
		return ""
	}
	fields, _ := p.Meta.Fields()
	return fields[key]
}

// arguments is always JSON text: some servers parse it again, and refuse the whole request if they cannot.
func (p *Part) arguments() Text {
	if text := asPlainText(p.Input); json.Valid([]byte(text)) {
		return text
	}
	return Text(EmptyObject)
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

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
	// Content is a Text or a list of content parts. It is nil if the message has only tool calls.
	Content    any              `json:"content"`
	ToolCalls  []OpenAIToolCall `json:"tool_calls,omitempty"`
	ToolCallID Text             `json:"tool_call_id,omitempty"`

	// These fields are specific to some providers, and are sent only to the model that wrote them.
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

// These are the metadata keys of a part that a model generated.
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

// Audience describes the model that a context window is sent to. The zero value suits any model.
type Audience struct {
	// Model is the model's name. Reasoning is included only for replies that this model wrote.
	//
	// Deprecated: The server no longer builds its requests here. Use the field `replyContext`.
	Model Text
	// HasTools is set if the request offers tools. Some providers then require the reasoning's text
	// too.
	//
	// Deprecated: The server no longer builds its requests here. Use the field `replyContext`.
	HasTools bool
}

// ToOpenAI converts the window to OpenAI chat messages. versions[i] is the version to use for
// Nodes[i], or nil to leave that node out. The messages keep the roles, tool names and ids as they
// are stored, so a strict server may refuse them.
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
			messages = append(messages, audience.replyMessages(version)...)
		case RoleUser:
			if content := userContent(version); content != nil {
				messages = append(messages, OpenAIMessage{Role: "user", Content: content})
			}
		case RoleSystem:
			if content := version.Content(); content != "" {
				messages = append(messages, OpenAIMessage{Role: "system", Content: content})
			}
		case RoleTool:
			// A tool message is left out, because providers refuse a result without its call.
		}
	}
	return messages
}

// replyMessages converts an earlier reply of the assistant. It leaves out the tool calls that
// recorded thoughts, because they are reasoning and this request may not offer their tool.
func (a Audience) replyMessages(version *MessageVersion) []OpenAIMessage {
	parts := slices.DeleteFunc(slices.Clone(version.AllParts()), func(part Part) bool {
		return part.Kind == PartToolCall && part.metadataField(ThinkingCallKey) == "true"
	})
	sameModel := a.Model != "" && a.Model == Deref(version.Author)
	return parts.turns(turnWriter{sameModel: sameModel, withReasoning: sameModel && (a.HasTools || parts.NextStep() > 0)})
}

// TurnsSoFar converts an unfinished reply to chat messages for the model that is writing it.
func (p Parts) TurnsSoFar() []OpenAIMessage {
	return p.turns(turnWriter{sameModel: true, withReasoning: true})
}

// turns splits a reply into one turn for each step of tool calls. A turn is an assistant message
// with the text and the calls, followed by their results. Pending calls are left out, because
// providers refuse a call without a result.
func (p Parts) turns(w turnWriter) []OpenAIMessage {
	for i := range p {
		part := &p[i]
		isContent := part.Kind == PartText && part.Text != "" || part.Kind == PartReasoning
		isAnsweredCall := part.Kind == PartToolCall && part.Status != ToolCallPending
		if (isContent || isAnsweredCall) && len(w.calls) > 0 && !p[i:].nextCallIsInStep(w.calls[0].Step) {
			w.endTurn()
		}
		switch {
		case isAnsweredCall:
			w.calls = append(w.calls, part)
		case isContent && part.Kind == PartText:
			w.texts = append(w.texts, string(part.Text))
		case isContent && w.sameModel:
			w.addReasoning(part)
		}
	}
	w.endTurn()
	return w.turns
}

// turnWriter collects the parts of a reply into chat messages, one turn at a time.
type turnWriter struct {
	// sameModel is set if the model that receives the messages also wrote the reply.
	sameModel, withReasoning bool
	turns                    []OpenAIMessage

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
		if w.sameModel {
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

// arguments returns the call's input as valid JSON text, or an empty object if it is not valid.
// Some servers parse the arguments again, and refuse the whole request if they cannot.
func (p *Part) arguments() Text {
	if text := asPlainText(p.Input); json.Valid([]byte(text)) {
		return text
	}
	return Text(EmptyObject)
}

// nextCallIsInStep reports whether the first tool call among the parts is of that step.
func (p Parts) nextCallIsInStep(step int) bool {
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

// asPlainText returns a JSON string's own text, and any other value as compact JSON.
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

// userContent returns the content of a user's message: plain text if it has no attachments, a list
// of content parts if it has, and nil if there is nothing to send.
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

// attachmentContent converts an image or an inline PDF to a content part. Providers cannot read
// other attachments, so those are replaced by their names and texts.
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
		return map[string]any{"type": "text", "text": file.AttachmentAsText()}
	}
}

// AttachmentAsText returns what a model is given in place of an attachment's file: its name, and its
// text if it has any.
func (p *Part) AttachmentAsText() Text {
	label := "[Attachment: " + cmp.Or(Deref(p.Filename), "file") + "]"
	if p.Text == "" {
		return label
	}
	return label + "\n" + p.Text
}

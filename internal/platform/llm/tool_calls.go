package llm

import (
	"cmp"
	"encoding/json"
	"slices"
)

// ToolCall is a call as the model made it: its id may be empty, and its arguments may not parse.
type ToolCall struct {
	ID, Name  string
	Arguments []byte
	// ExtraContent is a signature that Gemini needs back.
	ExtraContent json.RawMessage

	index *int
}

type toolCallFragment struct {
	Index    *int   `json:"index"`
	ID       string `json:"id"`
	Function struct {
		Name string `json:"name"`
		// Arguments is a string with a fragment of JSON text, or from some servers the object
		// itself.
		Arguments json.RawMessage `json:"arguments"`
	} `json:"function"`
	ExtraContent json.RawMessage `json:"extra_content"`
}

// addToolCall merges a fragment into its call, and returns the number of bytes kept.
func (a *Answer) addToolCall(fragment toolCallFragment) (bytes int) {
	const callOverhead = 4096
	call := a.continuedCall(fragment)
	if call == nil {
		call, bytes = &ToolCall{index: fragment.Index}, callOverhead
		a.ToolCalls = append(a.ToolCalls, call)
	}
	call.ID, call.Name = cmp.Or(call.ID, fragment.ID), cmp.Or(call.Name, fragment.Function.Name)
	arguments := string(fragment.Function.Arguments)
	if isBlank(fragment.Function.Arguments) {
		arguments = ""
	}
	_ = json.Unmarshal(fragment.Function.Arguments, &arguments) // An object stays as its text.
	call.Arguments = append(call.Arguments, arguments...)
	if !isBlank(fragment.ExtraContent) {
		call.ExtraContent = fragment.ExtraContent
	}
	return bytes + len(arguments) + len(fragment.ExtraContent)
}

// continuedCall returns the call that a fragment belongs to, or nil if it starts a new one. Some
// servers send no index, or 0 for every call, so a new id, or a name that follows complete
// arguments, also starts a new call.
func (a *Answer) continuedCall(fragment toolCallFragment) *ToolCall {
	for _, call := range slices.Backward(a.ToolCalls) {
		if fragment.Index != nil && call.index != nil && *call.index != *fragment.Index {
			continue
		}
		otherID := fragment.ID != "" && fragment.ID != call.ID && (call.ID != "" || json.Valid(call.Arguments))
		namedAgain := fragment.Function.Name != "" && !isBlank(fragment.Function.Arguments) && json.Valid(call.Arguments)
		if otherID || namedAgain {
			return nil
		}
		return call
	}
	return nil
}

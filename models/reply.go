package models

import (
	"database/sql/driver"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/google/uuid"
)

// Model is a language model that can write replies.
type Model struct{ Name Text }

// ReplyOptions say how a reply is written. Their JSON form is part of the database format.
type ReplyOptions struct {
	Model       *Text             `json:"model,omitzero"`
	ContextSize *int              `json:"contextSize,omitzero"`
	Think       bool              `json:"think,omitzero"`
	Tools       []*ToolDefinition `json:"tools,omitempty"`
	// MaxContextTokens limits the estimated size of each request.
	MaxContextTokens *int `json:"maxContextTokens,omitzero"`
}

// Value implements driver.Valuer.
func (o ReplyOptions) Value() (driver.Value, error) {
	encoded, err := EncodeJSON(o)
	if err != nil {
		return nil, err
	}
	return encoded.Value()
}

// Scan implements sql.Scanner.
func (o *ReplyOptions) Scan(src any) error {
	var stored JSON
	if err := stored.Scan(src); err != nil || stored == "" {
		return err
	}
	return json.Unmarshal([]byte(stored), o)
}

// ToolDefinition describes a tool to a model.
type ToolDefinition struct {
	Name        Text  `json:"name"`
	Description *Text `json:"description,omitzero"`
	Parameters  *JSON `json:"parameters,omitzero"`
}

// These are the limits of OpenAI's API, which the others follow.
const maxTools = 128

var toolName = regexp.MustCompile(`^[\w-]{1,64}$`)

// ReplyOptions checks every option except the model's name.
func (c *Checker) ReplyOptions(options ReplyOptions) {
	c.PageSize("contextSize", options.ContextSize)
	c.AtLeast("maxContextTokens", options.MaxContextTokens, 1)
	c.atMost("tools", len(options.Tools), maxTools, "items")
	names, bytes := map[Text]bool{}, 0
	for _, tool := range options.Tools {
		switch {
		case !toolName.MatchString(string(tool.Name)):
			c.Fail(BadInput("name", "a tool's name must be 1 to 64 letters, digits, underscores or dashes"))
		case names[tool.Name]:
			c.Fail(BadInput("name", "two tools have the name %q", tool.Name))
		case tool.Parameters != nil && !strings.HasPrefix(string(*tool.Parameters), "{"):
			c.Fail(BadInput("parameters", "the parameters of the tool %q must be a JSON Schema object", tool.Name))
		}
		names[tool.Name] = true
		bytes += len(Deref(tool.Description)) + c.JSON("parameters", tool.Parameters)
	}
	c.atMost("tools", bytes, c.limits.MessageBytes, "bytes")
}

// ReplyRequest stores the options of a reply for as long as a model is generating it.
type ReplyRequest struct {
	VersionID uuid.UUID `bun:",pk"`
	UserID    uuid.UUID
	// Options has Model and ContextSize filled in, even if the client left them out.
	Options ReplyOptions
	// SessionID is the session that records the reply's thoughts, if Options.Think is set.
	SessionID *uuid.UUID
}

// GenerateReplyInput asks a model to answer a node.
type GenerateReplyInput struct {
	ID       *uuid.UUID    `json:"id,omitzero"`
	ParentID uuid.UUID     `json:"parentId"`
	Options  *ReplyOptions `json:"options,omitzero"`
}

// RegenerateReplyInput asks a model for another version of an assistant's message.
type RegenerateReplyInput struct {
	ID      *uuid.UUID    `json:"id,omitzero"`
	NodeID  uuid.UUID     `json:"nodeId"`
	Options *ReplyOptions `json:"options,omitzero"`
}

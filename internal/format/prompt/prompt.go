// Package prompt turns a conversation's history into a request for a language model. It does no I/O, and never
// changes the history. Start with [Build].
//
// Chat templates and providers refuse many histories that a conversation can hold. Every request from this package
// therefore has at most one system message, begins with the user, alternates between the user and the assistant,
// follows each tool call with its result, and does not end with the assistant.
package prompt

import "github.com/thoughtline/thoughtline/models"

// Entry is a message of the history, with its current version.
type Entry struct {
	Node    *models.ChatNode
	Version *models.MessageVersion
}

// History is the part of a conversation that a model may be given.
type History struct {
	SystemPrompt models.Text
	// Entries are oldest first.
	Entries []Entry
	// Truncated is set if the number of entries reached its limit, so that earlier messages may be missing.
	Truncated bool
}

// Options describe the model and the reply that a request is for.
type Options struct {
	Model models.Text
	Tools []*models.ToolDefinition
	// MustAnswer forbids the model to call the tools, so that it has to answer in text.
	MustAnswer bool
	// Reply is what the model has written in the reply's earlier rounds of tool calls.
	Reply models.Parts
	// AwaitsQuestion is set if a new message of the user will follow the history.
	AwaitsQuestion bool
	// MaxTokens limits the estimated size of the request. Zero means no limit.
	MaxTokens int

	// The remaining options adapt the request to a server that has refused it.

	// OmitAttachments lists the kinds of attachment that are replaced by a note.
	OmitAttachments []AttachmentKind
	// OmitSignatures leaves out all signed reasoning.
	OmitSignatures bool
	// SystemAsUser puts the system's text at the start of the user's first message.
	SystemAsUser bool
	// CallsAsText describes the tool calls of earlier replies in words.
	CallsAsText bool
	// AlwaysSendReasoning gives every message of the assistant a reasoning_content, even an empty one.
	AlwaysSendReasoning bool
}

// Message is an item of a request's `messages` array.
type Message struct {
	models.OpenAIMessage
	// ReasoningContent hides the embedded field of that name, which cannot be sent empty.
	ReasoningContent *models.Text `json:"reasoning_content,omitempty"`

	// signedAfter is the Digest of the request for which the model wrote the message's signed reasoning.
	signedAfter models.Text
	// inReply is set for the messages that come from Options.Reply.
	inReply bool
}

// Request is what a model is asked.
type Request struct {
	Messages []Message
	// Nodes lists the history's nodes that the request includes.
	Nodes []*models.ChatNode
	// Tokens is the estimated size of the request.
	Tokens int
	// Digest identifies the tools and the messages. Store it with the answer's signed reasoning, under DigestKey.
	Digest models.Text
	// Omissions says what the options removed from the history.
	Omissions Omissions

	options Options
}

// Omissions lists what a request leaves out.
type Omissions struct {
	// Attachments names the attachments that were replaced by a note.
	Attachments []models.Text
	// Messages counts the messages that were dropped to fit MaxTokens.
	Messages int
	// ShortenedResults counts the tool results that were shortened to fit MaxTokens.
	ShortenedResults int
}

// Build returns the request that continues the history. The request has no messages if there is nothing to send.
func Build(history History, options Options) *Request {
	request := &Request{options: options}
	passages := convertHistory(history, options)
	passages = request.fit(passages)
	for _, passage := range passages {
		if passage.node != nil {
			request.Nodes = append(request.Nodes, passage.node)
		}
		request.Omissions.Attachments = append(request.Omissions.Attachments, passage.omitted...)
	}
	assignCallIDs(passages)
	request.Messages = alternate(passages, options)
	request.addEmptyReasoning()
	request.dropInvalidSignatures()
	request.Tokens = estimateTools(options.Tools) + estimateMessages(request.Messages)
	return request
}

// HasContent reports whether a model would be sent anything for the entry. An empty or failed reply often has
// nothing.
func HasContent(entry Entry) bool { return len(convertEntry(entry, Options{}, false).messages) > 0 }

// Equal reports whether two requests for the same reply send the same content.
func (r *Request) Equal(other *Request) bool { return r.Digest == other.Digest }

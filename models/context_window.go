package models

// DefaultContextSize is the number of messages sent to a model unless the request sets another.
const DefaultContextSize = 20

// ContextWindow is what to send to a model in order to continue a conversation.
type ContextWindow struct {
	SystemPrompt *Text
	Nodes        []*ChatNode
	// RequestMessages is set only for a reply's context. It is the `messages` array of the request to the model.
	RequestMessages JSON
}

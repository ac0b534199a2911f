package models

// DefaultContextSize is how many messages a model gets unless asked otherwise.
const DefaultContextSize = 20

// ContextWindow is what to send to a model in order to continue a conversation.
type ContextWindow struct {
	SystemPrompt *Text
	Nodes        []*ChatNode
}

package apitest

import "maps"

// These are the operations that most tests need.
const (
	CreateSession      = `mutation($input: CreateSessionInput!) { createSession(input: $input) { id } }`
	AddThought         = `mutation($input: AddThoughtInput!) { addThought(input: $input) { id thoughtNumber } }`
	CompleteSession    = `mutation($id: ID!, $answer: String!) { completeSession(id: $id, finalAnswer: $answer) { status } }`
	CreateConversation = `mutation($input: CreateConversationInput!) { createConversation(input: $input) { id } }`
	AppendMessage      = `mutation($input: AppendMessageInput!) { appendMessage(input: $input) { id currentVersion { id } } }`
	CreateBranch       = `mutation($input: CreateBranchInput!) { createBranch(input: $input) { id } }`
	SwitchWorldLine    = `mutation($id: ID!) { switchWorldLine(nodeId: $id) { worldLine } }`
)

// Input merges the fields into one object, and returns variables with that object as $input.
func Input(fields ...V) V {
	input := V{}
	for _, more := range fields {
		maps.Copy(input, more)
	}
	return V{"input": input}
}

// NewSession creates a session with those fields, and returns its id.
func (c *Client) NewSession(fields ...V) string {
	c.T.Helper()
	return c.Must(CreateSession, Input(fields...)).Get("id").String()
}

// AddThought adds a thought, and returns its id.
func (c *Client) AddThought(session, content string) string {
	c.T.Helper()
	return c.Must(AddThought, Input(V{"sessionId": session, "content": content})).Get("id").String()
}

// NewConversation creates a conversation with those fields, and returns its id.
func (c *Client) NewConversation(fields ...V) string {
	c.T.Helper()
	return c.Must(CreateConversation, Input(fields...)).Get("id").String()
}

// AppendMessage appends a message, and returns its node's id.
func (c *Client) AppendMessage(conversation, role, content string) string {
	c.T.Helper()
	return c.Must(AppendMessage, Input(V{"conversationId": conversation, "role": role, "message": V{"content": content}})).Get("id").String()
}

// CreateBranch adds a user's message under the parent, or as a root if parent is nil, and returns its
// node's id.
func (c *Client) CreateBranch(conversation string, parent any, content string) string {
	c.T.Helper()
	input := V{"conversationId": conversation, "parentId": parent, "role": "USER", "message": V{"content": content}}
	return c.Must(CreateBranch, Input(input)).Get("id").String()
}

// Cursor returns the current position of the event feed.
func (c *Client) Cursor() string {
	c.T.Helper()
	return c.Must(`{ cursor }`, nil).String()
}

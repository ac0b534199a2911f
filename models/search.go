package models

import "github.com/google/uuid"

// SearchRequest says what to find, and where.
type SearchRequest struct {
	Query                        Text
	DataSourceID, ConversationID *uuid.UUID
	Page                         PageRequest
}

// SearchHit is a title, a version, a session or a thought that matches. It has
// the ids of that object and of those that it lies in; the others are zero.
type SearchHit struct {
	Snippet                                         []*SnippetSpan
	ConversationID, VersionID, SessionID, ThoughtID uuid.UUID
	Cursor                                          string
}

// SnippetSpan is a stretch of a hit's text.
type SnippetSpan struct {
	Text    Text
	Matched bool
}

// The schema's names for a page of hits and its edges.
type (
	SearchHitConnection = Page[SearchHit]
	SearchHitEdge       = Edge[SearchHit]
)

package models

import "github.com/google/uuid"

// SearchRequest says what to find, and where.
type SearchRequest struct {
	Query                        Text
	DataSourceID, ConversationID *uuid.UUID
	Page                         PageRequest
}

// SearchHit is a conversation title, a version, a session or a thought that matches a search. It
// holds the ids of that object and of the objects that contain it. The other ids are zero.
type SearchHit struct {
	Snippet                                         []*SnippetSpan
	ConversationID, VersionID, SessionID, ThoughtID uuid.UUID
	Cursor                                          string
}

// SnippetSpan is a run of text in a hit's snippet, which either matches the query or does not.
type SnippetSpan struct {
	Text    Text
	Matched bool
}

// These are the schema's names for a page of hits and its edges.
type (
	SearchHitConnection = Page[SearchHit]
	SearchHitEdge       = Edge[SearchHit]
)

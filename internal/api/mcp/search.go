package mcp

import (
	"context"
	"strings"

	"github.com/google/uuid"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/models"
)

const defaultHits = 10

func (s *Server) searchTool() tool {
	return tool{run: s.search, Tool: sdk.Tool{
		Name: "search", Title: "Search thoughts and conversations", Annotations: reads(),
		Description: "Find earlier thoughts, thinking sessions, messages and conversation titles by their words. " +
			"Each hit has a snippet; where it has a sessionId, read_session shows the rest.",
		InputSchema: object(schema{
			"query":          property("string", "Words that must all occur, so give few. Put an exact phrase in double quotes. There are no operators."),
			"conversationId": property("string", "Only hits in this conversation."),
			"dataSourceId":   property("string", "Only hits in this data source's conversations."),
			"limit":          property("integer", "How many hits to give; 10 if left out."),
			"cursor":         property("string", "The nextCursor of the previous page."),
		}, "query"),
	}}
}

type hit struct {
	Snippet        string    `json:"snippet"`
	ConversationID uuid.UUID `json:"conversationId,omitzero"`
	VersionID      uuid.UUID `json:"versionId,omitzero"`
	SessionID      uuid.UUID `json:"sessionId,omitzero"`
	ThoughtID      uuid.UUID `json:"thoughtId,omitzero"`
}

type hitPage struct {
	Hits       []hit  `json:"hits"`
	NextCursor string `json:"nextCursor,omitzero"`
}

func (s *Server) search(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	args.Require("query")
	wanted := models.SearchRequest{
		Query: args.Text("query"), ConversationID: idArgument(args, "conversationId"), DataSourceID: idArgument(args, "dataSourceId"),
		Page: models.PageRequest{First: s.pageSize(args, defaultHits), After: models.NilIfEmpty(args.Text("cursor"))},
	}
	if args.Err() != nil {
		return nil, args.Err()
	}
	found, err := s.Search.Search(ctx, access.From(ctx), wanted)
	if err != nil {
		return nil, err
	}
	page := hitPage{Hits: []hit{}}
	for _, h := range found.Nodes {
		var snippet strings.Builder
		for _, span := range h.Snippet {
			snippet.WriteString(string(span.Text))
		}
		page.Hits = append(page.Hits, hit{snippet.String(), h.ConversationID, h.VersionID, h.SessionID, h.ThoughtID})
		if found.HasNext {
			page.NextCursor = h.Cursor
		}
	}
	return page, nil
}

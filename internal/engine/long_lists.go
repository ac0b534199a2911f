package engine

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/direct"
	"github.com/thoughtline/thoughtline/models"
)

// longLists writes lists of thoughts and nodes straight to JSON, because they run to hundreds of rows. A field
// that is missing from these plans still works, but gqlgen then writes the list, which is slower.
type longLists struct {
	thoughts direct.Plan[[]*models.Thought]
	nodes    direct.Plan[[]*models.ChatNode]
}

// NodeResolver has the resolvers that a directly written list of nodes may call.
type NodeResolver interface {
	SiblingIds(context.Context, *models.ChatNode) ([]uuid.UUID, error)
	CurrentVersion(context.Context, *models.ChatNode) (*models.MessageVersion, error)
	Versions(context.Context, *models.ChatNode) ([]*models.MessageVersion, error)
}

func newLongLists(resolver NodeResolver) *longLists {
	return &longLists{thoughts: direct.List(thoughtPlan()), nodes: direct.List(nodePlan(resolver))}
}

// write returns nil for a result that gqlgen must write.
func (l *longLists) write(ctx context.Context, budget *models.Budget, result any) graphql.Marshaler {
	switch rows := result.(type) {
	case []*models.Thought:
		return direct.Write(ctx, budget, l.thoughts, rows)
	case []*models.ChatNode:
		return direct.Write(ctx, budget, l.nodes, rows)
	default:
		return nil
	}
}

var (
	optionalText = direct.OrNull(direct.Text[models.Text])
	optionalJSON = direct.OrNull(direct.JSON)
	optionalInt  = direct.OrNull(direct.Int)
)

func thoughtPlan() direct.Plan[*models.Thought] {
	type row = models.Thought
	return direct.Object(direct.Fields[row]{
		"id":                   direct.Scalar(direct.ID, (*row).Key),
		"thoughtNumber":        direct.Scalar(direct.Int, func(t *row) int { return t.ThoughtNumber }),
		"content":              direct.Scalar(direct.Text, func(t *row) models.Text { return t.Content }),
		"isRevision":           direct.Scalar(direct.Bool, func(t *row) bool { return t.IsRevision }),
		"revisesThoughtNumber": direct.Scalar(optionalInt, func(t *row) *int { return t.RevisesThoughtNumber }),
		"metadata":             direct.Scalar(direct.JSON, func(t *row) models.JSON { return t.Metadata }),
		"createdAt":            direct.Scalar(direct.Time, func(t *row) time.Time { return t.CreatedAt }),
	}, "Thought", "Node")
}

func nodePlan(resolver NodeResolver) direct.Plan[*models.ChatNode] {
	type row = models.ChatNode
	version := versionPlan()
	bookmark := direct.Object(direct.Fields[models.Bookmark]{
		"label":     direct.Scalar(optionalText, func(b *models.Bookmark) *models.Text { return b.Label }),
		"createdAt": direct.Scalar(direct.Time, func(b *models.Bookmark) time.Time { return b.CreatedAt }),
	}, "Bookmark")
	return direct.Object(direct.Fields[row]{
		"id":             direct.Scalar(direct.ID, (*row).Key),
		"externalId":     direct.Scalar(optionalText, func(n *row) *models.Text { return n.ExternalID }),
		"kind":           direct.Scalar(direct.Text, func(n *row) models.ChatNodeKind { return n.Kind }),
		"role":           direct.Scalar(direct.OrNull(direct.Text[models.Role]), func(n *row) *models.Role { return n.Role }),
		"parentId":       direct.Scalar(direct.OrNull(direct.ID), func(n *row) *uuid.UUID { return n.ParentID }),
		"depth":          direct.Scalar(direct.Int, func(n *row) int { return n.Depth }),
		"onWorldLine":    direct.Scalar(direct.Bool, func(n *row) bool { return n.OnWorldLine }),
		"hidden":         direct.Scalar(direct.Bool, func(n *row) bool { return n.Hidden }),
		"pinned":         direct.Scalar(direct.Bool, func(n *row) bool { return n.Pinned }),
		"versionCount":   direct.Scalar(direct.Int, func(n *row) int { return n.VersionCount }),
		"metadata":       direct.Scalar(direct.JSON, func(n *row) models.JSON { return n.Metadata }),
		"createdAt":      direct.Scalar(direct.Time, func(n *row) time.Time { return n.CreatedAt }),
		"bookmark":       direct.Nested(bookmark, (*row).Bookmark),
		"siblingIds":     direct.Resolved(direct.IDs, resolver.SiblingIds),
		"currentVersion": direct.Resolved(version, resolver.CurrentVersion),
		"versions":       direct.Resolved(direct.List(version), resolver.Versions),
	}, "ChatNode", "Node")
}

func versionPlan() direct.Plan[*models.MessageVersion] {
	type row = models.MessageVersion
	usage := direct.Object(direct.Fields[models.TokenUsage]{
		"inputTokens":  direct.Scalar(optionalInt, func(u *models.TokenUsage) *int { return u.InputTokens }),
		"outputTokens": direct.Scalar(optionalInt, func(u *models.TokenUsage) *int { return u.OutputTokens }),
	}, "TokenUsage")
	return direct.Object(direct.Fields[row]{
		"id":         direct.Scalar(direct.ID, (*row).Key),
		"revision":   direct.Scalar(direct.Int, func(v *row) int { return v.Revision }),
		"isCurrent":  direct.Scalar(direct.Bool, func(v *row) bool { return v.IsCurrent }),
		"status":     direct.Scalar(direct.Text, func(v *row) models.VersionStatus { return v.Status }),
		"error":      direct.Scalar(optionalText, func(v *row) *models.Text { return v.Error }),
		"author":     direct.Scalar(optionalText, func(v *row) *models.Text { return v.Author }),
		"content":    direct.Scalar(direct.Text, (*row).Content),
		"chunkCount": direct.Scalar(direct.Int, func(v *row) int { return v.ChunkCount }),
		"metadata":   direct.Scalar(direct.JSON, func(v *row) models.JSON { return v.Metadata }),
		"createdAt":  direct.Scalar(direct.Time, func(v *row) time.Time { return v.CreatedAt }),
		"usage":      direct.Nested(usage, (*row).Usage),
		"parts":      direct.Nested(direct.List(anyPartPlan()), (*row).Parts),
		"toolCalls":  direct.Nested(direct.List(partPlan[*models.ToolCall]("ToolCall")), (*row).ToolCalls),
	}, "MessageVersion", "Node")
}

func anyPartPlan() direct.Plan[models.MessagePart] {
	return direct.Interface(
		direct.Case[models.MessagePart](partPlan[*models.TextPart]("TextPart")),
		direct.Case[models.MessagePart](partPlan[*models.ReasoningPart]("ReasoningPart")),
		direct.Case[models.MessagePart](partPlan[*models.ToolCall]("ToolCall")),
		direct.Case[models.MessagePart](partPlan[*models.Attachment]("Attachment")),
		direct.Case[models.MessagePart](partPlan[*models.DataPart]("DataPart")),
	)
}

// partText returns the field "text", which only an attachment may lack.
func partText(p *models.PlacedPart) *models.Text {
	if p.Kind == models.PartAttachment {
		return (&models.Attachment{PlacedPart: *p}).FileText()
	}
	return &p.Text
}

// partPlan has the fields of every kind of part. Validation has already made sure that a query selects only a
// kind's own fields.
func partPlan[P interface{ Placed() *models.PlacedPart }](name string) direct.Plan[P] {
	type row = models.PlacedPart
	return direct.Nested(direct.Object(direct.Fields[row]{
		"id":        direct.Scalar(direct.ID, (*row).ID),
		"index":     direct.Scalar(direct.Int, func(p *row) int { return p.Index }),
		"metadata":  direct.Scalar(direct.JSON, (*row).Metadata),
		"text":      direct.Scalar(optionalText, partText),
		"callId":    direct.Scalar(direct.Text, func(p *row) models.Text { return p.CallID }),
		"name":      direct.Scalar(direct.Text, func(p *row) models.Text { return p.Name }),
		"step":      direct.Scalar(direct.Int, func(p *row) int { return p.Step }),
		"input":     direct.Scalar(optionalJSON, func(p *row) *models.JSON { return p.Input }),
		"status":    direct.Scalar(direct.Text, func(p *row) models.ToolCallStatus { return p.Status }),
		"output":    direct.Scalar(optionalJSON, func(p *row) *models.JSON { return p.Output }),
		"error":     direct.Scalar(optionalText, func(p *row) *models.Text { return p.Error }),
		"filename":  direct.Scalar(optionalText, func(p *row) *models.Text { return p.Filename }),
		"mediaType": direct.Scalar(optionalText, func(p *row) *models.Text { return p.MediaType }),
		"url":       direct.Scalar(optionalText, func(p *row) *models.Text { return p.URL }),
		"type":      direct.Scalar(direct.Text, func(p *row) models.Text { return p.Type }),
		"data":      direct.Scalar(optionalJSON, func(p *row) *models.JSON { return p.Data }),
	}, name, "MessagePart"), P.Placed)
}

package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/models"
)

// answerCost is the memory that each byte of a row takes until the answer has been sent.
const answerCost = 8

// tool is an MCP tool that checks its own arguments. The SDK's validation would refuse the loose forms that
// models send.
type tool struct {
	sdk.Tool
	run func(context.Context, *sdk.CallToolRequest) (any, error)
}

// handler reports a failure as the tool's result, because clients do not show protocol errors to the model.
func (s *Server) handler(t tool) sdk.ToolHandler {
	return func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		ctx, observed := s.Telemetry.StartOperation(ctx, "mcp")
		observed.Type, observed.Name = "mutation", t.Name
		if t.Annotations.ReadOnlyHint {
			observed.Type = "query"
		}
		result, err := s.call(ctx, t, request)
		if err != nil {
			forClient := s.Reporter.Report(ctx, err)
			observed.End(ctx, forClient.Code)
			return failedResult(forClient), nil
		}
		observed.End(ctx, "")
		return result, nil
	}
}

func (s *Server) call(ctx context.Context, t tool, request *sdk.CallToolRequest) (_ *sdk.CallToolResult, err error) {
	// The SDK calls from a goroutine of its own, where a panic would end the process.
	defer failure.Recover(&err)
	if err := access.From(ctx).RequireWrite(); err != nil && !t.Annotations.ReadOnlyHint {
		return nil, err
	}
	limits := s.Limits
	ctx, cancel := context.WithTimeout(ctx, limits.OperationTime)
	defer cancel()
	defer context.AfterFunc(s.lifetime, cancel)()
	ctx, release := s.DB.CancelOnOutage(ctx)
	defer release()

	work := fair.From(ctx)
	var output any
	run := func() {
		// An answer holds everything twice, as text and as structured content.
		output, err = t.run(models.WithRowBudget(ctx, &models.Budget{
			MaxObjects: limits.ResponseObjects, MaxBytes: limits.ResponseBytes / 2, Exceeded: func(error) {},
			Draw: func(bytes int) error { return work.Draw(answerCost * bytes) },
		}), request)
	}
	if !t.Annotations.ReadOnlyHint {
		run()
	} else if err := work.Repeat(ctx, run); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, err
	}
	structured, err := models.EncodeJSON(output)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = json.Indent(&text, []byte(structured), "", "  ")
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text.String()}}, StructuredContent: structured}, err
}

func failedResult(err *models.Error) *sdk.CallToolResult {
	return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: string(err.Code) + ": " + messageOf(err)}}}
}

// messageOf adds the request's id to an internal error, because MCP has no field for an error's details.
func messageOf(err *models.Error) string {
	if id, ok := err.Details["requestId"]; ok {
		return fmt.Sprintf("%s, under the request id %s", err.Message, id)
	}
	return err.Message
}

// idArgument reads an optional id. Models that fill in every field send an empty string for no id.
func idArgument(args *sequential.Arguments, name string) *uuid.UUID {
	text := args.Text(name)
	if text == "" {
		return nil
	}
	id, err := uuid.Parse(string(text))
	if err != nil {
		args.Refuse(name, "must be an id that this server gave you, or be left out")
	}
	return &id
}

// schema is a JSON Schema, or an object's properties.
type schema = map[string]any

func object(properties schema, required ...string) schema {
	described := schema{"type": "object", "properties": properties}
	if len(required) > 0 {
		described["required"] = required
	}
	return described
}

func property(kind, description string) schema {
	return schema{"type": kind, "description": description}
}

func reads() *sdk.ToolAnnotations {
	return &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}
}

func writes() *sdk.ToolAnnotations {
	return &sdk.ToolAnnotations{DestructiveHint: new(false), OpenWorldHint: new(false)}
}

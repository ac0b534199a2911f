package assistant

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/models"
)

func offeredTools(options models.ReplyOptions) []*models.ToolDefinition {
	if !options.Think {
		return options.Tools
	}
	return append(slices.Clip(options.Tools), &models.ToolDefinition{
		Name: sequential.Name, Description: new(models.Text(sequential.Description)), Parameters: encodeObject(sequential.InputSchema()),
	})
}

// addCalls queues a round's tool calls. The server itself answers the calls of the thinking tool, and gives an
// error to calls that no client could run, so that the model can correct itself. The other calls stay pending.
func (r *reply) addCalls(ctx context.Context, before models.Parts, calls []*llm.ToolCall) error {
	step, taken := before.NextStep(), slices.Clone(before)
	for i, call := range calls {
		input := &models.ToolCallInput{CallID: models.Text(call.ID), Name: models.Text(cmp.Or(call.Name, "unnamed")), Step: &step}
		// Some servers give no id, or start again from the same one in each round.
		if call.ID == "" || taken.Call(input.CallID) != nil {
			input.CallID = prompt.NewCallID(r.run.Version, step, i)
		}
		taken = append(taken, models.Part{Kind: models.PartToolCall, CallID: input.CallID})

		metadata := map[string]any{}
		if call.ExtraContent != nil {
			metadata[models.ExtraContentKey] = llm.DecodeJSON(call.ExtraContent)
		}
		thinks := r.prompt.Options.Think && call.Name == sequential.Name
		if thinks {
			metadata[models.ThinkingCallKey] = true
		}
		input.Metadata = encodeObject(metadata)

		var parsed bool
		switch input.Input, parsed = r.arguments(call); {
		case !parsed:
			input.Error = new(models.Text("The arguments are not valid JSON. Call the tool again."))
		case thinks:
			if err := r.think(ctx, input); err != nil {
				return err
			}
		case !hasTool(r.prompt.Options.Tools, call.Name):
			input.Error = new(models.Text("There is no tool of that name."))
		}
		r.buffer.add(&models.PartInput{ToolCall: input})
	}
	return nil
}

// arguments returns the call's input. Text that cannot be stored as JSON is kept as a JSON string.
func (r *reply) arguments(call *llm.ToolCall) (input *models.JSON, parsed bool) {
	if len(bytes.TrimSpace(call.Arguments)) == 0 {
		return new(models.EmptyObject), true
	}
	if value, ok := models.ParseJSON(string(call.Arguments)); ok {
		check := r.Limits.Check()
		if check.JSON("input", &value); check.Err() == nil {
			return &value, true
		}
	}
	text, _ := models.EncodeJSON(string(call.Arguments))
	return &text, false
}

// think stores the call's thought. A mistake of the model becomes the call's error.
func (r *reply) think(ctx context.Context, input *models.ToolCallInput) error {
	call, err := sequential.Parse([]byte(*input.Input))
	var request models.AddThoughtInput
	if err == nil {
		request, err = call.ThoughtInput(r.Limits)
	}
	var thought *models.Thought
	if err == nil {
		// An id that follows from the call makes the write safe to repeat.
		request.SessionID, request.ID = *r.prompt.SessionID, new(uuid.NewSHA1(*r.prompt.SessionID, []byte(input.CallID)))
		err = r.retryTransient(ctx, func(ctx context.Context) (err error) {
			thought, err = r.Thinking.AddAuthorNumberedThought(ctx, r.run.Scope(), request, call.Numbers())
			return err
		})
	}
	switch models.CodeOf(err) {
	case "":
		input.Output = graphql.OmittableOf(encodeObject(map[string]any{
			"thoughtNumber": call.ThoughtNumber, "totalThoughts": max(call.TotalThoughts, call.ThoughtNumber),
			"nextThoughtNeeded": call.NextThoughtNeeded, "thoughtHistoryLength": thought.ThoughtNumber,
		}))
	case models.CodeInternal:
		return err
	default:
		input.Error = new(models.Text(err.Error()))
	}
	return nil
}

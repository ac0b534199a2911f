package assistant

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/models"
)

// allModels stands for every model in Options.RequestFields.
const allModels = "*"

// reservedFields are those that the server has to set itself.
var reservedFields = []string{"model", "messages", "input", "stream", "tools"}

// checkModelSettings refuses settings that would have no effect, or would break every request.
func (a *Assistant) checkModelSettings() error {
	isKnown := func(name string) bool { return name != "" && name == a.TitleModel || slices.Contains(a.Models, name) }
	for _, name := range a.ResponsesModels {
		if !isKnown(name) {
			return fmt.Errorf("--llm-responses-models names %q, which is not one of --llm-models", name)
		}
	}
	for name, fields := range a.RequestFields {
		if name != allModels && !isKnown(name) {
			return fmt.Errorf("--llm-request-fields names %q, which is neither one of --llm-models nor %q", name, allModels)
		}
		for _, field := range reservedFields {
			if _, found := fields[field]; found {
				return fmt.Errorf("--llm-request-fields cannot set %q, because the server sets it", field)
			}
		}
	}
	return nil
}

// modelCall asks a model to continue a history, and changes the request until the model's server accepts it.
type modelCall struct {
	*Assistant
	scope   access.Scope
	history prompt.History
	// options keeps each change, so that a reply's later rounds are not refused again.
	options  prompt.Options
	listener llm.Listener
	// request is the one that was sent last.
	request *prompt.Request
}

func (c *modelCall) complete(ctx context.Context) (*llm.Answer, error) {
	if c.request = prompt.Build(c.history, c.options); len(c.request.Messages) == 0 {
		return &llm.Answer{}, modelFailure("There is nothing to answer: the context window is empty.")
	}
	return c.metered(ctx, c.sendUntilAccepted)
}

func (c *modelCall) sendUntilAccepted(ctx context.Context) (*llm.Answer, error) {
	for {
		answer, err := c.client.Complete(ctx, c.encode())
		failure, isFailure := errors.AsType[*llm.Failure](err)
		if !isFailure || !c.adaptTo(failure.Refusal) {
			return answer, err
		}
		c.Logger.InfoContext(ctx, "the model refused a request; asking again with a simpler one", "model", c.options.Model, "reason", failure.Summary)
	}
}

func (c *modelCall) encode() llm.Request {
	name := string(c.options.Model)
	fields := map[string]json.RawMessage{}
	maps.Copy(fields, c.RequestFields[allModels])
	maps.Copy(fields, c.RequestFields[name])
	if slices.Contains(c.ResponsesModels, name) {
		return llm.Request{API: llm.Responses, Body: c.request.ResponsesBody(), ExtraFields: fields, Listener: c.listener}
	}
	return llm.Request{API: llm.ChatCompletions, Body: c.request.ChatCompletionsBody(), ExtraFields: fields, Listener: c.listener}
}

// adaptTo changes the request in the way that loses least. It reports false if no change is left to try. No change is
// ever undone, so the attempts come to an end.
func (c *modelCall) adaptTo(refusal llm.Refusal) bool {
	switch refusal {
	case llm.RefusedSignature:
		c.options.OmitSignatures = true
	case llm.RefusedMissingReasoning:
		c.options.AlwaysSendReasoning = true
	case llm.RefusedSystemRole:
		c.options.SystemAsUser = true
	case llm.RefusedToolCalls:
		c.options.CallsAsText = true
	case llm.RefusedLength:
		c.options.MaxTokens = max(min(c.request.Tokens, cmp.Or(c.options.MaxTokens, c.request.Tokens))/2, 1)
		return c.rebuild() || c.omitNext(prompt.Document, prompt.EarlierImage, prompt.LatestImage)
	case llm.RefusedImage:
		return c.omitNext(prompt.LinkedImage, prompt.EarlierImage, prompt.LatestImage, prompt.Document)
	case llm.RefusedDocument, llm.RefusedUnexplained:
		return c.omitNext(prompt.Document, prompt.LinkedImage, prompt.EarlierImage, prompt.LatestImage)
	case llm.NotRefused:
		return false
	}
	return c.rebuild()
}

// omitNext leaves out the first of the kinds that the request still has.
func (c *modelCall) omitNext(kinds ...prompt.AttachmentKind) bool {
	for _, kind := range kinds {
		if c.options.OmitAttachments = append(c.options.OmitAttachments, kind); c.rebuild() {
			return true
		}
	}
	return false
}

// rebuild builds the request from the current options, and reports whether that changed it.
func (c *modelCall) rebuild() bool {
	refused := c.request
	c.request = prompt.Build(c.history, c.options)
	return !c.request.Equal(refused)
}

// promptOptions converts a reply's options, which must have been resolved.
func promptOptions(options models.ReplyOptions) prompt.Options {
	return prompt.Options{Model: models.Deref(options.Model), Tools: offeredTools(options), MaxTokens: models.Deref(options.MaxContextTokens)}
}

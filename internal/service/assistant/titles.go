package assistant

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

const (
	maxParallelTitles = 4
	// titleRetryFor is how long a title is retried if the database fails. A failure of the model is not retried.
	titleRetryFor = time.Hour
)

// titleArgs are the arguments of a title's job.
type titleArgs struct {
	ConversationID uuid.UUID `json:"conversationId"`
}

// registerTitleJobs has a model replace each title that is only the start of a message.
func (a *Assistant) registerTitleJobs(runner *jobs.Runner) {
	queue := runner.AddWorker(jobs.Worker{
		Kind: "write-title", Description: "writing a title", Work: a.runTitleJob,
		Concurrency: maxParallelTitles, Timeout: a.LLM.Timeout + a.Limits.OperationTime, RetryFor: titleRetryFor,
	})
	a.Chat.OnExcerptTitle(func(ctx context.Context, tx *events.Tx, conversation *models.Conversation) error {
		args, err := models.EncodeJSON(titleArgs{conversation.ID})
		if err != nil {
			return err
		}
		return queue.Add(ctx, tx, jobs.Job{UserID: conversation.UserID, Args: args})
	})
}

func (a *Assistant) runTitleJob(ctx context.Context, job jobs.Job) error {
	var args titleArgs
	if err := json.Unmarshal([]byte(job.Args), &args); err != nil {
		return fmt.Errorf("read the job's arguments: %w", err)
	}
	ctx, release := a.DB.CancelOnOutage(ctx)
	defer release()
	scope := access.OnBehalfOf(job.UserID)
	conversation, err := a.Chat.Conversation(ctx, scope, args.ConversationID)
	if err == nil && conversation.TitleSource == models.TitleExcerpt {
		_, err = a.writeTitle(ctx, scope, conversation)
	}
	if modelErr, ok := errors.AsType[*llm.Failure](err); ok {
		a.Logger.Warn("no title from the model; the excerpt stays", "conversation", args.ConversationID, "reason", modelErr.Summary)
		return nil
	}
	switch models.CodeOf(err) {
	case models.CodeRateLimited:
		// The user's tokens are used up, so the excerpt stays.
		return nil
	case models.CodeNotFound, models.CodeForbidden, models.CodeInvalidState:
		// The conversation or its message has been deleted, so nothing is left to do.
		return nil
	default:
		return err
	}
}

// RegenerateTitle replaces any title with a model's, unless the user renames the conversation meanwhile.
// If the model fails, it returns UNAVAILABLE and the title stays.
func (a *Assistant) RegenerateTitle(ctx context.Context, scope access.Scope, id uuid.UUID) (*models.Conversation, error) {
	if err := scope.RequireWrite(); err != nil {
		return nil, err
	}
	conversation, err := a.Chat.Conversation(ctx, scope, id)
	switch {
	case err != nil:
		return nil, err
	case a.client == nil:
		return nil, errNoModel()
	}
	conversation, err = a.writeTitle(ctx, scope, conversation)
	if modelErr, ok := errors.AsType[*llm.Failure](err); ok {
		return nil, models.Errorf(models.CodeUnavailable, "%s", modelErr)
	}
	return conversation, err
}

func (a *Assistant) writeTitle(ctx context.Context, scope access.Scope, conversation *models.Conversation) (*models.Conversation, error) {
	text, err := a.Chat.FirstUserText(ctx, scope, conversation)
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, models.Errorf(models.CodeInvalidState, "the conversation has no user message to make a title from")
	}
	call := modelCall{Assistant: a, scope: scope, history: prompt.ForTitle(text), options: prompt.Options{Model: models.Text(cmp.Or(a.TitleModel, a.Models[0]))}}
	answer, err := call.complete(ctx)
	if err != nil {
		return nil, fmt.Errorf("ask the model for a title: %w", err)
	}
	title := prompt.CleanTitle(answer.Text())
	if title == "" {
		return nil, modelFailure("The model's answer is empty.")
	}
	return a.Chat.SetModelTitle(ctx, scope, conversation, title)
}

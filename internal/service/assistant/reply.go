package assistant

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// lastWords is how long a reply's ending may take to store once the replica is stopping.
const lastWords = 3 * time.Second

// reply is one run of a generated reply.
type reply struct {
	*Assistant
	run    chat.Run
	draft  *draft
	prompt *chat.Prompt
	// usage is summed over all the reply's rounds.
	usage        *models.TokenUsage
	finishReason string
}

// writeReply goes on until the reply ends or waits for a client's tools.
func (a *Assistant) writeReply(life context.Context, run chat.Run) {
	ctx, stop := context.WithCancelCause(life)
	defer stop(nil)
	r := &reply{Assistant: a, run: run, draft: a.drafts.start(run, stop)}
	defer r.draft.close()
	err := r.converse(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if errors.Is(err, errRunOver) {
		return
	}

	ending, cancel := context.WithCancel(context.WithoutCancel(life))
	defer cancel()
	defer context.AfterFunc(life, func() { time.AfterFunc(lastWords, cancel) })()
	if err := r.end(ending, err); err != nil {
		a.Logger.ErrorContext(life, "cannot store a reply's ending; it will fail when its lease ends", "version", run.Version, "error", postgres.ForLog(err))
	}
}

// converse returns nil when the model has answered, and errRunOver when there is nothing to end.
func (r *reply) converse(ctx context.Context) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
		}
	}()
	if err := r.persist(ctx, func(ctx context.Context) (err error) {
		r.prompt, err = r.Chat.Prompt(ctx, r.run)
		return err
	}); err != nil {
		return err
	}
	switch {
	case r.prompt == nil:
		return errRunOver
	case r.client == nil:
		return errNoModel()
	}
	r.draft.continueAfter(r.prompt.Reply.ChunkCount)
	r.usage = r.prompt.Reply.Usage()
	tools := r.tools()
	earlier := r.prompt.Window.ToOpenAI(r.prompt.Versions, models.Audience{Model: *r.prompt.Options.Model, HasTools: len(tools) > 0})
	if len(earlier) == 0 {
		return failf("There is nothing to answer: the context window is empty.")
	}
	for {
		if answered, err := r.round(ctx, earlier, tools); answered || err != nil {
			return err
		}
	}
}

func (r *reply) round(ctx context.Context, earlier []models.OpenAIMessage, tools []*models.ToolDefinition) (answered bool, err error) {
	parts := r.prompt.Reply.AllParts()
	last := parts.NextStep() >= r.MaxRounds-1
	answer, err := r.client.Complete(ctx, llm.Request{
		Model: *r.prompt.Options.Model, Messages: slices.Concat(earlier, parts.TurnsSoFar()), Tools: tools, MustAnswer: last, Listener: r.hear,
	})
	r.count(answer.Usage)
	r.finishReason = answer.FinishReason
	switch {
	case err != nil:
		return false, err
	case answer.FinishReason == "content_filter":
		return false, failf("The provider's content filter stopped the answer.")
	case len(answer.ToolCalls) == 0:
		return true, r.checkAnswer(answer)
	case last:
		return false, failf("The model was still calling tools after %d rounds, the limit that --llm-max-rounds sets.", r.MaxRounds)
	}
	if err := r.addCalls(ctx, parts, answer.ToolCalls); err != nil {
		return false, err
	}
	if err := r.persist(ctx, r.draft.flush); err != nil {
		return false, err
	}
	err = r.persist(ctx, func(ctx context.Context) (err error) {
		r.prompt.Reply, err = r.Chat.EndRound(ctx, r.run, r.usage)
		return err
	})
	if err == nil && r.prompt.Reply == nil {
		err = errRunOver
	}
	return false, err
}

func (r *reply) checkAnswer(answer *llm.Answer) error {
	switch {
	case strings.TrimSpace(answer.Text()+string(r.prompt.Reply.Content())) != "":
		return nil
	case answer.FinishReason == "length":
		return failf("The model's answer is empty: it ran out of tokens before it began.")
	default:
		return failf("The model's answer is empty.")
	}
}

func (r *reply) hear(delta llm.Delta) {
	piece := &models.TextInput{Text: delta.Text, Metadata: encoded(delta.Metadata)}
	if delta.Kind == models.PartReasoning {
		r.draft.add(&models.PartInput{Reasoning: piece})
	} else {
		r.draft.add(&models.PartInput{Text: piece})
	}
}

// encoded is for objects of decoded JSON, which always encode. It is nil for an empty one.
func encoded(object map[string]any) *models.JSON {
	if len(object) == 0 {
		return nil
	}
	value, _ := models.EncodeJSON(object)
	return &value
}

func (r *reply) count(round *models.TokenUsage) {
	sum := func(a, b *int) *int {
		if b == nil {
			return a
		}
		return new(min(models.Deref(a)+*b, math.MaxInt32))
	}
	if before := models.Deref(r.usage); round != nil {
		r.usage = &models.TokenUsage{InputTokens: sum(before.InputTokens, round.InputTokens), OutputTokens: sum(before.OutputTokens, round.OutputTokens)}
	}
}

// end stores the last of the text, and then how the reply ended.
func (r *reply) end(ctx context.Context, failure error) error {
	if err := r.persist(ctx, r.draft.flush); failure == nil {
		failure = err
	}
	if code := models.CodeOf(failure); code == models.CodeInvalidState || code == models.CodeNotFound {
		// A chunk was refused because the reply has been stopped or deleted.
		return nil
	}
	ending := models.FinishVersionInput{Status: models.VersionComplete, Usage: r.usage}
	notes := map[string]models.JSON{}
	if failure != nil {
		ending.Status, ending.Error = models.VersionFailed, new(r.explain(ctx, failure))
	} else if r.finishReason == "length" {
		notes["finish_reason"] = `"length"`
	}
	return r.persist(ctx, func(ctx context.Context) error { return r.Chat.EndRun(ctx, r.run, ending, notes) })
}

// explain logs the failure, and gives the reason that the user may see.
func (r *reply) explain(ctx context.Context, err error) models.Text {
	if failure, ok := errors.AsType[*llm.Failure](err); ok {
		r.Logger.WarnContext(ctx, "a reply failed", "version", r.run.Version, "reason", failure.Summary)
		return models.Text(failure.Error())
	}
	if errors.Is(err, context.Canceled) && r.life.Err() != nil {
		return "The server stopped before the reply was finished."
	}
	if coded := postgres.Explain(err); coded != nil {
		return models.Text("The reply could not go on: " + coded.Message + ".")
	}
	r.Logger.ErrorContext(ctx, "internal error in a reply", "version", r.run.Version, "error", postgres.ForLog(err))
	return "Something went wrong on the server; its log has the details."
}

// persist tries again while the database is away. Each step that it is given is safe to repeat.
func (a *Assistant) persist(ctx context.Context, step func(context.Context) error) error {
	for {
		guarded, release := a.Chat.DB.Guard(ctx)
		err := step(guarded)
		release()
		if err == nil || !postgres.Passing(err) || !postgres.Sleep(ctx, events.RetryDelay) {
			return err
		}
	}
}

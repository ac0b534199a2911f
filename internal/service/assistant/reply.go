package assistant

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// stopGrace is how long storing a reply's ending may take once the replica is stopping.
	stopGrace = 3 * time.Second
	// historyCost is the memory that each byte of a reply's history takes: as a row, in the request, and encoded.
	// answerCost is the same for the answer, which is gathered, queued as chunks, and stored whole at the end.
	historyCost, answerCost = 5, 4
)

// reply is one run of a generated reply.
type reply struct {
	*Assistant
	run    chat.Run
	buffer *chunkBuffer
	prompt *chat.Prompt
	call   *modelCall
	// reported is the last request whose omissions the user has been told.
	reported *prompt.Request
	// usage is summed over all the reply's rounds.
	usage       *models.TokenUsage
	outOfTokens bool
}

// writeReply runs until the reply ends or waits for the results of a client's tools.
func (a *Assistant) writeReply(lifetime context.Context, run chat.Run) {
	lifetime, work := a.Shares.BeginPatient(lifetime, run.Scope())
	defer work.End()
	ctx, stop := context.WithCancelCause(lifetime)
	defer stop(nil)
	r := &reply{Assistant: a, run: run, buffer: a.chunks.start(run, work, stop)}
	defer r.buffer.close()
	err := r.runRounds(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if errors.Is(err, errRunOver) {
		return
	}

	ending, cancel := withStopGrace(lifetime, lifetime)
	defer cancel()
	if err := r.end(ending, err); err != nil {
		a.Logger.ErrorContext(lifetime, "cannot store a reply's ending; it will fail when its lease ends", "version", run.Version, "error", postgres.ForLog(err))
	}
}

// withStopGrace keeps the values of ctx, but ends only stopGrace after lifetime does.
func withStopGrace(ctx, lifetime context.Context) (context.Context, context.CancelFunc) {
	detached, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(lifetime, func() { time.AfterFunc(stopGrace, cancel) })
	return detached, func() {
		stop()
		cancel()
	}
}

// runRounds asks the model until it answers without calling a tool. It returns errRunOver if the reply has ended
// or is waiting, so that the caller has no ending to store.
func (r *reply) runRounds(ctx context.Context) (err error) {
	defer failure.Recover(&err)
	if err := r.retryTransient(ctx, func(ctx context.Context) error {
		return fair.Load(ctx, historyCost, func(ctx context.Context) (err error) {
			r.prompt, err = r.Chat.Prompt(ctx, r.run)
			return err
		})
	}); err != nil {
		return err
	}
	switch {
	case r.prompt == nil:
		return errRunOver
	case r.client == nil:
		return errNoModel()
	}
	if err := r.retryTransient(ctx, func(ctx context.Context) error { return r.addFiles(ctx, r.run.Scope(), r.prompt.History) }); err != nil {
		return err
	}
	r.buffer.continueAfter(r.prompt.Reply.ChunkCount)
	r.usage = r.prompt.Reply.Usage()
	r.call = &modelCall{Assistant: r.Assistant, scope: r.run.Scope(), history: r.prompt.History, options: promptOptions(r.prompt.Options), listener: replyListener{r, ctx}}
	for {
		if answered, err := r.round(ctx); answered || err != nil {
			return err
		}
	}
}

func (r *reply) round(ctx context.Context) (answered bool, err error) {
	parts := r.prompt.Reply.AllParts()
	last := parts.NextStep() >= r.MaxRounds-1
	r.call.options.Reply, r.call.options.MustAnswer = parts, last
	answer, err := r.call.complete(ctx)
	r.usage = r.usage.Plus(answer.Usage)
	r.outOfTokens = answer.OutOfTokens
	switch {
	case err != nil:
		return false, err
	case len(answer.ToolCalls) == 0:
		return true, r.checkAnswer(answer)
	case last:
		return false, modelFailure("The model was still calling tools after %d rounds, the limit that --llm-max-rounds sets.", r.MaxRounds)
	}
	r.reportOmissions()
	if err := r.addCalls(ctx, parts, answer.ToolCalls); err != nil {
		return false, err
	}
	if err := r.retryTransient(ctx, r.buffer.flush); err != nil {
		return false, err
	}
	err = r.retryTransient(ctx, func(ctx context.Context) (err error) {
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
	case answer.OutOfTokens:
		return modelFailure("The model's answer is empty: it ran out of tokens before it began.")
	default:
		return modelFailure("The model's answer is empty.")
	}
}

// encodeObject is for objects of decoded JSON, which always encode. It returns nil for an empty object.
func encodeObject(object map[string]any) *models.JSON {
	if len(object) == 0 {
		return nil
	}
	value, _ := models.EncodeJSON(object)
	return &value
}

// end stores the last of the text, and then how the reply ended.
func (r *reply) end(ctx context.Context, cause error) error {
	if err := r.retryTransient(ctx, r.buffer.flush); cause == nil {
		cause = err
	}
	if code := models.CodeOf(cause); code == models.CodeInvalidState || code == models.CodeNotFound {
		// A chunk was refused because the reply has been stopped or deleted.
		return nil
	}
	ending := models.FinishVersionInput{Status: models.VersionComplete, Usage: r.usage}
	notes := map[string]models.JSON{}
	if cause != nil {
		ending.Status, ending.Error = models.VersionFailed, new(r.reportFailure(ctx, cause))
	} else if r.outOfTokens {
		notes["finish_reason"] = `"length"`
	}
	return r.retryTransient(ctx, func(ctx context.Context) error { return r.Chat.EndRun(ctx, r.run, ending, notes) })
}

// reportFailure logs why the reply failed, and returns the reason that the user may see.
func (r *reply) reportFailure(ctx context.Context, err error) models.Text {
	if cause, ok := errors.AsType[*llm.Failure](err); ok {
		r.Logger.WarnContext(ctx, "a reply failed", "version", r.run.Version, "reason", cause.Summary)
		return models.Text(cause.Error())
	}
	if errors.Is(err, context.Canceled) && r.lifetime.Err() != nil {
		return "The server stopped before the reply was finished."
	}
	if coded := postgres.ClientError(err); coded != nil {
		return models.Text("The reply could not go on: " + coded.Message + ".")
	}
	r.Logger.ErrorContext(ctx, "internal error in a reply", "version", r.run.Version, "error", postgres.ForLog(err))
	return "Something went wrong on the server; its log has the details."
}

// retryTransient repeats a step while the database is unavailable. The step must be safe to repeat.
func (a *Assistant) retryTransient(ctx context.Context, step func(context.Context) error) error {
	for {
		guarded, release := a.DB.CancelOnOutage(ctx)
		err := step(guarded)
		release()
		if err == nil || !postgres.IsTransient(err) || !wait.Sleep(ctx, events.RetryDelay) {
			return err
		}
	}
}

// Package assistant has language models write replies and titles. A reply is streamed by the replica that
// started it, and its state is in Postgres, so it does not depend on any client's connection. A title is a
// durable job.
package assistant

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the assistant's parts and settings.
type Options struct {
	DB       *postgres.DB
	Chat     *chat.Store
	Thinking *thinking.Store
	Files    *files.Store
	Usage    *usage.Ledger
	Jobs     *jobs.Runner
	Shares   *fair.Shares
	Limits   models.Limits
	Logger   *slog.Logger
	// LLM has no BaseURL if no model is configured.
	LLM llm.Options
	// Models lists the models' names, with the default first.
	Models []string
	// TitleModel writes the titles. If it is empty, the default model does.
	TitleModel string
	// ResponsesModels lists the models that are asked through the Responses API.
	ResponsesModels []string
	// RequestFields holds the fields to add to requests, by the model's name or "*".
	RequestFields map[string]map[string]json.RawMessage
	// MaxRounds bounds the requests to the model for one reply.
	MaxRounds int
}

// Assistant writes the replies and titles of one replica.
type Assistant struct {
	Options
	client *llm.Client
	// lifetime ends when the stopping replica will wait no longer for its replies.
	lifetime context.Context
	chunks   *chunkWriter

	mu       sync.Mutex
	stopping bool
	replies  sync.WaitGroup
}

// New checks the options, and registers the jobs that write titles. The caller must call Run.
func New(lifetime context.Context, opts Options) (*Assistant, error) {
	a := &Assistant{Options: opts, lifetime: lifetime, chunks: newChunkWriter(opts.DB, opts.Chat)}
	a.Models, a.ResponsesModels = cleanNames(opts.Models), cleanNames(opts.ResponsesModels)
	switch {
	case opts.LLM.BaseURL == "" && len(a.Models) == 0:
		return a, nil
	case opts.LLM.BaseURL == "":
		return nil, errors.New("--llm-models needs --llm-base-url, such as http://localhost:11434/v1")
	case len(a.Models) == 0:
		return nil, errors.New("--llm-base-url needs --llm-models: the names of its models, the default first")
	}
	err := a.checkModelSettings()
	if err != nil {
		return nil, err
	}
	if a.client, err = llm.New(opts.LLM); err != nil {
		return nil, err
	}
	a.registerTitleJobs(opts.Jobs)
	return a, nil
}

// cleanNames trims a list of names, and removes the empty and the repeated ones.
func cleanNames(given []string) (names []string) {
	for _, name := range given {
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Run stores the replies' chunks and renews their leases until the replica's lifetime ends.
func (a *Assistant) Run() {
	var work sync.WaitGroup
	work.Go(func() { a.chunks.storeChunks(a.lifetime) })
	work.Go(func() { a.chunks.renewLeases(a.lifetime) })

	work.Wait()
	a.Wait()
}

// Close closes the idle connections to the model server. Call it after Run and the jobs have stopped.
func (a *Assistant) Close() {
	if a.client != nil {
		a.client.Close()
	}
}

// Wait refuses new replies, and returns when those that are running have ended.
func (a *Assistant) Wait() {
	a.mu.Lock()
	a.stopping = true
	a.mu.Unlock()
	a.replies.Wait()
}

// AvailableModels lists the models, the default first.
func (a *Assistant) AvailableModels() []*models.Model {
	list := make([]*models.Model, len(a.Models))
	for i, name := range a.Models {
		list[i] = &models.Model{Name: models.Text(name)}
	}
	return list
}

func errNoModel() error {
	return models.Errorf(models.CodeNoModel, "no language model is configured; start the server with --llm-base-url and --llm-models")
}

// GenerateReply starts a model's answer to a node, and returns the answer's version, which is still empty.
func (a *Assistant) GenerateReply(ctx context.Context, scope access.Scope, input models.GenerateReplyInput) (*models.MessageVersion, error) {
	return a.changeAndReply(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.StartReply(ctx, scope, input, a.resolveOptions)
	})
}

// RegenerateReply starts another version of an assistant's message.
func (a *Assistant) RegenerateReply(ctx context.Context, scope access.Scope, input models.RegenerateReplyInput) (*models.MessageVersion, error) {
	return a.changeAndReply(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.RestartReply(ctx, scope, input, a.resolveOptions)
	})
}

// SetToolResult stores a tool's result, and resumes a reply that was waiting for it.
func (a *Assistant) SetToolResult(ctx context.Context, scope access.Scope, input models.SetToolResultInput) (*models.MessageVersion, error) {
	return a.changeAndReply(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.SetToolResult(ctx, scope, input)
	})
}

// changeAndReply makes a change. If the change reports that it started a reply, the reply is then written in a
// goroutine. It first waits for the user's share of replies, so a refusal stores nothing.
func (a *Assistant) changeAndReply(ctx context.Context, change func(context.Context) (*models.MessageVersion, bool, error)) (*models.MessageVersion, error) {
	slot, err := fair.Take(ctx, fair.Replies)
	if err != nil {
		return nil, err
	}
	if !a.trackReply() {
		slot.Release()
		return nil, models.Errorf(models.CodeUnavailable, "the server is stopping; retry")
	}
	defer a.replies.Done()
	// The change ignores the request's cancellation. A client that hung up during the commit would otherwise
	// leave a reply that nobody writes.
	detached, cancel := context.WithTimeout(fair.With(a.detachedContext(ctx), fair.From(ctx)), a.Limits.OperationTime)
	defer cancel()
	detached, release := a.DB.CancelOnOutage(detached)
	defer release()
	version, started, err := change(detached)
	if !started {
		slot.Release()
		return version, err
	}
	lifetime, run := a.detachedContext(ctx), chat.RunOf(version)
	a.replies.Go(func() {
		defer slot.Release()
		a.writeReply(lifetime, run)
	})
	return version, err
}

// trackReply makes Wait wait for one more reply. It reports false if the server is already stopping.
func (a *Assistant) trackReply() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.stopping {
		a.replies.Add(1)
	}
	return !a.stopping
}

// detachedContext returns a context that outlives the request, and keeps only its id, for the log.
func (a *Assistant) detachedContext(request context.Context) context.Context {
	return telemetry.WithRequestID(a.lifetime, telemetry.RequestID(request))
}

func (a *Assistant) resolveOptions(given *models.ReplyOptions) (models.ReplyOptions, error) {
	if a.client == nil {
		return models.ReplyOptions{}, errNoModel()
	}
	return a.completeOptions(given)
}

// completeOptions checks the options and fills in the defaults. The model stays unset if none is configured.
func (a *Assistant) completeOptions(given *models.ReplyOptions) (models.ReplyOptions, error) {
	options := models.Deref(given)
	if options.Model == nil && a.client != nil {
		options.Model = new(models.Text(a.Models[0]))
	}
	if options.ContextSize == nil {
		options.ContextSize = new(models.DefaultContextSize)
	}
	check := a.Limits.Check()
	if a.client != nil && !slices.Contains(a.Models, string(*options.Model)) {
		check.Fail(models.BadInput("model", "the model must be one of %s", strings.Join(a.Models, ", ")))
	}
	if options.Think && hasTool(options.Tools, sequential.Name) {
		check.Fail(models.BadInput("name", "with think, the name %q is the server's own tool", sequential.Name))
	}
	check.ReplyOptions(options)
	return options, check.Err()
}

func hasTool(tools []*models.ToolDefinition, name string) bool {
	return slices.ContainsFunc(tools, func(tool *models.ToolDefinition) bool { return string(tool.Name) == name })
}

func modelFailure(format string, args ...any) error {
	return &llm.Failure{Summary: fmt.Sprintf(format, args...)}
}

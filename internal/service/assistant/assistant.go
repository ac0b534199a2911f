// Package assistant has language models write replies and titles. The work runs
// in the background and keeps its state in Postgres, so it depends on no client's connection.
package assistant

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the assistant's parts and settings.
type Options struct {
	Chat   *chat.Store
	Logger *slog.Logger
	// LLM has no BaseURL where no model is configured.
	LLM llm.Options
	// Models has the default first.
	Models []string
	// TitleModel is the default model where it is empty.
	TitleModel string
	// MaxRounds bounds the requests to the model for one reply.
	MaxRounds int
}

// Assistant belongs to one replica.
type Assistant struct {
	Options
	client *llm.Client
	// life ends when the replica will wait no longer for its replies.
	life   context.Context
	drafts *drafts
	titles chan *models.Conversation

	mu       sync.Mutex
	stopping bool
	replies  sync.WaitGroup
}

// New checks the options. Run must follow.
func New(life context.Context, opts Options) (*Assistant, error) {
	a := &Assistant{Options: opts, life: life, drafts: newDrafts(opts.Chat), titles: make(chan *models.Conversation, waitingTitles)}
	a.Models = nil
	for _, name := range opts.Models {
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(a.Models, name) {
			a.Models = append(a.Models, name)
		}
	}
	switch {
	case opts.LLM.BaseURL == "" && len(a.Models) == 0:
		return a, nil
	case opts.LLM.BaseURL == "":
		return nil, errors.New("--llm-models needs --llm-base-url, such as http://localhost:11434/v1")
	case len(a.Models) == 0:
		return nil, errors.New("--llm-base-url needs --llm-models: the names of its models, the default first")
	}
	var err error
	a.client, err = llm.New(opts.LLM)
	return a, err
}

// Run stores the replies' chunks and makes titles until the replica's life ends.
func (a *Assistant) Run() {
	var work sync.WaitGroup
	work.Go(func() { a.drafts.storeChunks(a.life) })
	work.Go(func() { a.drafts.renewLeases(a.life) })
	for range titleWorkers {
		work.Go(func() { a.makeTitles(a.life) })
	}
	work.Wait()
	a.Wait()
	if a.client != nil {
		a.client.Close()
	}
}

// Wait starts no more replies, and returns when those under way have ended.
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

// GenerateReply starts a model's answer to a node, and returns its still empty version.
func (a *Assistant) GenerateReply(ctx context.Context, user uuid.UUID, input models.GenerateReplyInput) (*models.MessageVersion, error) {
	return a.begin(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.StartReply(ctx, user, input, a.resolve)
	})
}

// RegenerateReply starts another version of an assistant's message.
func (a *Assistant) RegenerateReply(ctx context.Context, user uuid.UUID, input models.RegenerateReplyInput) (*models.MessageVersion, error) {
	return a.begin(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.RestartReply(ctx, user, input, a.resolve)
	})
}

// SetToolResult records a result, and goes on with a reply that was waiting for it.
func (a *Assistant) SetToolResult(ctx context.Context, user uuid.UUID, input models.SetToolResultInput) (*models.MessageVersion, error) {
	return a.begin(ctx, func(ctx context.Context) (*models.MessageVersion, bool, error) {
		return a.Chat.SetToolResult(ctx, user, input)
	})
}

// begin makes a change, and writes the reply that it starts, if it starts one.
func (a *Assistant) begin(ctx context.Context, change func(context.Context) (*models.MessageVersion, bool, error)) (*models.MessageVersion, error) {
	if !a.enter() {
		return nil, models.Errorf(models.CodeUnavailable, "the server is stopping; retry")
	}
	defer a.replies.Done()
	// A client that hung up during the commit would leave a reply that nobody writes.
	unhurried, cancel := context.WithTimeout(a.outlast(ctx), a.Chat.Limits.OperationTime)
	defer cancel()
	unhurried, release := a.Chat.DB.Guard(unhurried)
	defer release()
	version, started, err := change(unhurried)
	if started {
		run := chat.RunOf(version)
		a.replies.Go(func() { a.writeReply(a.outlast(ctx), run) })
	}
	return version, err
}

func (a *Assistant) enter() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.stopping {
		a.replies.Add(1)
	}
	return !a.stopping
}

// outlast keeps the request's id for the log, and nothing else of it.
func (a *Assistant) outlast(request context.Context) context.Context {
	return telemetry.WithRequestID(a.life, telemetry.RequestID(request))
}

func (a *Assistant) resolve(given *models.ReplyOptions) (models.ReplyOptions, error) {
	options := models.Deref(given)
	if a.client == nil {
		return options, errNoModel()
	}
	if options.Model == nil {
		options.Model = new(models.Text(a.Models[0]))
	}
	if options.ContextSize == nil {
		options.ContextSize = new(models.DefaultContextSize)
	}
	check := a.Chat.Limits.Check()
	if !slices.Contains(a.Models, string(*options.Model)) {
		check.Fail(models.BadInput("model", "the model must be one of %s", strings.Join(a.Models, ", ")))
	}
	if options.Think && offers(options.Tools, sequential.Name) {
		check.Fail(models.BadInput("name", "with think, the name %q is the server's own tool", sequential.Name))
	}
	check.ReplyOptions(options)
	return options, check.Err()
}

func offers(tools []*models.ToolDefinition, name string) bool {
	return slices.ContainsFunc(tools, func(tool *models.ToolDefinition) bool { return string(tool.Name) == name })
}

func failf(format string, args ...any) error {
	return &llm.Failure{Summary: fmt.Sprintf(format, args...)}
}

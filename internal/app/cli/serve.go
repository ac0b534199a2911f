package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/thoughtline/thoughtline/internal/api/webapp"
	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/web"
)

// localUser is the user that the link printed at start-up signs in.
const localUser = "local"

// minSecretBytes is the length below which a secret causes a warning. RFC 7518 requires an HS256
// key to be at least as long as the hash.
const minSecretBytes = 32

type serveCommand struct {
	Addr            string   `default:"${addr}" help:"The host and port to serve on."`
	AllowedOrigins  []string `placeholder:"ORIGIN" help:"Origins that browsers may call from, besides the server's own; * is a wildcard (default: loopback)."`
	Admins          []string `placeholder:"SUBJECT" help:"The users who are always ADMIN, and can give roles to others (default: every user is a MEMBER)."`
	PingInterval    duration `default:"${pingInterval}" help:"How often subscribers are pinged. A subscriber that is silent or stalled for twice this long is disconnected."`
	ShutdownTimeout duration `default:"${shutdownTimeout}" help:"How long requests get to finish when the server stops."`
	OTLPEndpoint    string   `name:"otlp-endpoint" env:"THOUGHTLINE_OTLP_ENDPOINT,OTEL_EXPORTER_OTLP_ENDPOINT" placeholder:"URL" help:"Send traces to this OTLP/HTTP collector."`

	ListenDatabaseURL   string `group:"Database" name:"listen-database-url" placeholder:"URL" help:"A direct connection to Postgres for notifications. Set it if --database-url goes through a pooler."`
	ReadDatabaseURL     string `group:"Database" name:"read-database-url" placeholder:"URL" help:"One or more standbys that serve searches, reports and exports whenever they are up to date."`
	DatabaseConnections count  `group:"Database" default:"${connections}" help:"The number of connections for requests, half for reads and half for writes. The event feed uses four more."`

	EventRetention       duration `group:"Retention" default:"${eventRetention}" help:"How long events can be replayed, and how long the ids of deleted objects cannot be reused."`
	AbandonedRetention   duration `group:"Retention" default:"${abandonedRetention}" help:"How long an abandoned session is kept."`
	MCPRetention         duration `group:"Retention" name:"mcp-retention" default:"${mcpRetention}" help:"How long an MCP connection is remembered after its last thought."`
	FileRetention        duration `group:"Retention" default:"${fileRetention}" help:"How long an uploaded file waits for a message to use it."`
	StorageCountInterval duration `group:"Retention" default:"${countInterval}" help:"How often the recorded changes to users' storage are added to their totals."`

	LLMBaseURL    string   `group:"Models" name:"llm-base-url" placeholder:"URL" help:"The URL of an OpenAI-compatible server, ending in /v1."`
	LLMAPIKey     string   `group:"Models" name:"llm-api-key" placeholder:"KEY" help:"The API key for that server, if it needs one."`
	LLMModels     []string `group:"Models" name:"llm-models" placeholder:"NAME" help:"The models that may write replies. The first is the default."`
	LLMTitleModel string   `group:"Models" name:"llm-title-model" placeholder:"NAME" help:"The model that writes titles (default: the default model)."`
	LLMTimeout    duration `group:"Models" name:"llm-timeout" default:"${llmTimeout}" help:"How long a model may send nothing before the request fails."`
	LLMMaxRounds  count    `group:"Models" name:"llm-max-rounds" default:"${llmRounds}" help:"The most requests to the model for one reply that uses tools or thinking."`

	LLMRequestFields   string   `group:"Models" name:"llm-request-fields" placeholder:"JSON" help:"Fields to add to the requests for each model, as a JSON object of objects whose keys are the models' names, or * for all."`
	LLMResponsesModels []string `group:"Models" name:"llm-responses-models" placeholder:"NAME" help:"The models that are asked through the Responses API instead of Chat Completions."`

	ModelPrices string `group:"Models" type:"path" placeholder:"FILE" completes:":files" help:"A JSON file with each model's prices for a million tokens, from which costs are worked out."`

	Webhook webhookFlags `embed:"" group:"Webhook"`

	Limits limitFlags `embed:"" group:"Limits"`
}

func (c *serveCommand) config(env *environment) (server.Config, error) {
	config, err := env.config()
	if err != nil {
		return config, err
	}
	config.Addr, config.AllowedOrigins, config.OTLPEndpoint = c.Addr, c.AllowedOrigins, c.OTLPEndpoint
	config.PingInterval, config.ShutdownTimeout = time.Duration(c.PingInterval), time.Duration(c.ShutdownTimeout)
	config.ListenDatabaseURL, config.DatabaseConnections = c.ListenDatabaseURL, int(c.DatabaseConnections)
	if config.ReadDatabaseURL = c.ReadDatabaseURL; c.ReadDatabaseURL != "" && config.DatabaseURL == "" {
		return config, errors.New("--read-database-url needs --database-url, because the embedded database has no standby")
	}
	config.EventRetention, config.AbandonedRetention = time.Duration(c.EventRetention), time.Duration(c.AbandonedRetention)
	config.CountInterval = time.Duration(c.StorageCountInterval)
	config.LLM = server.LLMConfig{
		BaseURL: c.LLMBaseURL, APIKey: c.LLMAPIKey, Models: c.LLMModels, TitleModel: c.LLMTitleModel,
		Timeout: time.Duration(c.LLMTimeout), MaxRounds: int(c.LLMMaxRounds), ResponsesModels: c.LLMResponsesModels,
	}
	if c.LLMRequestFields != "" && json.Unmarshal([]byte(c.LLMRequestFields), &config.LLM.RequestFields) != nil {
		return config, errors.New(`--llm-request-fields must be a JSON object with an object for each model, such as {"gpt-5.5":{"reasoning_effort":"none"}}`)
	}
	config.MCPRetention, config.FileRetention = time.Duration(c.MCPRetention), time.Duration(c.FileRetention)
	if config.Webhook, err = c.Webhook.config(); err != nil {
		return config, err
	}
	if config.ModelPrices, err = readPrices(c.ModelPrices); err != nil {
		return config, fmt.Errorf("cannot use --model-prices: %w", err)
	}
	config.Admins, config.DailyTokenBudget = c.Admins, c.Limits.DailyTokenBudget
	config.RateLimit, config.StorageQuota = c.Limits.RateLimit, int64(c.Limits.StorageQuota)
	config.MemoryLimit, config.UserOperations = int64(c.Limits.MemoryLimit), int(c.Limits.MaxUserOperations)
	config.Limits, err = c.Limits.limits()
	return config, err
}

func readPrices(path string) (usage.Prices, error) {
	if path == "" {
		return nil, nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	// Editors on Windows may add a byte-order mark, or save as UTF-16.
	content, _, err = transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), content)
	if err != nil {
		return nil, errors.New("the file is not in UTF-8")
	}
	return usage.ParsePrices(string(content))
}

func (c *serveCommand) Run(ctx context.Context, env *environment) error {
	config, err := c.config(env)
	if err != nil {
		return err
	}
	server.PaceCollector()
	running, err := server.Start(ctx, config)
	if errors.Is(err, context.Canceled) && ctx.Err() != nil {
		return nil // Being told to stop while starting is not a failure.
	}
	if err != nil {
		return err
	}
	running.LimitGarbage()
	if config.JWTSecret != "" && len(config.JWTSecret) < minSecretBytes {
		config.Logger.Warn("--jwt-secret is short enough to be guessed from a token; use 32 random bytes or more")
	}
	config.Logger.Info("serving", "url", running.URL())
	if err = printBanner(env.stdout, config, running.URL()); err == nil {
		select {
		case <-ctx.Done():
			config.Logger.Info("stopping")
		case err = <-running.Failed():
		}
	}
	return errors.Join(err, running.Close())
}

// printBanner prints the server's links. They include a token only if the server uses the local
// secret, because the output of a deployed server ends up in its logs.
func printBanner(stdout io.Writer, config server.Config, url string) error {
	signIn := ""
	if config.UsesLocalSecret() {
		token, err := sign(config, tokens.Grant{Subject: localUser, TTL: tokenLifetime})
		if err != nil {
			return fmt.Errorf("sign the token for the start-up link: %w", err)
		}
		signIn = "#token=" + token
	}
	app := url + "/" + signIn
	if !webapp.Built(web.App()) {
		app = "not in this build; " + url + "/ says how to get it"
	}
	_, err := fmt.Fprintf(stdout, "\nThoughtline is running.\n\n  App         %s\n  GraphQL     %s/graphql\n  Playground  %s/playground%s\n\n", app, url, url, signIn)
	return err
}

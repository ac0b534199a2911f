package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/thoughtline/thoughtline/internal/api/webapp"
	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/web"
)

// localUser is who the start-up link signs in.
const localUser = "local"

// RFC 7518 asks for an HS256 key of at least the hash's size.
const soundSecretBytes = 32

type serveCommand struct {
	Addr            string   `default:"${addr}" help:"The host and port to serve on."`
	AllowedOrigins  []string `placeholder:"ORIGIN" help:"Origins that browsers may call from, besides the server's own; * is a wildcard (default: loopback)."`
	PingInterval    duration `default:"${pingInterval}" help:"How often a subscriber is probed. One that is silent or stalled for twice this is dropped."`
	ShutdownTimeout duration `default:"${shutdownTimeout}" help:"How long requests get to finish when the server stops."`
	OTLPEndpoint    string   `name:"otlp-endpoint" env:"THOUGHTLINE_OTLP_ENDPOINT,OTEL_EXPORTER_OTLP_ENDPOINT" placeholder:"URL" help:"Send traces to this OTLP/HTTP collector."`

	ListenDatabaseURL   string `group:"Database" name:"listen-database-url" placeholder:"URL" help:"A direct connection for notifications, where --database-url goes through a pooler."`
	DatabaseConnections count  `group:"Database" default:"${connections}" help:"Connections for requests, half for reads and half for writes. The feed takes four more."`

	EventRetention       duration `group:"Retention" default:"${eventRetention}" help:"How long events can be replayed, and deleted ids stay taken."`
	AbandonedRetention   duration `group:"Retention" default:"${abandonedRetention}" help:"How long an abandoned session is kept."`
	MCPRetention         duration `group:"Retention" name:"mcp-retention" default:"${mcpRetention}" help:"How long an MCP connection is remembered after its last thought."`
	StorageCountInterval duration `group:"Retention" default:"${countInterval}" help:"How often users' storage is counted."`

	LLMBaseURL    string   `group:"Models" name:"llm-base-url" placeholder:"URL" help:"An OpenAI-compatible server; the URL ends in /v1."`
	LLMAPIKey     string   `group:"Models" name:"llm-api-key" placeholder:"KEY" help:"Its API key, if it needs one."`
	LLMModels     []string `group:"Models" name:"llm-models" placeholder:"NAME" help:"The models that may write replies, the default first."`
	LLMTitleModel string   `group:"Models" name:"llm-title-model" placeholder:"NAME" help:"The model that writes titles (default: the default model)."`
	LLMTimeout    duration `group:"Models" name:"llm-timeout" default:"${llmTimeout}" help:"How long a model may stay silent."`
	LLMMaxRounds  count    `group:"Models" name:"llm-max-rounds" default:"${llmRounds}" help:"Requests to the model for one reply with tools or thinking."`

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
	config.EventRetention, config.AbandonedRetention = time.Duration(c.EventRetention), time.Duration(c.AbandonedRetention)
	config.CountInterval = time.Duration(c.StorageCountInterval)
	config.LLM = server.LLMConfig{
		BaseURL: c.LLMBaseURL, APIKey: c.LLMAPIKey, Models: c.LLMModels, TitleModel: c.LLMTitleModel,
		Timeout: time.Duration(c.LLMTimeout), MaxRounds: int(c.LLMMaxRounds),
	}
	config.MCPRetention = time.Duration(c.MCPRetention)
	if config.Webhook, err = c.Webhook.config(); err != nil {
		return config, err
	}
	config.RateLimit, config.StorageQuota = c.Limits.RateLimit, int64(c.Limits.StorageQuota)
	config.Limits, err = c.Limits.limits()
	return config, err
}

func (c *serveCommand) Run(ctx context.Context, env *environment) error {
	config, err := c.config(env)
	if err != nil {
		return err
	}
	server.PaceCollector()
	running, err := server.Start(ctx, config)
	if errors.Is(err, context.Canceled) && ctx.Err() != nil {
		return nil // Being told to stop while starting is no failure.
	}
	if err != nil {
		return err
	}
	if config.JWTSecret != "" && len(config.JWTSecret) < soundSecretBytes {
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

// printBanner signs the links in only with the local secret: a deployment's output ends up in its logs.
func printBanner(stdout io.Writer, config server.Config, url string) error {
	signIn := ""
	if config.UsesLocalSecret() {
		token, err := sign(config, tokens.Grant{Subject: localUser, TTL: tokenLifetime})
		if err != nil {
			return err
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

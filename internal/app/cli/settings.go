package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
)

// settings are the flags that several commands share. Each can also be set by an environment
// variable.
type settings struct {
	DataDir     string `group:"Database" type:"path" placeholder:"DIR" completes:":directories" help:"The directory for the embedded database and the token secret (default: ~/.local/share/thoughtline)."`
	DatabaseURL string `group:"Database" name:"database-url" env:"THOUGHTLINE_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"Use this Postgres database instead of the embedded one."`

	JWTSecret   string `group:"Identity" name:"jwt-secret" placeholder:"SECRET" help:"Accept and sign HS256 tokens with this secret."`
	JWKSURL     string `group:"Identity" name:"jwks-url" placeholder:"URL" help:"Accept tokens signed with an identity provider's keys."`
	JWTIssuer   string `group:"Identity" name:"jwt-issuer" placeholder:"ISS" help:"Accept only tokens with this iss claim."`
	JWTAudience string `group:"Identity" name:"jwt-audience" placeholder:"AUD" help:"Accept only tokens with this aud claim, or, if they have none, with this client_id or azp."`

	LogLevel  slog.Level `group:"Logs" default:"info" completes:"debug,info,warn,error" help:"The lowest level to log: debug, info, warn or error."`
	LogFormat string     `group:"Logs" default:"auto" enum:"auto,text,json" help:"The log's format: text, json, or auto, which is text on a terminal and JSON elsewhere."`
}

// config returns a server's defaults with the shared settings applied.
func (e *environment) config() (server.Config, error) {
	config := server.DefaultConfig()
	config.DataDir, config.DatabaseURL = e.DataDir, e.DatabaseURL
	config.JWTSecret, config.JWKSURL, config.JWTIssuer, config.JWTAudience = e.JWTSecret, e.JWKSURL, e.JWTIssuer, e.JWTAudience
	config.Logger = e.logger()
	if config.DataDir == "" {
		config.DataDir = defaultDataDir()
	}
	if config.DataDir == "" && (config.DatabaseURL == "" || config.UsesLocalSecret()) {
		return config, errors.New("there is no home directory to keep data in; pass --data-dir")
	}
	return config, nil
}

func defaultDataDir() string {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "thoughtline")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".local", "share", "thoughtline")
}

func (e *environment) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: e.LogLevel}
	if e.LogFormat == "text" || e.LogFormat == "auto" && isTerminal(e.stderr) {
		return telemetry.NewLogger(slog.NewTextHandler(e.stderr, options))
	}
	return telemetry.NewLogger(slog.NewJSONHandler(e.stderr, options))
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// defaults returns the server's defaults as variables for the flags' tags, so that each default is
// written once.
func defaults() kong.Vars {
	config := server.DefaultConfig()
	limits := config.Limits
	vars := kong.Vars{}
	for name, value := range map[string]any{
		"addr": config.Addr, "connections": config.DatabaseConnections,
		"eventRetention": duration(config.EventRetention), "abandonedRetention": duration(config.AbandonedRetention),
		"mcpRetention": duration(config.MCPRetention), "fileRetention": duration(config.FileRetention),
		"webhookTimeout": duration(config.Webhook.Timeout), "webhookRetryFor": duration(config.Webhook.RetryFor),
		"countInterval": duration(config.CountInterval), "pingInterval": duration(config.PingInterval),
		"shutdownTimeout": duration(config.ShutdownTimeout), "tokenLifetime": duration(tokenLifetime),
		"llmTimeout": duration(config.LLM.Timeout), "llmRounds": config.LLM.MaxRounds,
		"streamSilence": duration(limits.StreamSilence), "toolWait": duration(limits.ToolWait), "replyLease": duration(limits.ReplyLease),
		"thoughtChars": limits.ThoughtChars, "nameChars": limits.NameChars, "thoughts": limits.ThoughtsPerSession,
		"messageBytes": byteSize(limits.MessageBytes), "metadataBytes": byteSize(limits.MetadataBytes),
		"jsonDepth": limits.JSONDepth, "tags": limits.Tags, "nodes": limits.NodesPerConversation, "pageSize": limits.PageSize,
		"requestBytes": byteSize(limits.RequestBytes), "requestValues": limits.RequestValues,
		"queryDepth": limits.QueryDepth, "queryFields": limits.QueryFields, "queryTokens": limits.QueryTokens,
		"responseObjects": limits.ResponseObjects, "responseBytes": byteSize(limits.ResponseBytes),
		"importBytes": byteSize(limits.ImportBytes), "importEntryBytes": byteSize(limits.ImportConversationBytes),
		"sessionDepth": limits.SessionDepth, "fileBytes": byteSize(limits.FileBytes),
		"memoryLimit": byteSize(config.MemoryLimit), "userOperations": config.UserOperations,
		"operationTime": duration(limits.OperationTime), "subscriptions": limits.SubscriptionsPerSocket,
	} {
		vars[name] = fmt.Sprint(value)
	}
	return vars
}

package server

import (
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/service/webhook"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/models"
)

// Config holds all of a server's settings. The manual's reference describes the flag for each.
type Config struct {
	Addr   string
	Logger *slog.Logger

	DataDir             string
	DatabaseURL         string
	ListenDatabaseURL   string
	ReadDatabaseURL     string
	DatabaseConnections int

	// If neither JWTSecret nor JWKSURL is set, the secret in DataDir is used.
	JWTSecret, JWKSURL     string
	JWTIssuer, JWTAudience string
	AllowedOrigins         []string
	// Admins lists the subjects who are always ADMIN. Without any, every user is a MEMBER.
	Admins []string

	LLM         LLMConfig
	ModelPrices usage.Prices
	// DailyTokenBudget is 0 if there is none.
	DailyTokenBudget int64

	Limits       models.Limits
	RateLimit    float64
	StorageQuota int64
	// MemoryLimit is the budget for work in flight, and UserOperations the most calls that one user may have in flight.
	MemoryLimit    int64
	UserOperations int

	Webhook webhook.Config

	EventRetention     time.Duration
	AbandonedRetention time.Duration
	MCPRetention       time.Duration
	FileRetention      time.Duration
	// CountInterval is how often the changes to storage are added to the users' totals.
	CountInterval   time.Duration
	PingInterval    time.Duration
	ShutdownTimeout time.Duration
	OTLPEndpoint    string

	// ReferenceExecutor sets graph.Domain.Reference. It has no flag, because it is for tests.
	ReferenceExecutor bool
}

// LLMConfig says which language models write replies and titles. Without a BaseURL, the server uses no model.
type LLMConfig struct {
	BaseURL, APIKey string
	Models          []string
	TitleModel      string
	Timeout         time.Duration
	MaxRounds       int
	// ResponsesModels lists the models that are asked through the Responses API.
	ResponsesModels []string
	// RequestFields holds the fields to add to requests, by the model's name or "*".
	RequestFields map[string]map[string]json.RawMessage
}

// DefaultConfig returns the default settings. The caller must add a Logger, and either a DataDir or a
// DatabaseURL and a source of token keys.
func DefaultConfig() Config {
	const day = 24 * time.Hour
	return Config{
		Addr:                "127.0.0.1:8080",
		DatabaseConnections: postgres.DefaultConnections,
		LLM:                 LLMConfig{Timeout: 2 * time.Minute, MaxRounds: 25},
		Limits:              models.DefaultLimits(),
		MemoryLimit:         fair.DefaultMemoryLimit,
		UserOperations:      fair.DefaultOperations,
		EventRetention:      7 * day,
		AbandonedRetention:  30 * day,
		MCPRetention:        7 * day,
		FileRetention:       day,
		Webhook:             webhook.DefaultConfig(),
		CountInterval:       5 * time.Second,
		PingInterval:        15 * time.Second,
		ShutdownTimeout:     25 * time.Second,
	}
}

// UsesLocalSecret reports whether tokens are signed with the secret in the data directory.
func (c Config) UsesLocalSecret() bool { return c.JWTSecret == "" && c.JWKSURL == "" }

func (c Config) checkAdmins() error {
	if strings.TrimSpace(strings.Join(c.Admins, "")) != "" && c.JWKSURL != "" && c.JWTAudience == "" {
		return errors.New("--admins with --jwks-url needs --jwt-audience, or an administrator's token for any other application would work here")
	}
	return nil
}

// authorizationServer returns the identity provider's address, which is its issuer, or "" if there is no provider.
func (c Config) authorizationServer() string {
	if c.JWKSURL == "" {
		return ""
	}
	return c.JWTIssuer
}

// Secret returns the key of HS256 tokens. It is empty if only an identity provider's tokens are accepted.
func (c Config) Secret() ([]byte, error) {
	if c.UsesLocalSecret() {
		return tokens.LocalSecret(c.DataDir)
	}
	return []byte(c.JWTSecret), nil
}

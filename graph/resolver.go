// Package graph holds the schema's resolvers, in one file for each part of the schema. A resolver passes the
// caller's access.Scope to a store or a service, which holds the rules. The package internal/engine runs the
// resolvers and batches their loads.
package graph

import (
	"log/slog"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/assistant"
	"github.com/thoughtline/thoughtline/internal/service/erasure"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

//go:generate make -C .. generate

// Domain holds the stores and services that the resolvers call.
type Domain struct {
	DB        *postgres.DB
	Feed      *events.Feed
	Thinking  *thinking.Store
	Chat      *chat.Store
	Files     *files.Store
	Index     *search.Service
	History   *transfer.Service
	Storage   *quota.Meter
	Assistant *assistant.Assistant
	Accounts  *users.Store
	Erasure   *erasure.Service
	Ledger    *usage.Ledger
	Limits    models.Limits
	// Logger gets a record of each change to a user or a key, and of each read across users.
	Logger *slog.Logger

	// Reference makes gqlgen's own executor run the operations. It is slow, and tests compare the engine with it.
	Reference bool
}

type (
	queryResolver        struct{ *Domain }
	mutationResolver     struct{ *Domain }
	subscriptionResolver struct{ *Domain }
	userResolver         struct{ *Domain }
	sessionResolver      struct{ *Domain }
	statisticsResolver   struct{ *Domain }
	thoughtResolver      struct{ *Domain }
	dataSourceResolver   struct{ *Domain }
	conversationResolver struct{ *Domain }
	contextResolver      struct{ *Domain }
	nodeResolver         struct{ *Domain }
	versionResolver      struct{ *Domain }
	switchResolver       struct{ *Domain }
)

type root struct{ d *Domain }

func (r root) Query() generated.QueryResolver                         { return queryResolver{r.d} }
func (r root) Mutation() generated.MutationResolver                   { return mutationResolver{r.d} }
func (r root) Subscription() generated.SubscriptionResolver           { return subscriptionResolver{r.d} }
func (r root) User() generated.UserResolver                           { return userResolver{r.d} }
func (r root) ThinkingSession() generated.ThinkingSessionResolver     { return sessionResolver{r.d} }
func (r root) SessionStatistics() generated.SessionStatisticsResolver { return statisticsResolver{r.d} }
func (r root) Thought() generated.ThoughtResolver                     { return thoughtResolver{r.d} }
func (r root) DataSource() generated.DataSourceResolver               { return dataSourceResolver{r.d} }
func (r root) Conversation() generated.ConversationResolver           { return conversationResolver{r.d} }
func (r root) ContextWindow() generated.ContextWindowResolver         { return contextResolver{r.d} }
func (r root) ChatNode() generated.ChatNodeResolver                   { return nodeResolver{r.d} }
func (r root) MessageVersion() generated.MessageVersionResolver       { return versionResolver{r.d} }
func (r root) WorldLineSwitched() generated.WorldLineSwitchedResolver { return switchResolver{r.d} }

// text converts an optional string argument to the type that the stores take.
func text(argument *string) *models.Text { return (*models.Text)(argument) }

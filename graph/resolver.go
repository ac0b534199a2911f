// Package graph executes GraphQL operations. Its resolvers are thin: they batch
// loads and call the domain packages, which hold the rules.
package graph

import (
	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/assistant"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

//go:generate go tool gqlgen generate

// Domain is what the resolvers call.
type Domain struct {
	DB        *postgres.DB
	Feed      *events.Feed
	Thinking  *thinking.Store
	Chat      *chat.Store
	Index     *search.Store
	History   *transfer.Store
	Storage   *quota.Meter
	Assistant *assistant.Assistant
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

// text gives an optional argument the domain's type for strings.
func text(argument *string) *models.Text { return (*models.Text)(argument) }

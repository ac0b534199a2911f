package events

import (
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Filter selects the events that have all the given topics. The erasure of a user counts as having every topic.
type Filter struct {
	models.Topics
	// Kinds, unless it is nil, lists the kinds of event to select.
	Kinds []models.EventKind
}

// scopedFilter is a Filter for the events of the users that a scope covers.
type scopedFilter struct {
	Filter
	scope access.Scope
}

var topicColumns = [...]bun.Ident{"session_id", "job_key", "conversation_id", "data_source_id"}

// topicIDs lists the topics in the order of topicColumns, which starts with the narrowest.
func topicIDs(t models.Topics) [len(topicColumns)]*uuid.UUID {
	return [...]*uuid.UUID{t.SessionID, t.JobKey, t.ConversationID, t.DataSourceID}
}

// matches applies the filter to a live event. It must agree with applyTo.
func (f scopedFilter) matches(event *models.Event) bool {
	topics := event.Topics
	if left := event.Details.PreviousDataSourceID; left != nil && *left == models.Deref(f.DataSourceID) {
		topics.DataSourceID = left
	}
	actual := topicIDs(topics)
	for i, wanted := range topicIDs(f.Topics) {
		if wanted != nil && (actual[i] == nil || *actual[i] != *wanted) && event.Kind != models.EventUserDeleted {
			return false
		}
	}
	return f.scope.Covers(event.UserID) && (f.Kinds == nil || slices.Contains(f.Kinds, event.Kind))
}

// applyTo applies the filter to a query of the log, for replay. It must agree with matches.
func (f scopedFilter) applyTo(query *bun.SelectQuery) *bun.SelectQuery {
	for i, wanted := range topicIDs(f.Topics) {
		switch {
		case wanted == nil:
		case topicColumns[i] == "data_source_id":
			query.Where("data_source_id = ?0 OR details ->> 'previousDataSourceId' = ?0 OR kind = ?1", wanted, models.EventUserDeleted)
		default:
			query.Where("? = ? OR kind = ?", topicColumns[i], wanted, models.EventUserDeleted)
		}
	}
	if f.Kinds != nil {
		query.Where("kind IN (?)", bun.List(append([]models.EventKind{""}, f.Kinds...)))
	}
	return query.Where("?", postgres.InScope(f.scope, "user_id"))
}

// route is the key under which the hub keeps a subscription, so that an event is tested only against the
// subscriptions that could want it. A zero owner stands for all users, and a zero topic for all topics.
type route struct{ owner, topic uuid.UUID }

func (f scopedFilter) route() route {
	for _, id := range topicIDs(f.Topics) {
		if id != nil {
			return route{f.scope.Owner(), *id}
		}
	}
	return route{owner: f.scope.Owner()}
}

// routesOf returns every route under which a subscription to the event may be kept, each once.
func routesOf(event *models.Event) []route {
	routes := append(make([]route, 0, 2*(len(topicColumns)+1)), route{owner: event.UserID}, route{})
	topics := topicIDs(event.Topics)
	for _, id := range append(topics[:], event.Details.PreviousDataSourceID) {
		if id != nil && !slices.Contains(routes, route{event.UserID, *id}) {
			routes = append(routes, route{event.UserID, *id}, route{topic: *id})
		}
	}
	return routes
}

package events

import (
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// Filter picks the user's events that have all the given topics.
type Filter struct {
	UserID uuid.UUID
	models.Topics
	// Kinds, unless nil, lists the kinds wanted.
	Kinds []models.EventKind
}

var topicColumns = [...]bun.Ident{"session_id", "job_key", "conversation_id", "data_source_id"}

// topicIDs lists the topics from the narrowest, in the order of topicColumns.
func topicIDs(t models.Topics) [len(topicColumns)]*uuid.UUID {
	return [...]*uuid.UUID{t.SessionID, t.JobKey, t.ConversationID, t.DataSourceID}
}

// matches and narrow are one rule: the first for live events, the second for replay.
func (f Filter) matches(event *models.Event) bool {
	has := topicIDs(event.Topics)
	for i, wanted := range topicIDs(f.Topics) {
		if wanted != nil && (has[i] == nil || *has[i] != *wanted) {
			return false
		}
	}
	return event.UserID == f.UserID && (f.Kinds == nil || slices.Contains(f.Kinds, event.Kind))
}

func (f Filter) narrow(query *bun.SelectQuery) *bun.SelectQuery {
	for i, wanted := range topicIDs(f.Topics) {
		if wanted != nil {
			query.Where("? = ?", topicColumns[i], wanted)
		}
	}
	if f.Kinds != nil {
		query.Where("kind IN (?)", bun.List(append([]models.EventKind{""}, f.Kinds...)))
	}
	return query.Where("user_id = ?", f.UserID)
}

// route is where the hub files a subscription, so that an event is tried only
// against those that could want it. A zero topic stands for all the user's events.
type route struct{ user, topic uuid.UUID }

func (f Filter) route() route {
	for _, id := range topicIDs(f.Topics) {
		if id != nil {
			return route{f.UserID, *id}
		}
	}
	return route{user: f.UserID}
}

func routesOf(event *models.Event) []route {
	routes := append(make([]route, 0, len(topicColumns)+1), route{user: event.UserID})
	for _, id := range topicIDs(event.Topics) {
		if id != nil && !slices.Contains(routes, route{event.UserID, *id}) {
			routes = append(routes, route{event.UserID, *id})
		}
	}
	return routes
}

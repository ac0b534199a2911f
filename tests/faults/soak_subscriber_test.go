package faults_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/thoughtline/thoughtline/models"
)

const nestedFields = `cursor kind
	... on ThoughtAdded { thought { id session { status } } }
	... on NodeAdded { node { id conversation { title } currentVersion { content } } }
	... on WorldLineSwitched { conversation { leaf { id } } }`

// subscriber resumes from its last cursor, on either replica, whenever its socket ends.
type subscriber struct {
	*soak
	user  *soakUser
	name  string
	query string
	// wants applies the query's filter to an event of the log.
	wants func(loggedEvent) bool
	// disconnects, if set, makes the subscriber hang up at random, so that it keeps switching from
	// replay to live delivery.
	disconnects *rand.Rand

	mu       sync.Mutex
	received []receivedEvent
}

type receivedEvent struct{ cursor, kind, object string }

func (s *soak) subscribersOf(user *soakUser) []*subscriber {
	var all []*subscriber
	add := func(name, field, arguments, fields string, wants func(loggedEvent) bool) {
		all = append(all, &subscriber{
			soak: s, user: user, name: name,
			query: fmt.Sprintf(`subscription($after: Cursor) { %s(after: $after %s) { %s } }`, field, arguments, fields),
			wants: func(e loggedEvent) bool { return e.User == user.id && e.cursor() > user.start && wants(e) },
		})
	}
	kinds := func(kinds ...string) func(loggedEvent) bool {
		return func(e loggedEvent) bool { return slices.Contains(kinds, e.Kind) }
	}
	everything := func(loggedEvent) bool { return true }
	job := models.JobKey(new(models.Text(soakJob))).String()

	add("everything, nested", "events", "", nestedFields, everything)
	add("one session", "thoughtAdded", fmt.Sprintf("sessionId: %q", user.session), "cursor kind thought { id }",
		func(e loggedEvent) bool { return e.Session == user.session })
	add("one job", "events", fmt.Sprintf("jobId: %q", soakJob), "cursor kind", func(e loggedEvent) bool { return e.Job == job })
	add("one conversation", "events", fmt.Sprintf("conversationId: %q", user.conversation), "cursor kind",
		func(e loggedEvent) bool { return e.Conversation == user.conversation })
	add("switches", "worldLineSwitched", "", "cursor kind worldLine", kinds("WORLD_LINE_SWITCHED"))
	add("deletions", "events", "kinds: [SESSION_DELETED, CONVERSATION_DELETED, NODES_DELETED]", "cursor kind",
		kinds("SESSION_DELETED", "CONVERSATION_DELETED", "NODES_DELETED"))
	for range *soakCrowd {
		add("everything", "events", "", "cursor kind", everything)
	}
	add("everything, restless", "events", "", "cursor kind", everything)
	all[len(all)-1].disconnects = s.newRandom()
	return all
}

func (s *subscriber) run(ctx context.Context) {
	for s.listen(ctx); backOff(ctx) && !s.t.Failed(); {
		s.listen(ctx)
	}
}

// listen subscribes on one socket, and records events until that socket closes.
func (s *subscriber) listen(ctx context.Context) {
	socket, err := s.anyReplica(s.user).Connect(ctx)
	if err != nil {
		return
	}
	defer func() { _ = socket.Close() }()
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	if socket.Start("1", s.query, V{"after": s.cursor()}) != nil {
		return
	}
	s.resumed.Add(1)
	for s.disconnects == nil || s.disconnects.IntN(60) > 0 {
		message, err := socket.Read()
		if err != nil {
			return
		}
		if message.Get("type").String() != "next" || message.Get("payload.errors").Exists() {
			s.t.Errorf("the subscriber to %s got %s", s.name, message.Raw)
			return
		}
		event := message.Get("payload.data.*")
		s.delivered.Add(1)
		s.mu.Lock()
		s.received = append(s.received, receivedEvent{
			cursor: event.Get("cursor").String(), kind: event.Get("kind").String(),
			object: event.Get("thought.id").String() + event.Get("node.id").String(),
		})
		s.mu.Unlock()
	}
}

func (s *subscriber) cursor() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.received) == 0 {
		return s.user.start
	}
	return s.received[len(s.received)-1].cursor
}

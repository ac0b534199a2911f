package faults_test

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// write is an acknowledged change, identified by the one event that it must have produced.
type write struct {
	kind, id string
	// within is the session or conversation whose deletion also deletes the object.
	within string
	// number is the thought number in the acknowledgement, if the write added a thought.
	number int64
}

// writer retries each write, on either replica, until it is acknowledged.
type writer struct {
	*soak
	user   *soakUser
	random *rand.Rand

	// No other writer uses these objects, so this one knows whether they still exist.
	session, conversation string
	nodes                 []string

	writes []write
}

func (w *writer) writeSomething(ctx context.Context) {
	switch roll := w.random.IntN(200); {
	case w.session == "":
		w.session = w.create(ctx, "SESSION_CREATED", "", apitest.CreateSession, V{"jobId": soakJob})
	case w.conversation == "":
		w.conversation, w.nodes = w.create(ctx, "CONVERSATION_CREATED", "", apitest.CreateConversation, nil), nil
	case roll < 60:
		w.addThought(ctx, w.user.session)
	case roll < 110:
		w.addThought(ctx, w.session)
	case roll < 130:
		w.addNode(ctx, apitest.AppendMessage, w.user.conversation, nil)
	case roll < 155 || len(w.nodes) == 0:
		w.nodes = append(w.nodes, w.addNode(ctx, apitest.AppendMessage, w.conversation, nil))
	case roll < 170:
		w.nodes = append(w.nodes, w.addNode(ctx, apitest.CreateBranch, w.conversation, V{"parentId": w.anyNode()}))
	case roll < 185:
		w.send(ctx, apitest.SwitchWorldLine, V{"id": w.anyNode()})
	case roll < 192:
		node := w.anyNode()
		w.change(ctx, "NODES_DELETED", node, `mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }`)
		w.nodes = slices.DeleteFunc(w.nodes, func(id string) bool { return id == node })
	case roll < 195:
		w.change(ctx, "SESSION_CLOSED", w.session, `mutation($id: ID!) { completeSession(id: $id, finalAnswer: "done") { id } }`)
		w.session = ""
	case roll < 197:
		w.change(ctx, "SESSION_DELETED", w.session, `mutation($id: ID!) { deleteSession(id: $id) }`)
		w.session = ""
	case roll < 198:
		w.change(ctx, "CONVERSATION_DELETED", w.conversation, `mutation($id: ID!) { deleteConversation(id: $id) }`)
		w.conversation = ""
	default:
		w.conversation = ""
	}
}

func (w *writer) anyNode() string { return w.nodes[w.random.IntN(len(w.nodes))] }

func (w *writer) addThought(ctx context.Context, session string) {
	w.create(ctx, "THOUGHT_ADDED", session, apitest.AddThought, V{"sessionId": session, "content": "a thought"})
}

func (w *writer) addNode(ctx context.Context, mutation, conversation string, fields V) string {
	message := V{"conversationId": conversation, "role": "USER", "message": V{"content": "a message"}}
	return w.create(ctx, "NODE_ADDED", conversation, mutation, message, fields)
}

func (w *writer) create(ctx context.Context, kind, within, mutation string, fields ...V) string {
	id := uuid.NewString()
	made := w.send(ctx, mutation, input(append(fields, V{"id": id})...))
	w.writes = append(w.writes, write{kind: kind, id: id, within: within, number: made.Get("thoughtNumber").Int()})
	return id
}

func (w *writer) change(ctx context.Context, kind, id, mutation string) {
	w.send(ctx, mutation, V{"id": id})
	w.writes = append(w.writes, write{kind: kind, id: id})
}

func (w *writer) send(ctx context.Context, mutation string, variables V) gjson.Result {
	for {
		response, err := w.anyReplica(w.user).Try(ctx, mutation, variables)
		switch {
		case err != nil || response.Code() == "UNAVAILABLE":
			w.retried.Add(1)
			if !backOff(ctx) {
				return gjson.Result{}
			}
		case response.Code() != "" || !response.Get("data.*").Exists():
			w.t.Errorf("%s with %v got %s", mutation, variables, response.Raw)
			return gjson.Result{}
		default:
			w.acknowledged.Add(1)
			return response.Get("data.*")
		}
	}
}

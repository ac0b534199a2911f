package faults_test

import (
	"bytes"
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
	// files has the content of each acknowledged upload, by its id.
	files map[string][]byte
}

func (w *writer) writeSomething(ctx context.Context) {
	switch roll := w.random.IntN(200); {
	case w.session == "":
		w.session = w.create(ctx, "SESSION_CREATED", "", apitest.CreateSession, V{"jobId": soakJob})
	case w.conversation == "":
		w.conversation, w.nodes = w.create(ctx, "CONVERSATION_CREATED", "", apitest.CreateConversation, nil), nil
	case roll < 5:
		w.addThoughts(ctx, w.user.session)
	case roll < 10:
		w.addFileMessages(ctx, w.user.conversation)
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

func (w *writer) addThoughts(ctx context.Context, session string) {
	thoughts := make([]V, 2+w.random.IntN(4))
	for i := range thoughts {
		thoughts[i] = V{"id": uuid.NewString(), "content": "a thought of a batch", "branch": "batch"}
	}
	added := w.send(ctx, `mutation($input: AddThoughtsInput!) { addThoughts(input: $input) { id thoughtNumber } }`, input(V{"sessionId": session, "thoughts": thoughts}))
	for i, thought := range added.Array() {
		if thought.Get("thoughtNumber").Int() != added.Get("0.thoughtNumber").Int()+int64(i) {
			w.t.Errorf("a batch was split: %s", added.Raw)
		}
		w.writes = append(w.writes, write{kind: "THOUGHT_ADDED", id: thoughts[i]["id"].(string), within: session, number: thought.Get("thoughtNumber").Int()})
	}
}

// addFileMessages uploads a file of two pieces, and appends a batch of messages that use it.
func (w *writer) addFileMessages(ctx context.Context, conversation string) {
	id := uuid.NewString()
	file := apitest.File{Name: id, MediaType: "image/png", Content: bytes.Repeat([]byte(id), 8000)}
	w.retry(ctx, "uploadFile", func(c *apitest.Client) (apitest.Response, error) {
		return c.TryFile(ctx, apitest.UploadFile, file, V{"id": id})
	})
	w.files[id] = file.Content
	messages := make([]V, 2)
	for i := range messages {
		messages[i] = V{"id": uuid.NewString(), "role": "USER", "message": V{"parts": []V{{"attachment": V{"fileId": id}}}}}
		w.writes = append(w.writes, write{kind: "NODE_ADDED", id: messages[i]["id"].(string), within: conversation})
	}
	w.send(ctx, `mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id } }`, input(V{"conversationId": conversation, "messages": messages}))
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
	return w.retry(ctx, mutation, func(c *apitest.Client) (apitest.Response, error) { return c.Try(ctx, mutation, variables) })
}

func (w *writer) retry(ctx context.Context, what string, call func(*apitest.Client) (apitest.Response, error)) gjson.Result {
	for {
		response, err := call(w.anyReplica(w.user))
		switch {
		case err != nil || response.Code() == "UNAVAILABLE":
			w.retried.Add(1)
			if !backOff(ctx) {
				return gjson.Result{}
			}
		case response.Code() != "" || !response.Get("data.*").Exists():
			w.t.Errorf("%s got %s", what, response.Raw)
			return gjson.Result{}
		default:
			w.acknowledged.Add(1)
			return response.Get("data.*")
		}
	}
}

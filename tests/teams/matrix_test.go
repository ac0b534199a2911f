package teams_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

// caller is one way of signing in.
type caller struct {
	*apitest.Client
	role             string
	readOnly, acting bool
	// own is the account that the caller's requests run as.
	own account
}

func (c caller) readsAll() bool { return c.role != "MEMBER" && !c.acting }
func (c caller) writes() bool   { return !c.readOnly && (!c.acting || c.role == "ADMIN") }
func (c caller) manages() bool  { return c.role == "ADMIN" && !c.acting && !c.readOnly }

type matrix struct {
	team
	// other belongs to none of the callers.
	other   account
	callers map[string]caller
}

// newMatrix signs in as each role, with a token and a key, for reading and for writing, and with and without acting.
func newMatrix(t *testing.T) matrix {
	t.Helper()
	m := matrix{callers: map[string]caller{}, team: setup(t, func(config *server.Config) { config.Limits.QueryFields = 10_000 })}
	m.other = m.filled(m.User("other"))
	customer := m.filled(m.User("customer"))
	for _, role := range []string{"MEMBER", "VIEWER", "ADMIN"} {
		own, maker := m.filled(m.withRole("a-"+role, role)), m.ada
		if role == "ADMIN" {
			maker = own.Client
		}
		for _, readOnly := range []bool{false, true} {
			key, _ := m.key(maker, V{"subject": own.subject, "readOnly": readOnly})
			token := m.WithToken(apitest.Token(t, tokens.Grant{Subject: own.subject, ReadOnly: readOnly}))
			for kind, client := range map[string]*apitest.Client{"key": key, "token": token} {
				name := fmt.Sprintf("%s %s readOnly=%t", role, kind, readOnly)
				m.callers[name] = caller{client, role, readOnly, false, own}
				if acting := client.ActingFor(customer.subject); role == "MEMBER" {
					acting.Fails("FORBIDDEN", whoAmI, nil)
				} else {
					m.callers[name+" acting"] = caller{acting, role, readOnly, true, customer}
				}
			}
		}
	}
	return m
}

func (m matrix) filled(user *apitest.Client) account {
	a, maker := fill(user), m.ada
	if user.Must(whoAmI, nil).Get("role").String() == "ADMIN" {
		maker = user
	}
	_, a.ids["key"] = m.key(maker, V{"subject": a.subject})
	return a
}

func (m matrix) forEachCaller(t *testing.T, try func(*testing.T, caller)) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(m.callers)) {
		t.Run(name, func(t *testing.T) {
			c := m.callers[name]
			c.Client, c.own.Client = c.WithT(t), c.own.WithT(t)
			try(t, c)
		})
	}
}

func codeUnless(allowed bool) string {
	if allowed {
		return ""
	}
	return "FORBIDDEN"
}

// varying matches the values that differ between two correct answers.
var varying = regexp.MustCompile(`"(\w+_(eventCursor|durationSeconds|thoughtsPerMinute)|File_url)":[^,}]+`)

func stable(response gjson.Result) string { return varying.ReplaceAllString(response.Raw, "") }

func (m matrix) query(t *testing.T, field *ast.FieldDefinition, own, other account, probe string, more ...string) string {
	return "{ " + field.Name + call{t, field, own, other, probe}.arguments(more...) + selection(t, schema.Types[field.Type.Name()], other, false) + " }"
}

// ownListsOnly are the arguments that narrow a list of the caller's own data, and so take no one else's id.
var ownListsOnly = []string{"conversations.dataSourceId", "search.dataSourceId", "search.conversationId"}

func TestEachQueryReachesOnlyWhatItsCallerMayRead(t *testing.T) {
	m := newMatrix(t)
	m.other.awaitIndex(t)
	m.forEachCaller(t, func(t *testing.T, c caller) {
		for _, field := range rootFields(schema.Query) {
			response := c.Do(m.query(t, field, c.own, c.own, ""), nil)
			assert.Equal(t, codeUnless(field.Name != "users" || c.readsAll()), response.Code(), "%s: %.500s", field.Name, response.Raw)
			assert.NotContains(t, response.Raw, m.other.marker, field.Name)

			for _, path := range idPaths(t, field) {
				assert.Empty(t, c.Do(m.query(t, field, c.own, c.own, path), nil).Code(), "%s with its own %s", field.Name, path)
				query := m.query(t, field, m.other, m.other, path)
				response, allowed := c.Do(query, nil), c.readsAll() && !slices.Contains(ownListsOnly, field.Name+"."+path)
				if assert.Equal(t, codeUnless(allowed), response.Code(), "%s with another's %s", field.Name, path); allowed {
					assert.Equal(t, stable(m.other.Do(query, nil).Result), stable(response.Result), "%s with another's %s", field.Name, path)
				} else {
					assert.NotContains(t, response.Raw, m.other.marker)
				}
			}
			if field.Arguments.ForName("allUsers") != nil {
				response := c.Do(m.query(t, field, c.own, c.own, "", "allUsers: true"), nil)
				assert.Equal(t, codeUnless(c.readsAll()), response.Code(), "%s of all users", field.Name)
				assert.Equal(t, c.readsAll(), strings.Contains(response.Raw, m.other.marker), "%s of all users", field.Name)
				c.Fails("BAD_INPUT", m.query(t, field, c.own, c.own, "userId", "allUsers: true"), nil)
			}
		}
	})
}

func TestEachLinkIsOpenToExactlyThoseWhoMayReadItsObject(t *testing.T) {
	m := newMatrix(t)
	m.other.awaitIndex(t)
	var seen strings.Builder
	everyField := `query($id: ID!) { node(id: $id) ` + selection(t, schema.Types["Node"], m.other, false) + ` }`
	m.forEachCaller(t, func(t *testing.T, c caller) {
		for _, kind := range strings.Fields("user dataSource conversation node reply version session thought file") {
			id := V{"id": m.other.ids[kind]}
			if !c.readsAll() {
				assert.Equal(t, `{"node":null}`, c.Do(everyField, id).Get("data").Raw)
				c.Fails("FORBIDDEN", `query($id: ID!) { node(id: $id) { id } }`, id)
				continue
			}
			read := c.Data(everyField, id)
			assert.Equal(t, stable(m.other.Data(everyField, id)), stable(read), kind)
			seen.WriteString(read.Raw)
		}
		for _, typ := range schema.Types {
			for _, field := range typ.Fields {
				if typ == schema.Query || typ == schema.Mutation || typ == schema.Subscription || typ.Kind != ast.Object {
					break
				}
				// An id in a link's arguments must not lead out of the link's own conversation.
				for _, path := range idPaths(t, field) {
					require.Equal(t, "Conversation", typ.Name, "try the arguments of this link too")
					response := c.Do(`query($id: ID!) { conversation(id: $id) { `+field.Name+call{t, field, c.own, m.other, path}.arguments()+
						selection(t, schema.Types[field.Type.Name()], c.own, false)+` } }`, V{"id": c.own.ids["conversation"]})
					assert.Contains(t, []string{"FORBIDDEN", "BAD_INPUT"}, response.Code(), "%s(%s)", field.Name, path)
					assert.NotContains(t, response.Raw, m.other.marker)
				}
			}
		}

		keys := selection(t, schema.Types["ApiKey"], c.own, true)
		response := c.Do(`{ viewer { User_apiKeys: apiKeys `+keys+` } }`, nil)
		assert.Equal(t, codeUnless(!c.acting || c.role == "ADMIN"), response.Code(), "the keys of the user whom the request runs as")
		seen.WriteString(response.Raw)
		assert.Equal(t, codeUnless(c.role == "ADMIN" && !c.acting), c.Do(`{ user(subject: "other") { apiKeys { id } } }`, nil).Code())
		if c.role != "ADMIN" || c.acting {
			c.Fails("FORBIDDEN", `{ viewer { apiKeys { createdBy { apiKeys { id } } } } }`, nil)
		}
		if !c.readsAll() {
			c.Fails("FORBIDDEN", `{ viewer { apiKeys { createdBy { storage { usedBytes } } } } }`, nil)
			c.Fails("FORBIDDEN", `{ viewer { apiKeys { createdBy { defaultDataSource { id } } } } }`, nil)
		}
	})

	viewer := m.callers["VIEWER key readOnly=true"]
	for _, field := range rootFields(schema.Query) {
		seen.WriteString(viewer.Data(m.query(t, field, m.other, m.other, "userId"), nil).Raw)
	}
	seen.WriteString(m.replayAll(t, viewer.Client))
	// A mutation's result is the caller's own, and so is all that it links to.
	ownResults := []string{"DeleteNodePayload", "ImportReport", "ImportEntry", "CreateApiKeyPayload", "Model"}
	for _, typ := range schema.Types {
		if typ.Kind != ast.Object || typ.BuiltIn || slices.Contains(append(ownResults, "Query", "Mutation", "Subscription"), typ.Name) {
			continue
		}
		for _, field := range typ.Fields {
			assert.True(t, strings.Contains(seen.String(), `"`+alias(typ.Name, field.Name)+`"`), "%s.%s was never read; add it to fillAccount", typ.Name, field.Name)
		}
	}
}

// replayAll erases the other account, and returns all its events as the reader gets them, which must be as its owner does.
func (m matrix) replayAll(t *testing.T, reader *apitest.Client) (events string) {
	t.Helper()
	m.other.Data(`mutation($id: ID!) { updateConversation(id: $id, input: {pinned: true}) { id } }`, V{"id": m.other.ids["conversation"]})
	query := `subscription($after: Cursor, $user: ID) { events(after: $after, userId: $user) ` + selection(t, schema.Types["Event"], m.other, true) + ` }`
	variables := V{"after": m.other.since, "user": m.other.ids["user"]}
	theirs, ours := m.other.Subscribe(query, variables), reader.Subscribe(query, variables)
	for last := m.other.Cursor(); !strings.Contains(events, last); {
		event := ours.Next()
		assert.Equal(t, theirs.Next().Raw, event.Raw)
		events += event.Raw
	}
	m.ada.Must(deleteUser, V{"id": m.other.ids["user"]})
	return events + ours.Next().Raw
}

var (
	forAdmins = []string{"createApiKey", "revokeTokens", "updateUser", "deleteUser", "ensureUser"}
	// The server has no model, and says so to whoever may write.
	needModel = []string{"generateReply", "regenerateReply", "regenerateTitle"}
)

func mutate(t *testing.T, c caller, field *ast.FieldDefinition, own, other account, probe string) apitest.Response {
	t.Helper()
	text := field.Name + call{t, field, own, other, probe}.arguments()
	if !schema.Types[field.Type.Name()].IsLeafType() {
		text += " { __typename }"
	}
	if !strings.Contains(text, "$file") {
		return c.Do("mutation { "+text+" }", nil)
	}
	contentType, body := apitest.File{Name: "chat.json", Content: []byte(`[{"role": "user", "content": "hello"}]`)}.Form("mutation($file: Upload!) { " + text + " }")
	body = bytes.Replace(bytes.Replace(body, []byte("variables.input.file"), []byte("variables.file"), 1), []byte(`{"input":{"file":null}}`), []byte(`{"file":null}`), 1)
	response, err := c.Post(t.Context(), body, http.Header{"Content-Type": {contentType}})
	require.NoError(t, err)
	return response
}

func TestNoMutationTakesAnotherUsersID(t *testing.T) {
	m := newMatrix(t)
	everything := `query($id: ID!) { viewer { disabled role apiKeys { id } storage { usedBytes } } conversation(id: $id) { revision export } sessions { nodes { markdown } } }`
	before := m.other.Data(everything, V{"id": m.other.ids["conversation"]}).Raw
	m.forEachCaller(t, func(t *testing.T, c caller) {
		for _, field := range rootFields(schema.Mutation) {
			if c.manages() && (slices.Contains(forAdmins, field.Name) || field.Name == "revokeApiKey") {
				continue
			}
			for _, path := range idPaths(t, field) {
				code := "FORBIDDEN"
				if c.writes() && strings.HasSuffix(path, "expectedLeafId") {
					code = "STALE_LEAF"
				} else if c.writes() && slices.Contains(needModel[:2], field.Name) {
					// The options are checked first. TestAReplyCannotAnswerAnotherUsersMessage has a model.
					code = "NO_MODEL"
				}
				response := mutate(t, c, field, c.own, m.other, path)
				assert.Equal(t, code, response.Code(), "%s with another's %s: %s", field.Name, path, response.Raw)
			}
		}
	})
	assert.Equal(t, before, m.other.Data(everything, V{"id": m.other.ids["conversation"]}).Raw)
}

func TestAReplyCannotAnswerAnotherUsersMessage(t *testing.T) {
	s := setup(t, withModel(model.Start(t)))
	other := fill(s.User("other"))
	for _, user := range []*apitest.Client{s.ada, s.ada.ActingFor("customer"), s.withRole("support", "VIEWER"), s.User("member")} {
		user.Fails("FORBIDDEN", generate, V{"id": other.ids["node"]})
		user.Fails("FORBIDDEN", `mutation($id: ID!) { regenerateReply(input: {nodeId: $id}) { id } }`, V{"id": other.ids["reply"]})
	}
}

func TestEachMutationIsForThoseWhoMayWrite(t *testing.T) {
	m := newMatrix(t)
	m.forEachCaller(t, func(t *testing.T, c caller) {
		// Tokens and keys are told apart before any mutation runs, so one of them is enough where a call needs new data.
		if c.writes() && strings.HasPrefix(c.Token, "tl_") != c.acting {
			return
		}
		for _, field := range rootFields(schema.Mutation) {
			own, code := c.own, "FORBIDDEN"
			switch {
			case slices.Contains(forAdmins, field.Name) && c.manages():
				own, code = m.filled(m.User(newMarker())), ""
			case slices.Contains(forAdmins, field.Name) || !c.writes():
			case slices.Contains(needModel, field.Name):
				code = "NO_MODEL"
			case field.Name == "revokeApiKey":
				own, code = m.filled(own.Client), ""
			default:
				own, code = fill(own.Client), ""
			}
			response := mutate(t, c, field, own, own, "")
			assert.Equal(t, code, response.Code(), "%s: %s", field.Name, response.Raw)
		}
	})
}

func TestEachSubscriptionFollowsOnlyWhatItsCallerMayRead(t *testing.T) {
	m := newMatrix(t)
	m.forEachCaller(t, func(t *testing.T, c caller) {
		socket, err := c.Connect(t.Context())
		require.NoError(t, err)
		defer func() { _ = socket.Close() }()
		// The other account's events are the oldest, so a replay that may have them begins with one.
		firstEventOf := func(field *ast.FieldDefinition, owner account, probe string, more ...string) string {
			id, arguments := uuid.NewString(), call{t, field, owner, owner, probe}.arguments(append(more, "after: $after")...)
			require.NoError(t, socket.Start(id, "subscription($after: Cursor) { "+field.Name+arguments+" { userId } }", V{"after": m.other.since}))
			for {
				message, err := socket.Read()
				if require.NoError(t, err); message.Get("id").String() == id {
					require.NoError(t, socket.WriteJSON(V{"type": "complete", "id": id}))
					return cmp.Or(message.Get("payload.data.*.userId").String(), message.Get("payload.0.extensions.code").String())
				}
			}
		}
		foreign := cmp.Or(codeUnless(c.readsAll()), m.other.ids["user"])
		for _, field := range rootFields(schema.Subscription) {
			assert.Equal(t, c.own.ids["user"], firstEventOf(field, c.own, ""), field.Name)
			assert.Equal(t, foreign, firstEventOf(field, c.own, "", "allUsers: true"), field.Name)
			assert.Equal(t, "BAD_INPUT", firstEventOf(field, c.own, "userId", "allUsers: true"), field.Name)
			for _, path := range idPaths(t, field) {
				assert.Equal(t, c.own.ids["user"], firstEventOf(field, c.own, path), "%s with its own %s", field.Name, path)
				assert.Equal(t, foreign, firstEventOf(field, m.other, path), "%s with another's %s", field.Name, path)
			}
		}
	})
}

func callTool(t *testing.T, user *apitest.Client, name string, arguments V) apitest.Response {
	t.Helper()
	body, err := json.Marshal(V{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": V{"name": name, "arguments": arguments}})
	require.NoError(t, err)
	atMCP := *user
	atMCP.Site = apitest.NewSite(t, user.URL+"/mcp?connection=agent&ignored=")
	response, err := atMCP.Post(t.Context(), body, http.Header{"Accept": {"application/json, text/event-stream"}})
	require.NoError(t, err)
	return response
}

func unzipped(t *testing.T, archive []byte) string {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	var all strings.Builder
	for _, entry := range reader.File {
		content, err := fs.ReadFile(reader, entry.Name)
		require.NoError(t, err)
		all.Write(content)
	}
	return all.String()
}

const fileAddress = `query($id: ID!) { node(id: $id) { ... on File { url } } }`

func TestEachRouteRunsAsItsCaller(t *testing.T) {
	m := newMatrix(t)
	m.forEachCaller(t, func(t *testing.T, c caller) {
		archive := unzipped(t, c.Fetch("/export").Body)
		assert.Contains(t, archive, c.own.marker)
		assert.NotContains(t, archive, m.other.marker)
		assert.NotRegexp(t, `signature=|tl_[0-9a-f]{6}`, archive)

		assert.Contains(t, callTool(t, c.Client, "read_session", V{"sessionId": c.own.ids["session"]}).Raw, c.own.marker)
		assert.Contains(t, callTool(t, c.Client, "read_session", V{"sessionId": m.other.ids["session"]}).Raw, "FORBIDDEN")
		thought := V{"thought": "a step", "thoughtNumber": 1, "totalThoughts": 2, "nextThoughtNeeded": true, "sessionId": c.own.ids["loose"]}
		assert.Equal(t, !c.writes(), callTool(t, c.Client, "sequentialthinking", thought).Get("result.isError").Bool())

		assert.Contains(t, string(c.Fetch("/graphql?query={viewer{subject}}", "Accept", "text/event-stream").Body), c.own.subject)

		anyone := m.WithToken("")
		assert.Equal(t, c.own.marker, string(anyone.Fetch(c.Must(fileAddress, V{"id": c.own.ids["file"]}).Get("url").String()).Body))
		if c.readsAll() {
			assert.Equal(t, m.other.marker, string(anyone.Fetch(c.Must(fileAddress, V{"id": m.other.ids["file"]}).Get("url").String()).Body))
		}
	})
}

func TestSubscribersWithDifferentRightsShareNoRendering(t *testing.T) {
	s := setup(t)
	owner, support := s.User("owner"), s.withRole("support", "VIEWER")
	session := owner.NewSession()
	s.key(s.ada, V{"subject": "owner", "name": "private"})
	query := `subscription($id: ID) { thoughtAdded(sessionId: $id) { thought { session { user { apiKeys { name createdBy { storage { usedBytes } } } } } } } }`
	wanted := map[*apitest.Subscription]string{}
	for client, keys := range map[*apitest.Client]string{
		s.ada: `[{"name":"private","createdBy":{"storage":{"usedBytes":0}}}]`, support: "null", support.ActingFor("owner"): "null",
		owner: `[{"name":"private","createdBy":null}]`, s.ada.ActingFor("owner"): `[{"name":"private","createdBy":null}]`,
	} {
		wanted[client.Subscribe(query, V{"id": session})] = keys
	}
	for range 5 {
		owner.AddThought(session, "a step")
		for subscription, keys := range wanted {
			message, err := subscription.Read()
			require.NoError(t, err)
			assert.Equal(t, keys, message.Get("payload.data.thoughtAdded.thought.session.user.apiKeys").Raw)
		}
	}
}

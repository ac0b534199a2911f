// Package history_test checks imports and exports from outside, through a real server and real Postgres.
package history_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

type user struct{ *apitest.Client }

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, user) {
	t.Helper()
	t.Parallel()
	s := apitest.Start(t, options...)
	return s, user{s.User("ada")}
}

const importMutation = `mutation($input: ImportConversationsInput!) { importConversations(input: $input) {
	created updated unchanged failed warned dataSourcesCreated sessionsCreated sessionsUnchanged
	entries { title format error warnings conversation { id } } problems { title error }
} }`

// sendParts sends a multipart request. The parts are pairs of a name and its content.
func (u user) sendParts(ctx context.Context, header http.Header, parts ...string) (apitest.Response, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(parts); i += 2 {
		part, err := form.CreateFormFile(parts[i], "chats.json")
		if err != nil {
			return apitest.Response{}, err
		}
		_, _ = part.Write([]byte(parts[i+1]))
	}
	_ = form.Close()
	header.Set("Content-Type", form.FormDataContentType())
	return u.Post(ctx, body.Bytes(), header)
}

func operations(fields ...V) string {
	return jsonText(V{"query": importMutation, "variables": input(append(fields, V{"file": nil})...)})
}

const fileMap = `{"0": ["variables.input.file"]}`

// upload sends an import that may fail.
func (u user) upload(file string, fields ...V) apitest.Response {
	u.T.Helper()
	response, err := u.sendParts(context.Background(), http.Header{}, "operations", operations(fields...), "map", fileMap, "0", file)
	require.NoError(u.T, err)
	return response
}

// mustImport sends an import and requires a report with these counts: created, updated, unchanged
// and failed.
func (u user) mustImport(file, counts string, fields ...V) gjson.Result {
	u.T.Helper()
	response := u.upload(file, fields...)
	require.Empty(u.T, response.Get("errors").Raw)
	report := response.Get("data.importConversations")
	require.Equal(u.T, counts, strings.Join(strs(report.Get("[created,updated,unchanged,failed]")), " "), "%.2000s", report.Raw)
	return report
}

const (
	oneCreated   = "1 0 0 0"
	oneUpdated   = "0 1 0 0"
	oneUnchanged = "0 0 1 0"
)

// importNew imports one new conversation, and returns its id.
func (u user) importNew(file string) string {
	u.T.Helper()
	return u.mustImport(file, oneCreated).Get("entries.0.conversation.id").String()
}

func (u user) read(conversation, fields string) gjson.Result {
	u.T.Helper()
	return u.Must(`query($id: ID!) { conversation(id: $id) { `+fields+` } }`, V{"id": conversation})
}

func (u user) export(conversation, format string) string {
	u.T.Helper()
	return u.read(conversation, "export(format: "+format+")").Get("export").String()
}

// worldLineTexts returns the text of each message on the worldLine.
func (u user) worldLineTexts(conversation string) []string {
	u.T.Helper()
	return strs(u.read(conversation, "messages(first: 1000) { nodes { currentVersion { content } } }").Get("messages.nodes.#.currentVersion.content"))
}

// node finds a node by its id in the file, and reads its fields.
func (u user) node(conversation, externalID, fields string) gjson.Result {
	u.T.Helper()
	return u.read(conversation, fmt.Sprintf("nodeByExternalId(externalId: %q) { %s }", externalID, fields)).Get("*")
}

func (u user) nodeID(conversation, externalID string) string {
	u.T.Helper()
	return u.node(conversation, externalID, "id").Get("id").String()
}

func (u user) titles() []string {
	u.T.Helper()
	return strs(u.Must(`{ conversations(first: 1000) { nodes { title } } }`, nil).Get("nodes.#.title"))
}

func jsonText(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

const someTime = 1_740_000_000_000

// v2File builds a V2 file from paths such as "a b c". Each node's text is its id, and the last path
// is the active one.
func v2File(id string, paths ...string) V {
	nodes := V{}
	var worldLine []string
	for _, path := range paths {
		worldLine = strings.Fields(path)
		for depth, name := range worldLine {
			if nodes[name] != nil {
				continue
			}
			role := []string{"user", "assistant"}[depth%2]
			node := V{
				"id": name, "type": "message", "role": role, "parent": nil, "children": []string{}, "currentVersionId": "v1",
				"versions": V{"v1": version(role, name)},
			}
			if nodes[name] = node; depth > 0 {
				parent := nodes[worldLine[depth-1]].(V)
				node["parent"], parent["children"] = worldLine[depth-1], append(parent["children"].([]string), name)
			}
		}
	}
	return V{
		"schema": 2, "type": "history", "id": id, "title": id, "timestamp": someTime, "updated": someTime,
		"nodes": nodes, "rootId": worldLine[0], "worldLine": worldLine,
	}
}

func version(role, text string) V {
	return V{"timestamp": someTime, "message": V{"role": role, "content": text}}
}

// objectAt returns the object at a path of keys in a file that v2File built.
func objectAt(value V, keys ...string) V {
	for _, key := range keys {
		value = value[key].(V)
	}
	return value
}

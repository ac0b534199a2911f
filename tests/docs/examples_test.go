package docs_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

type V = apitest.V

func TestEveryGraphQLExampleRuns(t *testing.T) {
	t.Parallel()
	scripted := model.Start(t)
	s := apitest.Start(t, func(config *server.Config) {
		config.LLM.BaseURL, config.LLM.Models = scripted.URL, []string{"small"}
		// The model is asked and never answers, so the server must not wait for it to finish.
		config.ShutdownTimeout = 1
		for path, text := range pages(t) {
			for _, example := range examplesIn(t, path, text) {
				config.Admins = append(config.Admins, example.place)
			}
		}
	})
	ran := 0
	for path, text := range pages(t) {
		// The pages for contributors show changes to the schema that have not been made.
		if strings.HasPrefix(path, "docs/contributing/") {
			continue
		}
		for _, example := range examplesIn(t, path, text) {
			t.Run(example.place, func(t *testing.T) { newReader(s.User(example.place).WithT(t)).run(t, example.query) })
			ran++
		}
	}
	require.NotZero(t, ran)
}

// quotedQuery matches a query in the JSON of a curl command, or in a script.
var quotedQuery = regexp.MustCompile(`\bquery"? ?[:=] ?("(?:[^"\\]|\\.)*")`)

type example struct{ place, query string }

func examplesIn(t *testing.T, path, text string) []example {
	t.Helper()
	var found []example
	for _, block := range codeBlocks(text) {
		place := fmt.Sprintf("%s:%d", path, block.line)
		if block.language == "graphql" || block.language == "gql" {
			found = append(found, example{place, block.code})
			continue
		}
		for _, quoted := range quotedQuery.FindAllStringSubmatch(block.code, -1) {
			query, err := strconv.Unquote(quoted[1])
			require.NoError(t, err, place)
			found = append(found, example{place, query})
		}
	}
	return found
}

func TestExamplesAreFoundInEachKindOfBlock(t *testing.T) {
	page := strings.ReplaceAll(`~~~graphql
{ a }
~~~
- In a list, with query: "prose" around it:
  ~~~sh
  curl -d '{"query": "{ b(c: \"d\") }"}'
  ~~~
~~~js
const query = "{ e }";
~~~`, "~", "`")
	require.Equal(t, []example{{"p:1", "{ a }\n"}, {"p:5", `{ b(c: "d") }`}, {"p:8", "{ e }"}}, examplesIn(t, "p", page))
}

// reader is a user who tries one example. The user owns the objects that the example may refer to:
// a session, and a conversation with a question and a reply that is still streaming.
type reader struct {
	*apitest.Client
	session, conversation, question, reply, version string
}

const pendingCallID = "call-1"

func newReader(user *apitest.Client) reader {
	r := reader{Client: user, session: user.NewSession(), conversation: user.NewConversation(V{"title": "Tea"})}
	r.question = r.AppendMessage(r.conversation, "USER", "Which tea?")
	reply := r.Must(apitest.AppendMessage, apitest.Input(V{"conversationId": r.conversation, "role": "ASSISTANT", "message": V{
		"streaming": true, "parts": []V{{"toolCall": V{"callId": pendingCallID, "name": "list_teas"}}},
	}}))
	r.reply, r.version = reply.Get("id").String(), reply.Get("currentVersion.id").String()
	return r
}

func (r reader) run(t *testing.T, query string) {
	document, err := parser.ParseQuery(&ast.Source{Input: query})
	require.NoError(t, err)
	require.Len(t, document.Operations, 1, "give each operation a block of its own")
	operation := document.Operations[0]
	variables := r.variables(t, query, operation)
	switch {
	case operation.Operation == ast.Subscription:
		live := r.Subscribe(query, variables)
		r.causeEvents()
		require.True(t, live.Next().IsObject())
	case operation.VariableDefinitions.ForName("file") != nil:
		r.upload(t, query, variables)
	default:
		require.True(t, r.Data(query, variables).IsObject())
	}
}

// causeEvents makes changes of several kinds, so that each subscription in the manual receives something.
func (r reader) causeEvents() {
	r.AddThought(r.session, "Live")
	r.Must(`mutation($input: AppendChunkInput!) { appendChunk(input: $input) { chunkCount } }`,
		apitest.Input(V{"versionId": r.version, "sequence": 1, "part": V{"text": V{"text": "Assam."}}}))
	r.CreateBranch(r.conversation, nil, "Which coffee?")
}

// variables fills in an example's variables. One that the example uses as the id of a new object
// gets a new UUID, and any other gets a value according to its name.
func (r reader) variables(t *testing.T, query string, operation *ast.OperationDefinition) V {
	known := V{
		"session": r.session, "conversation": r.conversation, "question": r.question, "parent": r.question,
		"node": r.reply, "leaf": r.reply, "version": r.version, "call": pendingCallID, "after": r.Cursor(), "file": nil,
	}
	variables := V{}
	for _, definition := range operation.VariableDefinitions {
		name := definition.Variable
		value, isKnown := known[name]
		switch {
		case regexp.MustCompile(`\{\s*id: \$` + name + `\b`).MatchString(query):
			variables[name] = uuid.NewString()
		case isKnown:
			variables[name] = value
		default:
			require.False(t, definition.Type.NonNull && definition.DefaultValue == nil, "this test has no value for $%s", name)
		}
	}
	return variables
}

func (r reader) upload(t *testing.T, query string, variables V) {
	operations, err := json.Marshal(V{"query": query, "variables": variables})
	require.NoError(t, err)
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(t, form.WriteField("operations", string(operations)))
	require.NoError(t, form.WriteField("map", `{"0": ["variables.file"]}`))
	file, err := form.CreateFormFile("0", "chat.json")
	require.NoError(t, err)
	_, _ = io.WriteString(file, `[{"role": "user", "content": "Which tea?"}]`)
	require.NoError(t, form.Close())

	response, err := r.Post(t.Context(), body.Bytes(), http.Header{"Content-Type": {form.FormDataContentType()}})
	require.NoError(t, err)
	require.Empty(t, response.Get("errors").Raw)
	require.True(t, response.Get("data").IsObject(), response.Raw)
}

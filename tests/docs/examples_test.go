package docs_test

import (
	"bytes"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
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
	scripted := model.Start(t)
	s := apitest.Start(t, func(config *server.Config) {
		config.LLM.BaseURL, config.LLM.Models = scripted.URL, []string{"small"}
		// The model is asked and never answers, so the server must not wait for it to finish.
		config.ShutdownTimeout = 1
	})
	ran := 0
	for path, text := range pages(t) {
		for _, example := range examplesIn(t, path, text) {
			t.Run(example.place, func(t *testing.T) { newReader(s.User(example.place).In(t)).run(t, example.query) })
			ran++
		}
	}
	require.NotZero(t, ran)
}

// reader is a user who tries one example, and has what it may refer to.
type reader struct {
	*apitest.Client
	session, conversation, question string
}

func newReader(user *apitest.Client) reader {
	r := reader{Client: user, session: user.NewSession(), conversation: user.NewConversation(V{"title": "Tea"})}
	r.question = r.Say(r.conversation, "USER", "Which tea?")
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
		r.Think(r.session, "Live")
		r.Branch(r.conversation, nil, "Which coffee?")
		require.True(t, live.Next().IsObject())
	case operation.VariableDefinitions.ForName("file") != nil:
		r.upload(t, query, variables)
	default:
		require.True(t, r.Data(query, variables).IsObject())
	}
}

// variables gives a new id where the example makes something under it, and otherwise a value by the variable's name.
func (r reader) variables(t *testing.T, query string, operation *ast.OperationDefinition) V {
	known := V{"session": r.session, "conversation": r.conversation, "question": r.question, "after": r.Cursor(), "file": nil}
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

package engine_test

import (
	"fmt"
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
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var varyingValues = regexp.MustCompile(`"varies\d+":[^,}]+`)

// answer is a response in a form that can be compared. The data must agree byte for byte, but the order of the
// errors is free.
type answer struct {
	Data   string
	Errors []string
}

func answerOf(response gjson.Result) answer {
	a := answer{Data: varyingValues.ReplaceAllString(response.Get("data").Raw, `"varies":0`)}
	for _, err := range response.Get("errors").Array() {
		a.Errors = append(a.Errors, err.Raw)
	}
	slices.Sort(a.Errors)
	return a
}

func (f *fixture) requireSameAnswer(t *testing.T, query string, variables V) apitest.Response {
	t.Helper()
	response := f.ada.Do(query, variables)
	require.Equal(t, answerOf(f.reference.Do(query, variables).Result), answerOf(response.Result), "%s\n%v", query, variables)
	require.NotContains(t, response.Get("errors").Raw, `"INTERNAL"`, "%s\n%v", query, variables)
	return response
}

func TestGeneratedQueriesGetTheReferenceAnswer(t *testing.T) {
	f := newFixture(t)
	outcomes, count := map[string]int{}, 500**scale
	for i := range count {
		o := f.newOperation(i)
		query := o.text(ast.Query, o.selection(schema.Query, place{levels: 6}))
		response := f.requireSameAnswer(t, query, o.variables)
		switch data := response.Get("data"); {
		case !data.Exists():
			outcomes["invalid"]++
		case response.Code() == "":
			outcomes["whole"]++
		case data.IsObject():
			outcomes["partial"]++
		default:
			outcomes["null"]++
		}

		// The same document with other conditions needs another plan.
		flipped := false
		for name, value := range o.variables {
			if condition, ok := value.(bool); ok {
				o.variables[name], flipped = !condition, true
			}
		}
		if flipped {
			f.requireSameAnswer(t, query, o.variables)
		}
	}
	t.Log(outcomes)
	assert.Greater(t, outcomes["whole"], count/3)
	assert.Greater(t, outcomes["partial"], count/20)
	assert.Greater(t, outcomes["null"], count/50)
	assert.Less(t, outcomes["invalid"], count/10)
}

// A field that is selected alone has no neighbour that could load its columns for it.
func TestEachFieldLoadsTheColumnsThatItReads(t *testing.T) {
	f := newFixture(t)
	conversation := `conversation(id: "` + f.conversation + `")`
	for typeName, paths := range map[string][]string{
		"User": {"viewer"}, "DataSource": {"dataSources"}, "Conversation": {"conversations { nodes"},
		"ChatNode":          {conversation + " { nodes { nodes", conversation + ` { messages(around: "` + f.reply + `") { nodes`},
		"MessageVersion":    {conversation + " { nodes { nodes { versions"},
		"Bookmark":          {conversation + " { bookmarks"},
		"ContextWindow":     {"conversations { nodes { context", "conversations { nodes { replyContext"},
		"ThinkingSession":   {"sessions { nodes"},
		"SessionStatistics": {"sessions { nodes { statistics"},
		"Thought":           {"sessions { nodes { thoughts"},
		"ThoughtBranch":     {"sessions { nodes { branches"},
		"File":              {conversation + " { nodes { nodes { versions { parts { ... on Attachment { file"},
		"ApiKey":            {"viewer { apiKeys"}, "Feedback": {"feedback { nodes"}, "UsageRow": {`usage(from: "2020-01-01T00:00:00Z", groupBy: [USER, MODEL])`},
		"SearchHit": {`search(query: "needle") { nodes`},
	} {
		for i, field := range schema.Types[typeName].Fields {
			for _, path := range paths {
				o := f.newOperation(i)
				selection := field.Name + o.arguments(field, place{inList: true})
				if slices.Contains(varying, typeName+"."+field.Name) {
					selection = "varies1: " + selection
				}
				if value := schema.Types[field.Type.Name()]; !value.IsLeafType() {
					selection += everyLeaf(value)
				}
				query := o.text(ast.Query, "{ "+path+" { "+selection+strings.Repeat(" }", 2+strings.Count(path, "{")))
				assert.True(t, f.requireSameAnswer(t, query, o.variables).Get("data").Exists(), query)
			}
		}
	}
	for _, format := range schema.Types["ExportFormat"].EnumValues {
		assert.Empty(t, f.requireSameAnswer(t, `{ conversations { nodes { export(format: `+format.Name+`) } } }`, nil).Code())
	}
}

func TestIntrospectionGetsTheReferenceAnswer(t *testing.T) {
	f := newFixture(t)
	response := f.requireSameAnswer(t, `{ __schema { description queryType { name } directives { name locations isRepeatable args { name defaultValue } }
		types { kind name description specifiedByURL isOneOf interfaces { name } enumValues(includeDeprecated: true) { name isDeprecated deprecationReason }
			inputFields { name defaultValue type { ...Type } } possibleTypes { name } fields(includeDeprecated: true) { name args { name type { ...Type } } type { ...Type } } } } }
		fragment Type on __Type { kind name ofType { kind name ofType { kind name } } }`, nil)
	assert.Len(t, response.Get("data.__schema.types").Array(), len(schema.Types))
}

func TestGeneratedMutationsGetTheReferenceAnswer(t *testing.T) {
	f := newFixture(t)
	session, conversation := f.ada.NewSession(), f.ada.NewConversation()
	// Each of these gives the same answer when it is repeated, so both servers can run it.
	calls := []string{
		`createSession(input: {id: "` + uuid.NewString() + `", versionId: "` + f.replyVersion + `"})`,
		`addThought(input: {id: "` + uuid.NewString() + `", sessionId: "` + session + `", content: "x", metadata: {n: 1.50}})`,
		`createDataSource(input: {name: "second"})`,
		`createConversation(input: {externalId: "outside"})`,
		`appendMessage(input: {id: "` + uuid.NewString() + `", conversationId: "` + conversation + `", role: USER, message: {content: "x"}})`,
		`switchVersion(versionId: "` + f.replyVersion + `")`,
		`setBookmark(nodeId: "` + f.question + `")`,
		`deleteVersion(id: "` + uuid.NewString() + `")`,
		`deleteNode(id: "` + uuid.NewString() + `")`,
		`deleteSession(id: "` + uuid.NewString() + `")`,
		`completeJob(jobId: "none", finalAnswer: "x")`,
		`switchWorldLine(nodeId: "` + uuid.NewString() + `")`,
		`generateReply(input: {parentId: "` + f.question + `"})`,
		`addThought(input: {sessionId: "not an id", content: "x"})`,
	}
	call := func(o *operation, text string, levels int) string {
		name, _, _ := strings.Cut(text, "(")
		text = o.name("a") + ": " + text
		if value := schema.Types[schema.Mutation.Fields.ForName(name).Type.Name()]; !value.IsLeafType() {
			text += o.selection(value, place{levels: levels, inList: true})
		}
		return text + "\n"
	}
	for i, text := range calls {
		o := f.newOperation(i)
		f.ada.Do(o.text(ast.Mutation, "{"+call(o, text, 0)+"}"), o.variables)
	}
	succeeded, count := 0, 100**scale
	for i := range count {
		o := f.newOperation(i)
		var fields string
		for range 1 + o.random.IntN(3) {
			fields += call(o, pick(o, calls), 3)
		}
		if f.requireSameAnswer(t, o.text(ast.Mutation, "{"+fields+"}"), o.variables).Code() == "" {
			succeeded++
		}
	}
	assert.Greater(t, succeeded, count/4)
}

func TestGeneratedSubscriptionsGetTheReferenceAnswers(t *testing.T) {
	f := newFixture(t)
	for _, kind := range schema.Types["EventKind"].EnumValues {
		// An erased user can subscribe to nothing.
		require.Contains(t, append(f.events, "USER_DELETED"), kind.Name, "the fixture makes every kind of event")
	}
	replay := func(client *apitest.Client, query string, variables V, count int) (answers []answer) {
		socket, err := client.Connect(t.Context())
		require.NoError(t, err)
		defer func() { _ = socket.Close() }()
		require.NoError(t, socket.Start("1", query, variables))
		for len(answers) < count {
			message, err := socket.Read()
			require.NoError(t, err)
			switch message.Get("type").String() {
			case "next":
				answers = append(answers, answerOf(message.Get("payload")))
			case "error":
				return append(answers, answer{Errors: []string{message.Get("payload").Raw}})
			}
		}
		return answers
	}
	compare := func(query string, variables V, count int) int {
		answers := replay(f.ada, query, variables, count)
		require.Equal(t, replay(f.reference, query, variables, count), answers, "%s\n%v", query, variables)
		return len(answers)
	}

	after := `(after: "` + f.start + `")`
	assert.Len(t, f.events, compare("subscription { events"+after+everyLeaf(schema.Types["Event"])+" }", nil, len(f.events)))
	for _, refused := range []string{`events(kinds: [])`, `events(after: "x")`, `thoughtAdded(sessionId: "` + uuid.NewString() + `")`} {
		assert.Equal(t, 1, compare("subscription { "+refused+" { kind } }", nil, 2))
	}
	for i := range 30 * *scale {
		o, field, count := f.newOperation(i), schema.Subscription.Fields.ForName("events"), len(f.events)
		if i%5 == 0 {
			field, count = schema.Subscription.Fields.ForName(pick(o, []string{"thoughtAdded", "worldLineSwitched"})), 2
		}
		compare(o.text(ast.Subscription, "{ alias: "+field.Name+after+o.selection(schema.Types[field.Type.Name()], place{levels: 3})+" }"), o.variables, count)
	}
}

// The reference loads more rows than the engine does, so it may refuse an operation that the engine answers.
func TestGeneratedQueriesMeetTheSameLimits(t *testing.T) {
	f := newFixture(t)
	const maxObjects, maxBytes = 25, 8000
	tight := func(config *server.Config) {
		config.Limits.ResponseObjects, config.Limits.ResponseBytes = maxObjects, maxBytes
	}
	limited, limitedReference := f.server.Replica(tight).User("ada"), f.server.Replica(tight, asReference).User("ada")
	isRefused := func(response apitest.Response) bool {
		return strings.HasPrefix(response.Get("errors.0.message").String(), "the response needs more than")
	}
	refusals, count := 0, 250**scale
	for i := range count {
		o := f.newOperation(i)
		query := o.text(ast.Query, o.selection(schema.Query, place{levels: 6}))
		about := fmt.Sprint(query, o.variables)
		whole, response := f.ada.Do(query, o.variables), limited.Do(query, o.variables)
		if isRefused(response) {
			refusals++
			// gqlgen has no hook for the errors of arguments, so only the engine counts those.
			require.True(t, whole.Code() != "" || isRefused(limitedReference.Do(query, o.variables)), about)
			require.False(t, response.Get("data").IsObject(), about)
			continue
		}
		require.Equal(t, answerOf(whole.Result), answerOf(response.Result), about)
		require.LessOrEqual(t, len(response.Get("data").Raw), 2*maxBytes, about)
	}
	assert.Greater(t, refusals, count/25)
}

func TestANullConditionIsBadInput(t *testing.T) {
	t.Parallel()
	ada := apitest.Start(t).User("ada")
	const query = `query($shown: Boolean = true) { viewer { id subject @include(if: $shown) } }`
	assert.Equal(t, "shown", ada.Fails("BAD_INPUT", query, V{"shown": nil}).Get("extensions.field").String())
	assert.Equal(t, "ada", ada.Must(query, nil).Get("subject").String())
}

package history_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestABadConversationDoesNotStopTheRest(t *testing.T) {
	s, ada := setup(t, func(c *server.Config) { c.Limits.MessageBytes, c.Limits.NodesPerConversation = 1000, 3 })
	db, err := pgx.Connect(t.Context(), s.Config.DatabaseURL)
	require.NoError(t, err)
	defer func() { _ = db.Close(t.Context()) }()
	_, err = db.Exec(t.Context(), `ALTER TABLE message_versions ADD CHECK (plain_text <> 'poison')`)
	require.NoError(t, err)

	wordy, newer := v2File("wordy", "a b"), v2File("newer", "a")
	objectAt(wordy, "nodes", "b", "versions")["v1"], newer["schema"] = version("assistant", strings.Repeat("x", 1001)), 3
	report := ada.mustImport(jsonText([]V{v2File("first", "a"), wordy, v2File("long", "a b c d"), newer, v2File("refused", "a poison"), v2File("last", "a")}), "2 0 0 4")

	assert.ElementsMatch(t, []string{"first", "last"}, ada.titles())
	assert.Equal(t, []string{"wordy", "long", "newer", "refused"}, strs(report.Get("problems.#.title")))
	for i, cause := range []string{`the message "b" has 1001 bytes; the limit is 1000`, "would have 4 nodes", "has schema 3", "the database refused it"} {
		assert.Contains(t, report.Get(fmt.Sprintf("entries.%d.error", i+1)).String(), cause)
		assert.Equal(t, "null", report.Get(fmt.Sprintf("entries.%d.conversation", i+1)).Raw)
	}

	grown := ada.mustImport(jsonText(v2File("first", "x y z")), "0 0 0 1")
	assert.Contains(t, grown.Get("entries.0.error").String(), "would have 4 nodes")
}

func TestOversizedTitlesTagsAndMetadataAreTrimmed(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) { c.Limits.MetadataBytes, c.Limits.Tags = 100, 2 })
	file := v2File(strings.Repeat("é", 5000), "a b")
	file["tags"], file["bulk"] = []string{"one", " ", "two", "three"}, strings.Repeat("x", 200)
	objectAt(file, "nodes", "b", "versions", "v1")["toolChainResult"] = strings.Repeat("y", 200)
	entry := ada.mustImport(jsonText(file), oneCreated).Get("entries.0")
	id := entry.Get("conversation.id").String()

	assert.Len(t, entry.Get("warnings").Array(), 4, entry.Raw)
	assert.JSONEq(t, jsonText(V{"title": strings.Repeat("é", 254) + "…", "tags": []string{"one", "two"}, "metadata": V{}}), ada.read(id, "title tags metadata").Raw)
	assert.Contains(t, ada.node(id, "b", "currentVersion { parts { ... on DataPart { data } } }").Raw, strings.Repeat("y", 200))
	ada.mustImport(jsonText(file), oneUnchanged)
}

func TestImportingNothingIsAnError(t *testing.T) {
	_, ada := setup(t)
	for _, file := range []string{"", "[]", `{"recipe": "soup"}`, "plain words", `{"thoughtline": "dataSource", "name": "Default", "isDefault": true}`} {
		assert.Equal(t, "BAD_INPUT", ada.upload(file).Code(), file)
	}
	whole := jsonText([]V{v2File("whole", "a"), v2File("cut", "a b c")})
	report := ada.mustImport(whole[:len(whole)-200], "1 0 0 1")
	assert.Contains(t, report.Get("entries.1.error").String(), "chats.json")
	assert.Equal(t, []string{"whole"}, ada.titles())
}

func TestADryRunStoresNothing(t *testing.T) {
	_, ada := setup(t)
	id := ada.importNew(jsonText(v2File("old", "a")))
	elsewhere := v2File("new", "a")
	elsewhere["thoughtline"] = V{"dataSource": "Warehouse"}
	report := ada.mustImport(jsonText([]V{v2File("old", "a b"), elsewhere, elsewhere}), "1 1 1 0", V{"dryRun": true})

	assert.Equal(t, "[null,null,null]", report.Get("entries.#.conversation").Raw)
	assert.Equal(t, []string{"old"}, ada.titles())
	assert.Equal(t, []string{"a"}, ada.worldLineTexts(id))
	assert.Len(t, ada.Must(`{ dataSources { id } }`, nil).Array(), 1)
}

func TestImportsKeepTheirDatesAndSendOneEventEach(t *testing.T) {
	_, ada := setup(t)
	ada.NewConversation(V{"title": "today"})
	cursor := ada.Cursor()
	earlier, later := v2File("earlier", "a b", "a c"), v2File("later", "a b")
	later["updated"] = someTime + 1
	objectAt(later, "nodes", "b", "versions", "v1")["thoughtline"] = V{"sessions": []V{{"id": "s", "thoughts": []V{{"content": "Hm."}}}}}
	ada.mustImport(jsonText([]V{later, earlier}), "2 0 0 0")
	assert.Equal(t, []string{"today", "later", "earlier"}, ada.titles())
	ada.mustImport(jsonText([]V{later, v2File("earlier", "a c d e")}), "0 1 1 0")
	ada.NewSession()

	events := ada.Subscribe(`subscription($after: Cursor) { events(after: $after) { __typename } }`, V{"after": cursor})
	for _, kind := range []string{"ConversationCreated", "ConversationCreated", "ConversationUpdated", "SessionCreated"} {
		assert.Equal(t, kind, events.Next().Get("__typename").String())
	}
}

func TestAnImportCallsNoModel(t *testing.T) {
	asked := &apitest.Log{}
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(asked, r.Body)
		w.WriteHeader(http.StatusBadRequest)
	}))
	t.Cleanup(model.Close)
	_, ada := setup(t, func(c *server.Config) { c.LLM.BaseURL, c.LLM.Models = model.URL+"/v1", []string{"m"} })
	untitled := v2File("c", "imported")
	delete(untitled, "title")
	ada.importNew(jsonText(untitled))

	ada.AppendMessage(ada.NewConversation(), "USER", "typed here")
	apitest.Eventually(t, "the model is asked for a title", func() bool { return strings.Contains(asked.String(), "typed here") })
	assert.NotContains(t, asked.String(), "imported")
}

func TestAnImportGoesToTheDataSourceAskedFor(t *testing.T) {
	s, ada := setup(t)
	source := ada.Must(`mutation { createDataSource(input: {name: "Old chats"}) { id } }`, nil).Get("id").String()
	file := jsonText(v2File("c", "a"))
	id := ada.mustImport(file, oneCreated, V{"dataSourceId": source}).Get("entries.0.conversation.id").String()
	assert.Equal(t, source, ada.read(id, "dataSource { id }").Get("dataSource.id").String())
	assert.Equal(t, "FORBIDDEN", user{s.User("bob")}.upload(file, V{"dataSourceId": source}).Code())
}

func TestImportsCountTowardsTheQuota(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) { c.StorageQuota = 8000 })
	file := v2File("c", "a b")
	objectAt(file, "nodes", "b", "versions", "v1")["thoughtline"] = V{"sessions": []V{{"id": "s", "thoughts": []V{{"content": strings.Repeat("x", 9000)}}}}}
	ada.importNew(jsonText(file))
	assert.Equal(t, "STORAGE_FULL", ada.upload(jsonText(file)).Code())
	ada.mustImport(jsonText(v2File("more", "a")), oneCreated, V{"dryRun": true})
}

func TestALongChainImportsOpensAndExports(t *testing.T) {
	_, ada := setup(t)
	const length = 2_500
	names := make([]string, length)
	for i := range names {
		names[i] = fmt.Sprint("n", i)
	}
	id := ada.importNew(jsonText(v2File("c", strings.Join(names, " "))))
	assert.Equal(t, names, strs(gjson.Get(ada.export(id, "V2"), "worldLine")))
	ada.AppendMessage(id, "USER", "more")
	assert.Equal(t, []string{names[length-1], "more"},
		strs(ada.read(id, "messages(last: 2) { nodes { currentVersion { content } } }").Get("messages.nodes.#.currentVersion.content")))
}

package history_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestAnUploadNeedsATokenThatMayWrite(t *testing.T) {
	s, _ := setup(t)
	file := jsonText(v2File("c", "a"))
	assert.Equal(t, http.StatusUnauthorized, user{s.WithToken("")}.upload(file).Status)
	assert.Equal(t, "FORBIDDEN", user{s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true}))}.upload(file).Code())
}

func TestAMalformedUploadIsRefused(t *testing.T) {
	_, ada := setup(t)
	file := jsonText(v2File("c", "a"))
	for name, parts := range map[string][]string{
		"no parts":       {},
		"file first":     {"0", file, "operations", operations(), "map", fileMap},
		"no file":        {"operations", operations(), "map", fileMap},
		"another name":   {"operations", operations(), "map", fileMap, "1", file},
		"map of a list":  {"operations", operations(), "map", `[]`, "0", file},
		"path to a text": {"operations", operations(), "map", `{"0": ["query"]}`, "0", file},
		"path too deep":  {"operations", operations(), "map", `{"0": ["variables.input.file.deeper"]}`, "0", file},
		"no variables":   {"operations", `{"query": "mutation { __typename }"}`, "map", `{"0": ["variables.file"]}`, "0", file},
		"a query":        {"operations", `{"query": "{ cursor }", "variables": {}}`, "map", `{"0": ["variables.file"]}`, "0", file},
	} {
		response, err := ada.sendParts(t.Context(), http.Header{}, parts...)
		require.NoError(t, err)
		assert.Equal(t, "BAD_INPUT", response.Code(), name)
	}
	assert.Contains(t, ada.Fails("BAD_INPUT", importMutation, input(V{"file": file})).Get("message").String(), "multipart")
}

func TestAFileMayBeATopLevelVariableAndProgressIsStreamed(t *testing.T) {
	_, ada := setup(t)
	request := jsonText(V{"query": `mutation($file: Upload!) { importConversations(input: {file: $file}) { created } }`, "variables": V{"file": nil}})
	parts := []string{"operations", request, "map", `{"f": ["variables.file"]}`, "f", jsonText(v2File("c", "a"))}
	response, err := ada.sendParts(t.Context(), http.Header{}, parts...)
	require.NoError(t, err)
	assert.JSONEq(t, `{"data": {"importConversations": {"created": 1}}}`, response.Raw)

	response, err = ada.sendParts(t.Context(), http.Header{"Accept": {"text/event-stream"}}, parts...)
	require.NoError(t, err)
	assert.Contains(t, response.Header.Get("Content-Type"), "text/event-stream")
}

func TestOnlyTheImportLimitAppliesToAnImport(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) {
		c.Limits.RequestBytes, c.Limits.ResponseObjects, c.Limits.ResponseBytes, c.Limits.ImportBytes = 2000, 20, 10_000, 100_000
	})
	var file []V
	for i := range 100 {
		file = append(file, v2File(fmt.Sprint(i), "a b"))
	}
	report := ada.mustImport(jsonText(file), "100 0 0 0")
	assert.Len(t, report.Get("entries.#.conversation.id").Array(), 100)

	response := ada.upload(strings.Repeat(" ", 100_001))
	assert.Equal(t, http.StatusRequestEntityTooLarge, response.Status)
	assert.EqualValues(t, 100_000, response.Get("errors.0.extensions.limit").Int())
}

func TestAnImportIsExemptFromTheOperationTimeLimit(t *testing.T) {
	const operationTime = 500 * time.Millisecond
	s, ada := setup(t, func(c *server.Config) { c.Limits.OperationTime = operationTime })
	db, err := pgx.Connect(t.Context(), s.Config.DatabaseURL)
	require.NoError(t, err)
	defer func() { _ = db.Close(t.Context()) }()
	_, err = db.Exec(t.Context(), fmt.Sprintf(`
		CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(%f); RETURN NULL; END';
		CREATE TRIGGER dawdle AFTER INSERT ON conversations EXECUTE FUNCTION dawdle()`, 2*operationTime.Seconds()))
	require.NoError(t, err)

	ada.Fails("UNAVAILABLE", apitest.CreateConversation, input())
	// On a loaded machine the work before or after the import can run out of time, so each try has a new conversation.
	tries := 0
	apitest.Eventually(t, "an import is answered", func() bool {
		tries++
		return ada.upload(jsonText(v2File(fmt.Sprint(tries), "a"))).Get("data.*.created").Int() == 1
	})
}

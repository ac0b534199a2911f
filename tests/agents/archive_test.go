package agents_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const readRuns = `{ sessions { nodes { name status jobId markdown conversation { title } version { content } parent { name } continues { name }
	children { nodes { name } } ` + branchFields + ` thoughts { branch confidence metadata } } } }`

func TestAnArchiveRestoresBranchesAndLinks(t *testing.T) {
	_, ada := setup(t)
	conversation := ada.NewConversation(V{"title": "chat"})
	_, version := ada.reply(conversation, V{"content": "the reply"})
	orchestrator := ada.NewSession(V{"name": "stands alone", "jobId": "job"})
	writer := ada.NewSession(V{"name": "attached", "parentId": orchestrator, "versionId": version})
	helper := ada.NewSession(V{"name": "only in the conversation", "parentId": writer})
	ada.NewSession(V{"name": "deepest", "parentId": helper})
	ada.think(helper, V{"content": "a"}, V{"content": "b", "confidence": 0}, V{"content": "c", "branch": "x", "branchFromThoughtNumber": 1, "confidence": 0.25},
		V{"content": "looks like an MCP call", "metadata": V{"branchId": "no", "thoughtNumber": 1}}, V{"content": "e", "branch": "y"})
	ada.Must(abandon, V{"id": helper})
	ada.NewSession(V{"name": "elsewhere", "continuesId": helper, "conversationId": ada.NewConversation(V{"title": "other"})})
	archive, want := ada.Fetch("/export").Body, ada.Data(readRuns, nil).Raw

	restored := apitest.Start(t).User("ada")
	assert.Equal(t, "[2,1,[]]", restored.Import(archive).Get("[created,sessionsCreated,problems]").Raw)
	assert.JSONEq(t, want, restored.Data(readRuns, nil).Raw)
	for _, account := range []*apitest.Client{restored, ada.Client} {
		start := account.Cursor()
		assert.Equal(t, "[2,1,[]]", account.Import(archive).Get("[unchanged,sessionsUnchanged,problems]").Raw)
		assert.Equal(t, start, account.Cursor())
	}
	agent{restored}.awaitHits(t, 1, `query: "looks like"`)

	alone := restored.Site.User("grace").Import([]byte(ada.read(conversation, "Conversation", "export").Get("export").String()))
	assert.Contains(t, alone.Get("problems.0.warnings.0").String(), "links between thinking sessions were skipped")
}

func TestAnImportKeepsWhatItCanOfImpossibleLinksAndBranches(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.SessionDepth = 1 })
	var file strings.Builder
	for _, fields := range []string{
		`"id":"a","parentId":"b"`, `"id":"b","parentId":"a"`, `"id":"self","parentId":"self","continuesId":"self"`,
		`"id":"too deep","parentId":"child"`, `"id":"child","parentId":"top","continuesId":"top"`,
		`"id":"top","thoughts":[{"content":"x"},{"content":"y","branch":"b","branchFromThoughtNumber":5,"confidence":7}]`,
	} {
		fmt.Fprintf(&file, `{"thoughtline":"thinkingSession","status":"ACTIVE",%s}`+"\n", fields)
	}
	report := ada.Import([]byte(file.String()))
	assert.EqualValues(t, 6, report.Get("sessionsCreated").Int())
	warnings := report.Get("problems.#.warnings").Raw
	for _, want := range []string{"cannot take that place: 6", "confidence", "main line's latest"} {
		assert.Contains(t, warnings, want)
	}
	assert.Len(t, ada.sessionIDs("topLevel: true"), 5)
	assert.Contains(t, ada.Data(readRuns, nil).Raw, `{"name":"b","from":{"thoughtNumber":1}`)
}

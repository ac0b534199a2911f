package history_test

import (
	"archive/zip"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func FuzzChatGPT(f *testing.F) {
	fuzzRead(f, chatGPTSample, list(`{"id":"e","title":"t"}`, smallChat("A")))
}
func FuzzClaude(f *testing.F)    { fuzzRead(f, claudeSample) }
func FuzzOpenWebUI(f *testing.F) { fuzzRead(f, list(openWebUISample)) }
func FuzzLibreChat(f *testing.F) { fuzzRead(f, libreChatSample) }
func FuzzOpenAI(f *testing.F)    { fuzzRead(f, list(openAISample...), strings.Join(openAISample, "\r\n")) }

func FuzzDeepSeek(f *testing.F) { fuzzRead(f, deepSeekSample) }
func FuzzAISDK(f *testing.F)    { fuzzRead(f, list(aiSDKSample...)) }

func FuzzContainers(f *testing.F) {
	inner := zipOf(f, zip.Store, "conversations.json", list(smallChat("A")))
	fuzzRead(f, inner, zipOf(f, zip.Store, "inner.zip", inner), zipOf(f, zip.Deflate, "inner.zip", inner),
		"\xff\xfe[\x00{\x00}\x00]\x00", `{"conversations":[`+smallChat("A")+`]}`, "{\"a\":\"b\n{}\nx", "")
}

// fuzzRead checks that any input gives an error or some entries, and that every conversation can be
// stored.
func fuzzRead(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	options := history.Options{Limits: history.Limits{UnpackedBytes: 1 << 20}}
	f.Fuzz(func(t *testing.T, file []byte) {
		entries, err := readWith(string(file), options)
		require.True(t, err != nil || len(entries) > 0, "reading nothing is no success")
		require.NotEqual(t, models.CodeInternal, models.CodeOf(err))
		again, _ := readWith(string(file), options)
		for i, entry := range entries {
			require.NotEqual(t, entry.Err == nil, entry.Conversation == nil)
			require.Equal(t, entry.Conversation, again[i].Conversation)
			if entry.Conversation != nil {
				requireValidTree(t, entry.Conversation)
			}
		}
	})
}

func requireValidTree(t *testing.T, c *tree.Conversation) {
	require.NotEmpty(t, c.SourceID)
	requireObject(t, c.Metadata)
	seen := map[string]*tree.Node{"": nil}
	for _, node := range c.Nodes {
		require.Contains(t, seen, node.Parent)
		require.NotContains(t, seen, node.SourceID)
		seen[node.SourceID] = node
		for _, version := range node.Versions {
			requireObject(t, version.Metadata)
			requireStorable(t, version.Parts)
		}
	}
	if len(c.Nodes) > 0 {
		require.NotNil(t, seen[c.ActiveLeaf])
		require.Empty(t, seen[c.ActiveLeaf].Children)
	}
}

func requireObject(t *testing.T, value models.JSON) {
	_, isObject := value.Fields()
	require.True(t, isObject, value)
}

func requireStorable(t *testing.T, parts models.Parts) {
	// The limits that an operator can change are the importer's to apply.
	check := models.Limits{NameChars: math.MaxInt, JSONDepth: 10_000}.Check()
	calls := map[models.Text]bool{}
	for _, part := range parts {
		require.True(t, utf8.ValidString(string(part.Text+part.Name+part.CallID+part.Type)))
		for _, value := range []*models.JSON{part.Meta, part.Input, part.Output, part.Data} {
			require.True(t, value == nil || json.Valid([]byte(*value)))
			check.JSON("part", value)
		}
		if part.Kind == models.PartToolCall {
			check.Key("callId", &part.CallID)
			check.Key("name", &part.Name)
			require.False(t, calls[part.CallID])
			calls[part.CallID] = true
		}
	}
	require.NoError(t, check.Err())
}

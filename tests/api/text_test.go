package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var awkwardTexts = []string{
	"a\x00b", `\u0000`, `\\u0000`, "\\\x00", `it's "quoted" '' \' \\`, `? ?0 ?id ?TableAlias \?`, `$1 $$ $a$ -- /* ;`, "{a,b}",
	"👩‍👩‍👧 שלום 思考 ภาษา e\u0301", "\uFDD0 \uFDD00 \uFDD01\x00", "\uFFFD \uFFFF \U0010FFFF \u2028", " \r\n\t\x01\x7f.", "<b>&amp;</b>", "null",
}

// decodeStrictly decodes a result with encoding/json, which is stricter than gjson.
func decodeStrictly(t *testing.T, result gjson.Result) any {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(result.Raw))
	decoder.UseNumber()
	var value any
	require.NoError(t, decoder.Decode(&value))
	return value
}

func TestTextComesBackExactly(t *testing.T) {
	_, ada := setup(t)
	for _, text := range awkwardTexts {
		object := V{text: []any{text}}
		source := ada.Must(createDataSource, input(V{"name": text, "metadata": object})).Get("id").String()
		c := ada.NewConversation(V{"dataSourceId": source, "externalId": text, "title": text, "systemPrompt": text, "tags": []string{text}})
		ada.Must(updateConversation, V{"id": c, "input": V{"metadata": object}})
		ada.Must(setBookmark, V{"id": ada.AppendMessage(c, "USER", text), "label": text})
		reply := appendMessage(ada, c, "ASSISTANT", V{"author": text, "parts": []V{
			{"text": V{"text": text, "metadata": object}},
			{"toolCall": V{"callId": text, "name": text, "input": object, "output": text, "error": text}},
		}})
		session := ada.NewSession(V{"versionId": reply.version, "name": text, "problemStatement": text, "agent": text, "jobId": text})
		live := ada.Subscribe(`subscription($job: String) { thoughtAdded(jobId: $job) { thought { content } } }`, V{"job": text})
		ada.Must(apitest.AddThought, input(V{"sessionId": session, "content": text, "metadata": object}))
		ada.Must(completeJob, V{"job": text, "answer": text})

		got := ada.Data(`query($text: String!) {
			conversations(tag: $text) { totalCount }
			conversationByExternalId(externalId: $text) { title systemPrompt tags metadata dataSource { name metadata }
				bookmarks { label node { currentVersion { content } } }
				leaf { currentVersion { author content parts { metadata } toolCalls { callId name input output error } } } }
			sessions(jobId: $text) { nodes { name problemStatement agent finalAnswer metadata thoughts { content metadata } } } }`, V{"text": text})
		assert.Equal(t, V{
			"conversations": V{"totalCount": json.Number("1")},
			"conversationByExternalId": V{
				"title": text, "systemPrompt": text, "tags": []any{text}, "metadata": object, "dataSource": V{"name": text, "metadata": object},
				"bookmarks": []any{V{"label": text, "node": V{"currentVersion": V{"content": text}}}},
				"leaf": V{"currentVersion": V{
					"author": text, "content": text, "parts": []any{V{"metadata": object}, V{"metadata": V{}}},
					"toolCalls": []any{V{"callId": text, "name": text, "input": object, "output": text, "error": text}},
				}},
			},
			"sessions": V{"nodes": []any{V{
				"name": text, "problemStatement": text, "agent": text, "finalAnswer": text, "metadata": V{"crew_job_id": text},
				"thoughts": []any{V{"content": text, "metadata": object}},
			}}},
		}, decodeStrictly(t, got), "%q", text)
		assert.Equal(t, text, decodeStrictly(t, live.Next().Get("thought.content")))
		assert.Equal(t, V{"abandon_reason": text}, decodeStrictly(t, ada.Must(abandonSession, V{"id": ada.NewSession(), "reason": text}).Get("metadata")))
	}
}

func TestNumbersKeepEveryDigit(t *testing.T) {
	_, ada := setup(t)
	const long, fine = "12345678901234567890", "-0.10000000000000000000001"
	want := V{"long": json.Number(long), "list": []any{json.Number(fine), []any{}, V{}, nil, true}}
	byVariable := ada.NewConversation(V{"metadata": want})
	byLiteral := ada.Must(`mutation { createConversation(input: {metadata: {long: `+long+`, list: [`+fine+`, [], {}, null, true]}}) { id } }`, nil).Get("id").String()
	byDefault := ada.Must(`mutation($m: JSON = {long: `+long+`, list: [`+fine+`, [], {}, null, true]}) { createConversation(input: {metadata: $m}) { id } }`, nil).Get("id").String()
	for _, id := range []string{byVariable, byLiteral, byDefault} {
		ada.Must(updateConversation, V{"id": id, "input": V{"metadata": V{"absent": nil}}})
		assert.Equal(t, want, decodeStrictly(t, readConversation(ada, id, "metadata").Get("metadata")))
	}
	huge := ada.NewConversation(V{"metadata": V{"n": json.Number("1e400")}})
	assert.Equal(t, "1e400", readConversation(ada, huge, "metadata").Get("metadata.n").Raw)
}

func TestHalfASurrogatePairBecomesTheReplacementCharacter(t *testing.T) {
	_, ada := setup(t)
	const escapes, want = `"\ud83d \ud83d\ude42"`, "\uFFFD 🙂"
	for _, body := range []string{
		`{"query":"mutation($s: String, $m: JSON) { createSession(input: {name: $s, metadata: $m}) { name metadata } }","variables":{"s":` + escapes + `,"m":{"k":` + escapes + `}}}`,
		`{"query":` + string(gjson.AppendJSONString(nil, `mutation { createSession(input: {name: `+escapes+`, metadata: {k: `+escapes+`}}) { name metadata } }`)) + `}`,
	} {
		response, err := ada.Post(t.Context(), []byte(body), nil)
		require.NoError(t, err)
		assert.Equal(t, V{"name": want, "metadata": V{"k": want}}, decodeStrictly(t, response.Get("data.createSession")), response.Raw)
	}
}

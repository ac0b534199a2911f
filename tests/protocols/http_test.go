package protocols_test

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestRoutesThatNeedNoToken(t *testing.T) {
	s, _ := setup(t)
	schema, err := os.ReadFile("../../schema.graphqls")
	require.NoError(t, err)
	for path, want := range map[string]string{"/healthz": "ok\n", "/readyz": "ok\n", "/schema.graphqls": string(schema)} {
		status, body := s.Get(path)
		require.Equal(t, http.StatusOK, status, path)
		require.Equal(t, want, body, path)
	}
	_, home := s.Get("/")
	require.Contains(t, home, "<title>Thoughtline")
	status, _ := s.Get("/nowhere")
	require.Equal(t, http.StatusNotFound, status)
}

func TestStatuses(t *testing.T) {
	s, ada := setup(t)
	for _, accept := range []string{"application/json", "text/event-stream"} {
		refused := post(t, s.WithToken(""), V{"query": viewer}, "Accept", accept)
		require.Equal(t, http.StatusUnauthorized, refused.Status)
		require.Equal(t, "Bearer", refused.Header.Get("WWW-Authenticate"))
		require.Equal(t, "UNAUTHENTICATED", refused.at("errors.0.extensions.code"))
	}
	put := request(t, ada, http.MethodPut, "/graphql", "")
	require.Equal(t, http.StatusMethodNotAllowed, put.Status)
	require.Equal(t, "GET, POST", put.Header.Get("Allow"))
	for _, contentType := range []string{"", "text/plain", "application/x-www-form-urlencoded", "application/json; charset=utf-16"} {
		require.Equal(t, http.StatusUnsupportedMediaType, post(t, ada, V{"query": viewer}, "Content-Type", contentType).Status, contentType)
	}
	require.Contains(t, post(t, ada, V{"query": thoughts}).at("errors.0.message"), "text/event-stream")

	ranked := post(t, ada, V{"query": viewer}, "Accept", "text/event-stream;q=0.1, application/json;q=0.9, application/graphql-response+json")
	require.Equal(t, "application/graphql-response+json; charset=utf-8", ranked.Header.Get("Content-Type"))
}

func TestGETNeverMutates(t *testing.T) {
	_, ada := setup(t)
	const mutation = `mutation Write { createSession(input: {}) { id } }`
	both := "query Read " + viewer + mutation
	post(t, ada, V{"query": both, "operationName": "Read", "extensions": persisted(both)}).text()
	for _, accept := range []string{"application/json", "application/graphql-response+json", "text/event-stream"} {
		for _, params := range []url.Values{
			{"query": {mutation}},
			{"query": {both}, "operationName": {"Write"}},
			{"extensions": {encode(t, persisted(both))}, "operationName": {"Write"}},
		} {
			refused := get(t, ada, params, "Accept", accept)
			require.Equal(t, http.StatusMethodNotAllowed, refused.Status)
			require.Equal(t, "POST", refused.Header.Get("Allow"))
		}
		require.Contains(t, get(t, ada, url.Values{"query": {both}, "operationName": {"Read"}}, "Accept", accept).text(), `"ada"`)
	}
	require.Zero(t, ada.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
}

func TestBadBodiesAreExplainedAndNeverEchoed(t *testing.T) {
	s, ada := setup(t)
	for body, cause := range map[string]string{
		``:                                  "empty",
		`hush`:                              "not valid JSON",
		"\xff\xfehush":                      "not valid JSON",
		`{"query": "hush`:                   "cut short",
		`{"query": "{cursor}"} hush`:        "more text",
		`"hush"`:                            "cannot be a JSON string",
		`[{"query": "hush"}]`:               "cannot be a JSON array",
		`null`:                              "no query",
		`{"hush": 1}`:                       "no query",
		`{"query": {"hush": 1}}`:            "query cannot be a JSON object",
		`{"query":"x","variables":"hush"}`:  "variables cannot be a JSON string",
		`{"query":"x","operationName":1}`:   "operationName cannot be a JSON number",
		`{"query":"x","extensions":[true]}`: "extensions cannot be a JSON array",
		strings.Repeat(`{"hush":`, 1000):    "levels deep",
	} {
		for _, accept := range []string{"application/json", "text/event-stream"} {
			refused := request(t, ada, http.MethodPost, "/graphql", body, "Accept", accept)
			text := refused.text()
			require.Equal(t, http.StatusBadRequest, refused.Status, text)
			require.Contains(t, gjson.Get(text, "errors.0.message").String(), cause)
			require.NotRegexp(t, `hush|json:|Go |struct|unmarshal|interface|EOF`, text)
		}
	}
	require.Contains(t, get(t, ada, url.Values{"query": {viewer}, "variables": {"hush"}}).at("errors.0.message"), "variables is not valid JSON")
	require.NotContains(t, s.Log.String(), "hush")
}

func persisted(query string) V {
	return V{"persistedQuery": V{"version": 1, "sha256Hash": fmt.Sprintf("%x", sha256.Sum256([]byte(query)))}}
}

func TestAutomaticPersistedQueries(t *testing.T) {
	_, ada := setup(t)
	hashOnly := V{"extensions": persisted(viewer)}
	unknown := gjson.Parse(post(t, ada, hashOnly).at("errors.0"))
	require.Equal(t, "PersistedQueryNotFound", unknown.Get("message").String())
	require.Equal(t, "PERSISTED_QUERY_NOT_FOUND", unknown.Get("extensions.code").String())

	for _, extensions := range []V{persisted(viewer), {"persistedQuery": 1}, {"persistedQuery": V{"version": 2}}, {"persistedQuery": V{"version": "x"}}} {
		text := post(t, ada, V{"query": `{ cursor }`, "extensions": extensions}).text()
		require.Equal(t, "BAD_INPUT", gjson.Get(text, "errors.0.extensions.code").String(), text)
	}

	require.Equal(t, "ada", post(t, ada, V{"query": viewer, "extensions": persisted(viewer)}).at("data.viewer.subject"))
	require.Equal(t, "ada", post(t, ada, hashOnly).at("data.viewer.subject"))
	require.Equal(t, "bob", get(t, ada.User("bob"), url.Values{"extensions": {encode(t, persisted(viewer))}}).at("data.viewer.subject"))
	p := connect(t, ada, apitest.CurrentProtocol)
	p.send(V{"type": "subscribe", "id": "1", "payload": hashOnly})
	require.Equal(t, "ada", p.expectData("1").Get("subject").String())
}

func TestResponsesAreCompressed(t *testing.T) {
	_, ada := setup(t)
	query := V{"query": `{ __schema { types { name description } } }`}
	plain, packed := post(t, ada, query), post(t, ada, query, "Accept-Encoding", "gzip")
	require.Empty(t, plain.Header.Get("Content-Encoding"))
	require.Equal(t, "gzip", packed.Header.Get("Content-Encoding"))
	require.Contains(t, packed.Header.Values("Vary"), "Accept-Encoding")
	reader, err := gzip.NewReader(packed.Body)
	require.NoError(t, err)
	unpacked, err := io.ReadAll(reader)
	require.NoError(t, err)
	require.Equal(t, plain.text(), string(unpacked))

	events := post(t, ada, V{"query": thoughts}, "Accept", "text/event-stream", "Accept-Encoding", "gzip")
	require.Empty(t, events.Header.Get("Content-Encoding"), "a compressor would hold events back")
}

func TestOrigins(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ setting, allowed, refused []string }{
		"by default": {
			allowed: []string{"http://localhost:5173", "http://127.0.0.1:3000", "http://[::1]:3000", "https://app.localhost"},
			refused: []string{"https://example.com", "http://localhost.example.com", "http://127.0.0.1.example.com", "null"},
		},
		"a list": {
			setting: []string{"https://app.example.com/", "https://*.example.org"},
			allowed: []string{"https://app.example.com", "https://preview.example.org"},
			refused: []string{"http://app.example.com", "https://app.example.com:8443", "https://notexample.org", "http://localhost:5173"},
		},
		"any": {setting: []string{"*"}, allowed: []string{"https://example.com"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, ada := setup(t, func(config *server.Config) { config.AllowedOrigins = test.setting })
			opens := func(origin string) bool {
				socket, err := s.Dial(t.Context(), apitest.CurrentProtocol, http.Header{"Origin": {origin}})
				if err != nil {
					require.ErrorContains(t, err, "403")
					return false
				}
				return socket.Close() == nil
			}
			check := func(origin string, allowed bool) {
				preflight := request(t, s.WithToken(""), http.MethodOptions, "/graphql", "", "Origin", origin,
					"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type")
				for _, r := range []httpResponse{preflight, post(t, ada, V{"query": viewer}, "Origin", origin)} {
					require.Equal(t, allowed, r.Header.Get("Access-Control-Allow-Origin") != "", origin)
					require.Empty(t, r.Header.Get("Access-Control-Allow-Credentials"))
				}
				require.Equal(t, allowed, opens(origin), origin)
			}
			for _, origin := range test.allowed {
				check(origin, true)
			}
			for _, origin := range test.refused {
				check(origin, false)
			}
			require.True(t, opens(s.URL), "the server's own pages")
		})
	}
}

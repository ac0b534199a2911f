package webapp_test

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/api/webapp"
)

var (
	script  = strings.Repeat("console.log('app');\n", 500)
	unbuilt = fstest.MapFS{}
	built   = fstest.MapFS{
		"index.html":          {Data: []byte(`<html><head><base href="/" /></head><body>the app</body></html>`)},
		"playground.html":     {Data: []byte(`<html><head></head><body>GraphiQL</body></html>`)},
		"icon.svg":            {Data: []byte(`<svg/>`)},
		"assets/index-1a2.js": {Data: []byte(script)},
	}
	appPaths = []string{"/", "/thinking", "/thinking?status=ACTIVE", "/thinking/7", "/conversations/7", "/conversations/a%2Fb", "/team", "/team/keys"}
)

func get(files fs.FS, path string, encodings ...string) *httptest.ResponseRecorder {
	mux := http.NewServeMux()
	webapp.Register(mux, files)
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header["Accept-Encoding"] = encodings
	response := httptest.NewRecorder()
	mux.ServeHTTP(response, request)
	return response
}

// behindProxy is where a browser takes a link from the page at path, when a proxy puts /prefix before it.
func behindProxy(t *testing.T, path, link string) string {
	t.Helper()
	address, err := url.Parse("/prefix" + path)
	require.NoError(t, err)
	target, err := address.Parse(link)
	require.NoError(t, err)
	return target.String()
}

func TestEveryAddressOfTheAppGivesItsPage(t *testing.T) {
	for text, files := range map[string]fs.FS{"the app</body>": built, "make run": unbuilt} {
		for _, path := range appPaths {
			page := get(files, path)
			require.Equal(t, http.StatusOK, page.Code, path)
			require.Contains(t, page.Body.String(), text)
			require.Equal(t, "no-cache", page.Header().Get("Cache-Control"))
			require.Contains(t, page.Header().Get("Content-Security-Policy"), "default-src 'none'")
			require.NotRegexp(t, `unsafe|\*|http`, page.Header().Get("Content-Security-Policy"))

			bases := regexp.MustCompile(`<base href="([^"]*)"`).FindAllStringSubmatch(page.Body.String(), -1)
			require.Len(t, bases, 1)
			require.Equal(t, "/prefix/", behindProxy(t, path, bases[0][1]), path)
		}
	}
}

func TestThePlaygroundIsGraphiQLOnlyWithTheApp(t *testing.T) {
	require.True(t, webapp.Built(built))
	page := get(built, "/playground")
	require.Contains(t, page.Body.String(), "GraphiQL")
	require.Contains(t, page.Header().Get("Content-Security-Policy"), "script-src 'self';")
	require.NotRegexp(t, `eval|\*|http`, page.Header().Get("Content-Security-Policy"))

	require.False(t, webapp.Built(unbuilt))
	require.Contains(t, get(unbuilt, "/playground").Body.String(), "playground/main.js")
}

func TestThePageWithoutTheAppLinksToWhatIsServed(t *testing.T) {
	links := regexp.MustCompile(`(?:href|src)="(\w[^"]*)"`).FindAllStringSubmatch(get(unbuilt, "/").Body.String(), -1)
	require.NotEmpty(t, links)
	for _, link := range links {
		require.Equal(t, http.StatusOK, get(unbuilt, "/"+link[1]).Code, link[1])
	}
}

func TestATrailingSlashRedirectsWithinThePrefix(t *testing.T) {
	for _, files := range []fs.FS{built, unbuilt} {
		for path, want := range map[string]string{"/playground/": "/prefix/playground", "/thinking/?job=7": "/prefix/thinking?job=7"} {
			require.Equal(t, want, behindProxy(t, path, get(files, path).Header().Get("Location")))
		}
	}
}

func TestHashedFilesAreCompressedAndCachedForEver(t *testing.T) {
	response := get(built, "/assets/index-1a2.js", "gzip, deflate, br, zstd")
	require.Equal(t, "text/javascript; charset=utf-8", response.Header().Get("Content-Type"))
	require.Contains(t, response.Header().Get("Cache-Control"), "immutable")
	require.Equal(t, "Accept-Encoding", response.Header().Get("Vary"))
	unpacked, err := gzip.NewReader(response.Body)
	require.NoError(t, err)
	text, err := io.ReadAll(unpacked)
	require.NoError(t, err)
	require.Equal(t, script, string(text))

	require.Equal(t, script, get(built, "/assets/index-1a2.js").Body.String(), "for a client that takes no gzip")
	icon := get(built, "/icon.svg")
	require.Equal(t, "image/svg+xml", icon.Header().Get("Content-Type"))
	require.Equal(t, "no-cache", icon.Header().Get("Cache-Control"))
}

func TestWhatIsMissingIsNeitherThePageNorCached(t *testing.T) {
	for _, files := range []fs.FS{built, unbuilt} {
		for _, path := range []string{"/assets/index-old.js", "/assets/", "/index.html", "/thinking/7/more", "/playground/missing.js", "/other"} {
			response := get(files, path)
			require.Equal(t, http.StatusNotFound, response.Code, path)
			require.Empty(t, response.Header().Get("Cache-Control"), path)
		}
	}
}

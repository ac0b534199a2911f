// Package docs_test holds the manual to the real server.
package docs_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var repository = os.DirFS("../..")

// pages gives the text of each page of the manual by its path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*/*.md", "examples/README.md"} {
		paths, err := fs.Glob(repository, pattern)
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			text, err := fs.ReadFile(repository, path)
			require.NoError(t, err)
			texts[path] = string(text)
		}
	}
	return texts
}

var (
	codeBlock = regexp.MustCompile("(?ms)^ *```(\\w*)[^\n]*\n(.*?)^ *```$")
	// quotedQuery matches a query in the JSON of a curl command, or in a script.
	quotedQuery = regexp.MustCompile(`\bquery"? ?[:=] ?("(?:[^"\\]|\\.)*")`)
)

type example struct{ place, query string }

func examplesIn(t *testing.T, path, text string) []example {
	t.Helper()
	var found []example
	for _, at := range codeBlock.FindAllStringSubmatchIndex(text, -1) {
		place := fmt.Sprintf("%s:%d", path, 1+strings.Count(text[:at[0]], "\n"))
		language, code := text[at[2]:at[3]], text[at[4]:at[5]]
		if language == "graphql" || language == "gql" {
			found = append(found, example{place, code})
			continue
		}
		for _, quoted := range quotedQuery.FindAllStringSubmatch(code, -1) {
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

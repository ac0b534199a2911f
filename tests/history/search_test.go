package history_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestWhatIsImportedCanBeFound(t *testing.T) {
	_, ada := setup(t)
	expectOneHit := func(words ...string) {
		for _, word := range words {
			apitest.Eventually(t, word+" is found once", func() bool {
				return ada.Must(`query($word: String!) { search(query: $word) { edges { cursor } } }`, V{"word": word}).Get("edges.#").Int() == 1
			})
		}
	}
	ada.importNew(jsonText(v2File("voyage", "harbour reef", "harbour lagoon")))
	expectOneHit("voyage", "harbour", "reef", "lagoon")

	grown := v2File("voyage", "harbour reef", "harbour lagoon island")
	objectAt(grown, "nodes", "island", "versions", "v1")["thoughtline"] = V{"sessions": []V{{"id": "s", "thoughts": []V{{"content": "treasure"}}}}}
	ada.mustImport(jsonText(grown), oneUpdated)
	expectOneHit("island", "treasure", "harbour")
}

func TestCanvasesAndPastedTextCanBeFound(t *testing.T) {
	for name, start := range map[string]func(*testing.T) user{
		"imported now":              func(t *testing.T) user { _, ada := setup(t); return ada },
		"imported by release 0.1.0": func(t *testing.T) user { _, ada := setupAfterUpgrade(t); return ada },
	} {
		t.Run(name, func(t *testing.T) {
			ada := start(t)
			for file, query := range map[string]string{"chatgpt-canvas.json": `"Notice the bellringers"`, "claude-pasted-text.json": "wheelbarrow"} {
				content, err := os.ReadFile("testdata/files/" + file)
				require.NoError(t, err)
				ada.upload(string(content))
				apitest.Eventually(t, query+" is found", func() bool {
					return ada.Must(`query($query: String!) { search(query: $query) { nodes { version { id } } } }`, V{"query": query}).Get("nodes.#.version.id|#").Int() == 1
				})
			}
		})
	}
}

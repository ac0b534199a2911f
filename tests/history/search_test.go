package history_test

import (
	"testing"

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

package api_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestALoadThatFailsManyFieldsIsLoggedOnce(t *testing.T) {
	s, ada := setup(t)
	for range 5 {
		ada.AddThought(ada.NewSession(), "one")
	}
	pgtest.Exec(t, s.Config.DatabaseURL, "ALTER TABLE thoughts RENAME thought_number TO renamed")

	response := ada.Do(`{ sessions { nodes { currentThought { id } } } }`, nil)
	assert.Equal(t, slices.Repeat([]string{"INTERNAL"}, 5), strs(response.Get("errors.#.extensions.code")))
	assert.Equal(t, 1, strings.Count(s.Log.String(), `"msg":"internal error","error":"load thoughts by number: SQLSTATE 42703`), s.Log.String())
}

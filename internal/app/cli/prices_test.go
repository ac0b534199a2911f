package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/thoughtline/thoughtline/internal/store/usage"
)

func pricesIn(t *testing.T, content string) (usage.Prices, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "prices.json")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return readPrices(path)
}

func TestPricesAreReadAsEditorsSaveThem(t *testing.T) {
	const text = "{\n  \"modèle\": {\"input\": 2, \"output\": 1e1, \"cachedInput\": 0.5}\n}\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, content := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		prices, err := pricesIn(t, content)
		require.NoError(t, err)
		assert.Equal(t, usage.Prices{"modèle": {Input: 2, CachedInput: 0.5, CacheWrite: 2, Output: 10}}, prices)
	}
}

func TestAFaultInThePricesIsNamed(t *testing.T) {
	for content, message := range map[string]string{
		"":                                       "one JSON object",
		`{"a": {"input": 1, "output": 2},}`:      "trailing commas",
		"{\"mod\xe8le\": {}}":                    "not in UTF-8",
		`{"a": 3}`:                               `"a" needs an object`,
		`{"a": {"input": 1}}`:                    "input and output",
		`{"a": {"input": "1,5", "output": 2}}`:   `"input" that is not a number`,
		`{"a": {"input": -1, "output": 2}}`:      `"input" that is not a number`,
		`{"a": {"input": 1, "cached_input": 2}}`: `unknown price "cached_input"`,
		`{"a": {"input": 1, "input": 2}}`:        `"input" twice`,
		`{"a": {"input": 1, "output": 2}, "a": {"input": 1, "output": 3}}`: "listed twice",
	} {
		_, err := pricesIn(t, content)
		assert.ErrorContains(t, err, message, content)
	}
}

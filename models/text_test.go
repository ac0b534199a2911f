package models_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/models"
)

func FuzzStoredTextComesBackExactly(f *testing.F) {
	for _, seed := range []string{"", "plain", "\x00", `\u0000`, "\\\x00", `\\u0000`, "\uFDD0", "\uFDD00", "\uFDD0\x001", `"\"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, original string) {
		if !utf8.ValidString(original) {
			original = strings.ToValidUTF8(original, "?")
		}
		stored, err := models.Text(original).Value()
		require.NoError(t, err)
		require.NotContains(t, stored, "\x00")
		var text models.Text
		require.NoError(t, text.Scan(stored))
		require.Equal(t, original, string(text))

		encoded, err := models.EncodeJSON(original)
		require.NoError(t, err)
		stored, err = encoded.Value()
		require.NoError(t, err)
		var asPostgresSeesIt string
		require.NoError(t, json.Unmarshal([]byte(stored.(string)), &asPostgresSeesIt))
		require.NotContains(t, asPostgresSeesIt, "\x00")
		var value models.JSON
		require.NoError(t, value.Scan(stored))
		require.Equal(t, encoded, value)
	})
}

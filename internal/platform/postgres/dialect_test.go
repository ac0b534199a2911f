package postgres

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun/dialect/pgdialect"
)

func TestAStringLiteralIsTheSameAsBunsOwn(t *testing.T) {
	original, random := pgdialect.New(), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"'", "''", `\`, `"`, "?", "$1", "--", "\n", "a", "é", "中", "😀", "\uFFFD", "\x00", "\xff", "\xe4\xb8"}
	for range 10_000 {
		var text strings.Builder
		for range random.IntN(6) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		want := original.AppendString([]byte("SELECT "), text.String())
		require.Equal(t, want, dialect{original}.AppendString([]byte("SELECT "), text.String()), "%q", text.String())
	}
}

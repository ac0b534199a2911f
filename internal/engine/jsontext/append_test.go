package jsontext

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
)

func TestAStringIsEscapedAsGqlgenEscapesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rare := []rune("\x00\x01\t\n\r\x1f !\"#[\\]\x7f\u0080¢Ü中\u2028😀")
	for range 20_000 {
		text := []rune(strings.Repeat("a", random.IntN(40)))
		for range min(len(text), random.IntN(4)) {
			text[random.IntN(len(text))] = rare[random.IntN(len(rare))]
		}
		var expected strings.Builder
		graphql.MarshalString(string(text)).MarshalGQL(&expected)
		require.Equal(t, expected.String(), string(AppendString(nil, string(text))))
	}
}

func TestIDsAndInstantsHaveTheirUsualForm(t *testing.T) {
	id := uuid.MustParse("0198c5a4-7b1e-7c3a-9f21-5d0e8a6b4c17")
	require.Equal(t, `["0198c5a4-7b1e-7c3a-9f21-5d0e8a6b4c17"`, string(AppendID([]byte("["), id)))
	for nanoseconds, fraction := range map[int]string{0: "000000", 1999: "000001", 120_000_000: "120000", 999_999_999: "999999"} {
		instant := time.Date(2026, 1, 2, 3, 4, 5, nanoseconds, time.FixedZone("", 3600))
		require.Equal(t, `"2026-01-02T02:04:05.`+fraction+`Z"`, string(AppendDateTime(nil, instant)))
	}
}

package models_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/models"
)

func TestExcerpt(t *testing.T) {
	const family = "👩‍👩‍👧"
	for text, want := range map[string]string{
		" \n\x00\t":                        "",
		"one\r\n\r\ntwo\x00three":          "one two three",
		strings.Repeat("x", 60):            strings.Repeat("x", 60),
		strings.Repeat("x", 61):            strings.Repeat("x", 59) + "…",
		strings.Repeat("思", 100):           strings.Repeat("思", 59) + "…",
		"a " + strings.Repeat("x", 100):    "a " + strings.Repeat("x", 57) + "…",
		strings.Repeat("seventy ", 20):     strings.Repeat("seventy ", 6) + "seventy…",
		strings.Repeat(family, 20):         strings.Repeat(family, 11) + "…",
		"e" + strings.Repeat("\u0301", 99): "…",
	} {
		assert.Equal(t, models.Text(want), models.Excerpt(models.Text(text)))
	}
}

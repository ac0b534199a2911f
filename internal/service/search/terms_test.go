package search

import (
	"testing"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

func TestTheStemmerIsSkippedOnlyWhereItChangesNothing(t *testing.T) {
	t.Parallel()
	const letters = "abcdefghijklmnopqrstuvwxyz"
	// With every pair of last letters, these starts give the endings of the stemmer's suffixes.
	starts := []string{"", "i", "t", "l", "a", "e", "ab", "en", "an", "iz", "at", "ati", "izati", "ation", "ali", "ful", "ous", "iv", "bili", "lo", "ic", "ici", "em", "eme", "me", "si", "ti"}
	for _, start := range starts {
		for i := range len(letters) * len(letters) {
			word := "overparam" + start + string(letters[i/len(letters)]) + string(letters[i%len(letters)])
			env := snowballstem.NewEnv(word)
			if english.Stem(env); stemOf(word) != env.Current() {
				t.Errorf("the stem of %s is %s, not %s", word, env.Current(), stemOf(word))
			}
		}
	}
}

package llm

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTagsAreFoundWhereverTheTextIsSplit(t *testing.T) {
	// Each answer maps to its reasoning and its text.
	cases := map[string][2]string{
		"<think>Hm.</think>\n\n56":         {"Hm.", "56"},
		"\n <think>a < b</think>绿茶":        {"a < b", "绿茶"},
		"<thought>Hm.</thought>56":         {"Hm.", "56"},
		"<think></think>\n\n56":            {"", "56"},
		"<think>Cut off </thi":             {"Cut off </thi", ""},
		"Hm.\n</think>\n\n56":              {"Hm.\n", "56"},
		"Hm. </think>\n56":                 {"Hm. ", "56"},
		"Hm.</think>56":                    {"Hm.", "56"},
		"</think>\n56":                     {"", "56"},
		"<think>Hm.</think>Use </think>\n": {"Hm.", "Use </think>\n"},
	}
	for _, plain := range []string{
		"  indented", "<thin", "<b>Bold</b> <", "[1] A source", "End it with `</think>`.", "The </think> tag ends it.",
		"Write <think>this</think>\nfirst.", "```\n</think>\n```",
	} {
		cases[plain] = [2]string{"", plain}
	}
	for answer, want := range cases {
		for size := 1; size <= len(answer); size++ {
			var reasoning, text string
			splitter := tagSplitter{
				closingTag:       promptedClosingTag,
				onText:           func(piece string) { text += piece },
				onReasoning:      func(piece string) { reasoning += piece },
				onLateClosingTag: func() { reasoning, text = reasoning+text, "" },
			}
			for at := 0; at < len(answer); at += size {
				splitter.write(answer[at:min(at+size, len(answer))])
			}
			splitter.flush()
			assert.Equal(t, want, [2]string{reasoning, text}, "%q in pieces of %d", answer, size)
		}
	}
}

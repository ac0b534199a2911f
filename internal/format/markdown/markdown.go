// Package markdown writes conversations' and sessions' text for people to read.
package markdown

import (
	"strings"

	"github.com/thoughtline/thoughtline/models"
)

// OneLine joins the text's lines, for a heading or a list.
func OneLine(text models.Text) string { return strings.Join(strings.Fields(string(text)), " ") }

// BlockQuote quotes each line of the text.
func BlockQuote(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

// Fenced returns a code block whose fence is longer than any run of backticks in the text.
func Fenced(language string, text models.Text) string {
	longest, run := 2, 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + language + "\n" + string(text) + "\n" + fence
}

var escaper = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "~", `\~`, " _", ` \_`)

// Literal is OneLine for a name, in which nothing is Markdown or HTML.
func Literal(name models.Text) string { return escaper.Replace(" " + OneLine(name))[1:] }

package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/tidwall/gjson"
)

// formatFlag chooses how a command prints a table.
type formatFlag struct {
	Format string `env:"-" default:"table" enum:"table,json,csv" help:"The output's format: table, json or csv."`
}

// A column has a heading, which is also its key in JSON, and the path of its value in a row.
type column struct{ heading, path string }

func (f formatFlag) print(out io.Writer, columns []column, rows []gjson.Result) error {
	switch f.Format {
	case "json":
		return printJSON(out, columns, rows)
	case "csv":
		return csv.NewWriter(out).WriteAll(cells(columns, rows, func(text string) string {
			if isTerminal(out) {
				text = quoteIfUnsafe(text)
			}
			return withoutFormula(text)
		}))
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, line := range cells(columns, rows, quoteIfUnsafe) {
		if _, err := fmt.Fprintln(aligned, strings.Join(line, "\t")); err != nil {
			return err
		}
	}
	return aligned.Flush()
}

// cells returns the headings and then the rows. Only strings go through escape, so numbers stay numbers.
func cells(columns []column, rows []gjson.Result, escape func(string) string) [][]string {
	lines := make([][]string, 1+len(rows))
	for _, c := range columns {
		lines[0] = append(lines[0], c.heading)
		for i, row := range rows {
			value := row.Get(c.path)
			if value.Type == gjson.String {
				value.Str = escape(value.Str)
			}
			lines[i+1] = append(lines[i+1], value.String())
		}
	}
	return lines
}

func printJSON(out io.Writer, columns []column, rows []gjson.Result) error {
	objects := make([]map[string]any, len(rows))
	for i, row := range rows {
		objects[i] = map[string]any{}
		for _, c := range columns {
			objects[i][c.heading] = row.Get(c.path).Value()
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(objects)
}

// quoteIfUnsafe shows as a Go string any text that could move a terminal's cursor, or be taken for another.
func quoteIfUnsafe(text string) string {
	if text != strings.TrimSpace(text) || strings.HasPrefix(text, `"`) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// formulaStart also finds a formula after a separator, because a spreadsheet may be set to split cells there.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)

// withoutFormula puts an apostrophe before whatever a spreadsheet would run as a formula.
func withoutFormula(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }

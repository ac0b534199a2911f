package sequential

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/thoughtline/thoughtline/models"
)

// maxExactNumber is the last whole number that every JSON reader holds exactly.
const maxExactNumber = 1<<53 - 1

// Arguments reads a tool's arguments as leniently as models send them. A key may be in snake_case, a number or a
// boolean may be a string, and null means absent. An absent argument reads as the zero value. Err returns the
// first problem.
type Arguments struct {
	fields map[string]models.JSON
	err    error
}

// ReadArguments takes a JSON object, or no text at all.
func ReadArguments(text []byte) *Arguments {
	text = bytes.TrimSpace(text)
	fields, isObject := models.JSON(text).Fields()
	args := &Arguments{fields: fields}
	if !isObject && len(text) > 0 && string(text) != "null" {
		args.Refuse("arguments", "must be one valid JSON object")
	}
	return args
}

// Err returns the first problem, as BAD_INPUT.
func (a *Arguments) Err() error { return a.err }

// Refuse records what is wrong with an argument, unless something failed earlier.
func (a *Arguments) Refuse(name, problem string) {
	if a.err == nil {
		a.err = models.BadInput(name, "%s %s", name, problem)
	}
}

// Require refuses the call unless it has all of these arguments.
func (a *Arguments) Require(names ...string) {
	for _, name := range names {
		if a.value(name) == "" {
			a.Refuse(name, "is missing; every call needs "+strings.Join(names, ", "))
		}
	}
}

// Text reads a string.
func (a *Arguments) Text(name string) models.Text {
	value := a.value(name)
	text, isText := value.AsText()
	if value != "" && !isText {
		a.Refuse(name, "must be a string")
	}
	return text
}

// Bool reads a boolean.
func (a *Arguments) Bool(name string) *bool {
	if a.value(name) == "" {
		return nil
	}
	word := strings.ToLower(a.unquoted(name))
	if word != "true" && word != "false" {
		a.Refuse(name, "must be true or false")
	}
	return new(word == "true")
}

// Number reads a whole number.
func (a *Arguments) Number(name string, least int) int {
	if a.value(name) == "" {
		return 0
	}
	number, err := strconv.ParseFloat(a.unquoted(name), 64)
	if err != nil || number != math.Trunc(number) || number < float64(least) || number > maxExactNumber {
		a.Refuse(name, "must be a whole number, such as 1 or 2, and at least "+strconv.Itoa(least))
		return 0
	}
	return int(number)
}

func (a *Arguments) unquoted(name string) string {
	if text, isText := a.value(name).AsText(); isText {
		return strings.TrimSpace(string(text))
	}
	return string(a.value(name))
}

func (a *Arguments) value(name string) models.JSON {
	for _, key := range []string{name, snakeCase(name)} {
		if value := a.fields[key]; value != "" && value != "null" {
			return value
		}
	}
	return ""
}

func snakeCase(name string) string {
	var snake strings.Builder
	for _, letter := range name {
		if unicode.IsUpper(letter) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
	}
	return snake.String()
}

package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

// exportShape describes a generated ChatGPT export.
type exportShape struct {
	name string
	// The file ends with the first conversation that takes its size past bytes.
	bytes, messagesEach int
}

type exportFile struct {
	path                           string
	bytes, conversations, messages int
}

// writeExport writes an export whose messages have about messageBytes of words, and the fields that
// real ones have.
func writeExport(path string, shape exportShape) (exportFile, error) {
	file, err := os.Create(path)
	if err != nil {
		return exportFile{}, fmt.Errorf("create the export file: %w", err)
	}
	out, written, prose := bufio.NewWriter(file), exportFile{path: path}, newProseGenerator()
	write := func(format string, args ...any) {
		n, _ := fmt.Fprintf(out, format, args...) // Flush reports a failure.
		written.bytes += n
	}
	for separator := "["; written.bytes < shape.bytes || written.conversations == 0; separator = "," {
		written.conversations++
		id := func(place int) string { return fmt.Sprintf("%08x-0000-4000-8000-%012x", written.conversations, place) }
		started := 1_700_000_000 + written.conversations
		write(`%s{"id":"%s-%d","title":"Conversation %[3]d","create_time":%d,"current_node":%q,"mapping":{%q:{"id":%[6]q,"message":null,"parent":null,"children":[%q]}`,
			separator, shape.name, written.conversations, started, id(shape.messagesEach), id(0), id(1))
		for place := 1; place <= shape.messagesEach; place++ {
			children := ""
			if place < shape.messagesEach {
				children = `"` + id(place+1) + `"`
			}
			write(`,%q:{"id":%[1]q,"parent":%q,"children":[%s],"message":{"id":%[1]q,"author":{"role":%[4]q,"name":null,"metadata":{}},`+
				`"create_time":%d.25,"update_time":null,"content":{"content_type":"text","parts":[%q]},"status":"finished_successfully",`+
				`"end_turn":true,"weight":1.0,"metadata":{"model_slug":"model"},"recipient":"all"}}`,
				id(place), id(place-1), children, []string{"assistant", "user"}[place%2], started+place, prose())
			written.messages++
		}
		write("}}")
	}
	write("]")
	return written, errors.Join(out.Flush(), file.Close())
}

// newProseGenerator returns a function that generates a message. Its words have the skewed
// frequencies of a real language, because the search index processes them during the import.
func newProseGenerator() func() string {
	const vocabulary, wordBytes = 20_000, 6
	words := hexTexts(vocabulary, wordBytes)
	ranks := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 2, vocabulary-1)
	return func() string {
		var prose strings.Builder
		for prose.Len() < messageBytes {
			prose.WriteString(words[ranks.Uint64()] + " ")
		}
		return prose.String()
	}
}

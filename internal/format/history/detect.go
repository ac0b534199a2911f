package history

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/history/foreign"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
)

// detected is what an entry turned out to be. It is the zero value for an entry of no known format.
type detected struct {
	name    string
	read    func(text string, fields tree.Fields) (*tree.Conversation, error)
	foreign *foreign.Format
}

func (r *reader) detect(fields tree.Fields) detected {
	for _, format := range r.Formats {
		if name := format.Detect(fields); name != "" {
			return detected{name: name, read: func(text string, _ tree.Fields) (*tree.Conversation, error) {
				return format.Read([]byte(text))
			}}
		}
	}
	for _, format := range foreign.Formats {
		if format.Detect(fields) {
			return detectedAs(format)
		}
	}
	return detected{}
}

func detectedAs(format *foreign.Format) detected {
	return detected{name: format.Name, foreign: format, read: func(_ string, fields tree.Fields) (*tree.Conversation, error) {
		return format.Read(fields), nil
	}}
}

func unknownFormat(fields tree.Fields) error {
	const shown = 6
	if len(fields) == 0 {
		return errors.New("unknown format: it is not an object with fields")
	}
	names := slices.Sorted(maps.Keys(fields))
	if len(names) > shown {
		names = append(names[:shown], "…")
	}
	return fmt.Errorf("unknown format: no chat program that Thoughtline knows writes an object with the fields %.200q", strings.Join(names, ", "))
}

// openings keeps apart the conversations of one file that have no ids and begin alike.
type openings map[uint64]uint32

// maxOpenings bounds the memory that this takes. Past it, such conversations become branches of one.
const maxOpenings = 1 << 19

func (o openings) distinguish(id string) string {
	hash := fnv.New64a()
	hash.Write([]byte(id))
	key := hash.Sum64()
	earlier := o[key]
	if earlier > 0 || len(o) < maxOpenings {
		o[key]++
	}
	if earlier == 0 {
		return id
	}
	return fmt.Sprintf("%s~%d", id, earlier+1)
}

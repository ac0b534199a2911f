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

// detectedFormat is the format of an entry, with the function that reads it. It is the zero value
// if the format is unknown.
type detectedFormat struct {
	name    string
	read    func(text string, fields tree.Fields) (*tree.Conversation, error)
	foreign *foreign.Format
}

// detect tries the formats in the options, which end with Thoughtline's own, and then those of
// other programs.
func (r *reader) detect(fields tree.Fields) detectedFormat {
	for _, format := range r.Formats {
		if name := format.Detect(fields); name != "" {
			return detectedFormat{name: name, read: func(text string, _ tree.Fields) (*tree.Conversation, error) {
				return format.Read([]byte(text))
			}}
		}
	}
	for _, format := range foreign.Formats {
		if format.Detect(fields) {
			return fromForeignFormat(format)
		}
	}
	return detectedFormat{}
}

func fromForeignFormat(format *foreign.Format) detectedFormat {
	return detectedFormat{name: format.Name, foreign: format, read: func(_ string, fields tree.Fields) (*tree.Conversation, error) {
		return format.Read(fields), nil
	}}
}

func unknownFormatError(fields tree.Fields) error {
	const maxNames = 6
	if len(fields) == 0 {
		return errors.New("unknown format: it is not an object with fields")
	}
	names := slices.Sorted(maps.Keys(fields))
	if len(names) > maxNames {
		names = append(names[:maxNames], "…")
	}
	return fmt.Errorf("unknown format: no chat program that Thoughtline knows writes an object with the fields %.200q", strings.Join(names, ", "))
}

// idCounts counts how often each generated conversation id has occurred in a file, by the id's
// hash. A conversation without an id gets one made from its first messages, so two that begin alike
// would otherwise be merged.
type idCounts map[uint64]uint32

// maxCountedIDs limits the memory of an idCounts. Beyond it, conversations that begin alike are
// imported as branches of one conversation.
const maxCountedIDs = 1 << 19

// number makes the conversation's generated ids unique in the file.
func (o idCounts) number(c *tree.Conversation) {
	if c.FormerID == c.SourceID {
		c.FormerID = ""
	}
	if c.HasGeneratedID {
		c.SourceID = o.unique(c.SourceID)
	}
	if c.FormerID != "" {
		c.FormerID = o.unique(c.FormerID)
	}
}

// unique returns id the first time it is seen, and then id~2, id~3 and so on.
func (o idCounts) unique(id string) string {
	hash := fnv.New64a()
	hash.Write([]byte(id))
	key := hash.Sum64()
	earlier := o[key]
	if earlier > 0 || len(o) < maxCountedIDs {
		o[key]++
	}
	if earlier == 0 {
		return id
	}
	return fmt.Sprintf("%s~%d", id, earlier+1)
}

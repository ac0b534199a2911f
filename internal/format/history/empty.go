package history

import (
	"errors"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
)

// A file that begins with more empty conversations than this is refused without reading on.
const (
	maxEmptyEntries = 10_000
	maxEmptyBytes   = 16 << 20
)

var errOnlyEmptyMessages = errors.New("all its messages would be empty")

// emptyStart holds back a file's entries from its first conversation of empty messages until one with
// content. Real exports have a few empty conversations, but a file with nothing else is in a shape
// that its reader does not understand, and nothing of it may be stored.
type emptyStart struct {
	entries    []Entry
	bytes      int
	hasContent bool
}

// pass takes the file's next entry, and returns those that are ready to be yielded.
func (e *emptyStart) pass(entry Entry) ([]Entry, error) {
	c := entry.Conversation
	// V2 is exempt, because Thoughtline must be able to import whatever it exports.
	isEmpty := c != nil && c.Format != native.FormatV2 && c.HasOnlyEmptyMessages()
	if isEmpty {
		c.Warnf("all its messages are empty")
	} else if entry.Raw != nil || c != nil && len(c.Nodes) > 0 {
		e.hasContent = true
	}
	e.entries, e.bytes = append(e.entries, entry), e.bytes+entry.size
	switch {
	case e.hasContent || !isEmpty && len(e.entries) == 1:
		ready := e.entries
		e.entries, e.bytes = nil, 0
		return ready, nil
	case len(e.entries) > maxEmptyEntries || e.bytes > maxEmptyBytes:
		return nil, errOnlyEmptyMessages
	default:
		return nil, nil
	}
}

// refusal explains why the file is refused, using its first conversation.
func (e *emptyStart) refusal() error {
	first := e.entries[0]
	cause := "they have no text where that format keeps it"
	if kinds := first.Conversation.UnknownKinds(); kinds != "" {
		cause = "that format does not have these fields of its messages: " + kinds
	}
	return fmt.Errorf("%w: it was recognised as %s, but %s", errOnlyEmptyMessages, first.Format, cause)
}

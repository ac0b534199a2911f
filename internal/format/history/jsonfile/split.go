// Package jsonfile splits a JSON or JSON Lines file into its top-level items, holding only one item
// in memory at a time. Start with [Split].
//
// The decoder of encoding/json cannot do this job. It cannot skip an item that is broken or too
// large, and it stops at 10,000 levels of nesting, which a chat stored as nested messages can
// exceed.
package jsonfile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
)

// Position is a place in the text. Columns count bytes of UTF-8.
type Position struct{ Line, Column int64 }

func (p Position) String() string { return fmt.Sprintf("line %d, column %d", p.Line, p.Column) }

// Item is an element of a top-level array, or any other top-level value.
type Item struct {
	// Text is valid JSON unless Err is set, in which case it may be only the start of the item.
	Text  string
	Start Position
	// Array numbers the file's arrays from 1, and is 0 for an item outside them.
	Array   int
	Warning string
	Err     error
	// IsBesideList marks what follows the list in an object that wraps the items. It is yielded only if
	// it holds a list or an object, and its Text is not valid JSON.
	IsBesideList bool
}

// ErrEmpty is the error for a file with nothing but white space.
var ErrEmpty = errors.New("the file is empty")

// ErrNotJSON is the error for a file that starts with neither an object nor an array.
var ErrNotJSON = errors.New("unknown format: the file is not JSON, JSON Lines or a zip archive")

// wrapperPrefix matches the start of an object that only wraps the list of conversations.
var wrapperPrefix = regexp.MustCompile(`^\{(?:\s*"[^"]*"\s*:\s*(?:"[^"\\]*"|[\w.+-]+)\s*,)*\s*"conversations"\s*:\s*\[`)

const (
	maxWrapperPrefixBytes = 1 << 10
	maxQuotedBytes        = 12
)

// Split yields the items of r. An item that is invalid or larger than maxBytes has its Err set, and
// reading continues. A yielded error ends the sequence, and comes with as much of the last item as
// was read.
func Split(r io.Reader, maxBytes int) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		s := splitter{scanner: newScanner(r, maxBytes), yield: yield}
		if err := s.readFile(); err != nil && !errors.Is(err, errStopped) {
			yield(s.unfinished, err)
		}
	}
}

var errStopped = errors.New("stopped by the caller")

type splitter struct {
	*scanner
	yield      func(Item, error) bool
	arrays     int
	unfinished Item
}

func (s *splitter) readFile() error {
	for first := true; ; first = false {
		next, err := s.peek()
		switch {
		case errors.Is(err, io.EOF) && first:
			return ErrEmpty
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case next == '[':
			s.skip(1)
			err = s.readArray()
		case next == '{':
			err = s.readObject()
		case first:
			head, _ := s.in.Peek(maxQuotedBytes)
			return fmt.Errorf("%w: it starts with %q, and not with { or [", ErrNotJSON, head)
		case next == ',':
			s.skip(1)
		default:
			err = s.skipStrayLine()
		}
		if err != nil {
			return err
		}
	}
}

// readObject reads a top-level object: either a wrapper around a list of items, or an item itself.
func (s *splitter) readObject() error {
	opening := s.wrapperPrefixLength()
	if opening == 0 {
		return s.readItem(0)
	}
	s.skip(opening)
	if err := s.readArray(); err != nil {
		return err
	}
	rest := value{depth: 1}
	if err := s.scan(&rest); err != nil || rest.maxDepthSeen == 0 {
		return err
	}
	return s.emit(Item{Text: rest.text.String(), IsBesideList: true})
}

func (s *splitter) wrapperPrefixLength() int {
	head, _ := s.in.Peek(maxWrapperPrefixBytes)
	return len(wrapperPrefix.Find(head))
}

// readArray reads the items after an opening bracket. It tolerates missing and extra commas,
// because they lose no data.
func (s *splitter) readArray() error {
	s.arrays++
	for {
		next, err := s.peek()
		switch {
		case err != nil:
			return s.readError(err)
		case next == ']':
			s.skip(1)
			return nil
		case next == ',':
			s.skip(1)
		case next == '}':
			return fmt.Errorf("invalid JSON at %s: found a closing brace where the list should continue", s.pos)
		default:
			if err := s.readItem(s.arrays); err != nil {
				return err
			}
		}
	}
}

func (s *splitter) readItem(array int) error {
	v := value{start: s.pos, mayBeLine: array == 0}
	err := s.scan(&v)
	if err != nil {
		s.unfinished = Item{Text: v.text.String(), Start: v.start, Array: array, Err: err}
		return err
	}
	item := v.item(s.maxBytes)
	item.Array = array
	return s.emit(item)
}

func (s *splitter) skipStrayLine() error {
	start := s.pos
	if err := s.skipLine(); err != nil {
		return err
	}
	return s.emit(Item{Start: start, Err: fmt.Errorf("invalid JSON at %s: text outside any object", start)})
}

func (s *splitter) emit(item Item) error {
	if !s.yield(item, nil) {
		return errStopped
	}
	return nil
}

// Package jsonfile splits JSON and JSON Lines into items, and holds one at a time.
//
// encoding/json's decoder cannot do this job: it cannot pass over an item that is
// broken or too large, and it stops at 10,000 levels, which a nested chat can pass.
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

// Item is an element of an array at the top of the file, or any other value there.
type Item struct {
	// Text is valid JSON, unless Err is set. Then it is only the item's start.
	Text  string
	Start Position
	// Array numbers the file's arrays from 1, and is 0 for an item outside them.
	Array   int
	Warning string
	Err     error
}

// ErrEmpty is the error for a file with nothing but white space.
var ErrEmpty = errors.New("the file is empty")

// ErrNotJSON is the error for a file that starts with neither an object nor an array.
var ErrNotJSON = errors.New("unknown format: the file is not JSON, JSON Lines or a zip archive")

// wrapper matches the start of an object that only holds the list of conversations.
var wrapper = regexp.MustCompile(`^\{(?:\s*"[^"]*"\s*:\s*(?:"[^"\\]*"|[\w.+-]+)\s*,)*\s*"conversations"\s*:\s*\[`)

const wrapperBytes = 1 << 10

// Split yields the items of r, each of at most maxBytes. An error beside an item
// ends the file, and that item holds what there was of the last one.
func Split(r io.Reader, maxBytes int) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		s := splitter{scanner: newScanner(r, maxBytes), yield: yield}
		if err := s.file(); err != nil && !errors.Is(err, errStopped) {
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

func (s *splitter) file() error {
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
			err = s.array()
		case next == '{':
			err = s.object()
		case first:
			return ErrNotJSON
		case next == ',':
			s.skip(1)
		default:
			err = s.strayLine()
		}
		if err != nil {
			return err
		}
	}
}

func (s *splitter) object() error {
	opening := s.wrapperOpening()
	if opening == 0 {
		return s.item(0)
	}
	s.skip(opening)
	if err := s.array(); err != nil {
		return err
	}
	return s.scan(&value{depth: 1})
}

func (s *splitter) wrapperOpening() int {
	head, _ := s.in.Peek(wrapperBytes)
	return len(wrapper.Find(head))
}

// array reads on from an opening bracket. A comma too many or too few loses nothing, so it passes.
func (s *splitter) array() error {
	s.arrays++
	for {
		next, err := s.peek()
		switch {
		case err != nil:
			return s.failure(err)
		case next == ']':
			s.skip(1)
			return nil
		case next == ',':
			s.skip(1)
		case next == '}':
			return fmt.Errorf("invalid JSON at %s: a closing brace where the list should go on", s.at)
		default:
			if err := s.item(s.arrays); err != nil {
				return err
			}
		}
	}
}

func (s *splitter) item(array int) error {
	v := value{start: s.at, mayBeLine: array == 0}
	err := s.scan(&v)
	if err != nil {
		s.unfinished = Item{Text: v.text.String(), Start: v.start, Array: array, Err: err}
		return err
	}
	item := v.item(s.maxBytes)
	item.Array = array
	return s.emit(item)
}

func (s *splitter) strayLine() error {
	start := s.at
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

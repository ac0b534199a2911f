package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// scanner reads through the text and tracks its position.
type scanner struct {
	in       *bufio.Reader
	pos      Position
	maxBytes int
	// isJSONLines is set once a whole top-level object has been found on a single line.
	isJSONLines bool
}

func newScanner(r io.Reader, maxBytes int) *scanner {
	return &scanner{in: asUTF8(&stickyReader{Reader: r}), pos: Position{Line: 1, Column: 1}, maxBytes: maxBytes}
}

// stickyReader returns its first error on every later read. A bufio.Reader reports an error only
// once.
type stickyReader struct {
	io.Reader
	err error
}

func (r *stickyReader) Read(p []byte) (n int, _ error) {
	if r.err == nil {
		n, r.err = r.Reader.Read(p)
	}
	return n, r.err
}

// after returns the position at the end of text, which starts at p.
func (p Position) after(text []byte) Position {
	last := bytes.LastIndexByte(text, '\n')
	if last < 0 {
		return Position{p.Line, p.Column + int64(len(text))}
	}
	return Position{p.Line + int64(bytes.Count(text, []byte{'\n'})), int64(len(text) - last)}
}

// buffered returns the buffered bytes, at least one, without consuming them.
func (s *scanner) buffered() ([]byte, error) {
	if _, err := s.in.Peek(1); err != nil {
		return nil, err
	}
	return s.in.Peek(s.in.Buffered())
}

// skip moves past bytes that have been peeked at.
func (s *scanner) skip(n int) {
	text, _ := s.in.Peek(n)
	s.pos = s.pos.after(text)
	_, _ = s.in.Discard(n)
}

const (
	byteOrderMark = "\uFEFF"
	// Some tools end a file with NUL or Ctrl-Z.
	padding = " \t\r\n\x00\x1a"
)

// peek skips padding and returns the next byte without consuming it. It also skips byte-order
// marks, which appear in the middle of concatenated files.
func (s *scanner) peek() (byte, error) {
	for {
		text, err := s.buffered()
		if err != nil {
			return 0, err
		}
		next := text[0]
		if blank := len(text) - len(bytes.TrimLeft(text, padding)); blank > 0 {
			s.skip(blank)
		} else if head, _ := s.in.Peek(len(byteOrderMark)); string(head) == byteOrderMark {
			_, _ = s.in.Discard(len(head))
		} else {
			return next, nil
		}
	}
}

func (s *scanner) skipLine() error {
	for {
		text, err := s.buffered()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if end := bytes.IndexByte(text, '\n'); end >= 0 {
			s.skip(end)
			return nil
		}
		s.skip(len(text))
	}
}

// scan consumes input until the end of v. It keeps at most maxBytes of the text.
func (s *scanner) scan(v *value) error {
	for !v.ended {
		text, err := s.buffered()
		if err != nil {
			return s.readError(err)
		}
		n := v.advance(text, s.isJSONLines)
		if v.size += int64(n); v.size <= int64(s.maxBytes) {
			v.text.Write(text[:n])
		}
		s.skip(n)
	}
	s.isJSONLines = s.isJSONLines || v.mayBeLine
	return nil
}

func (s *scanner) readError(err error) error {
	if errors.Is(err, io.EOF) {
		return fmt.Errorf("the file is cut short: it ends at %s, before its JSON is closed", s.pos)
	}
	return fmt.Errorf("cannot read past %s: %w", s.pos, err)
}

package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// scanner moves through the text and knows where it is.
type scanner struct {
	in       *bufio.Reader
	at       Position
	maxBytes int
	// inLines is set once a whole object has stood on one line: the file is JSON Lines.
	inLines bool
}

func newScanner(r io.Reader, maxBytes int) *scanner {
	return &scanner{in: asUTF8(&stickyReader{Reader: r}), at: Position{Line: 1, Column: 1}, maxBytes: maxBytes}
}

// stickyReader repeats its error, which a bufio.Reader hands out only once.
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

func (p Position) after(text []byte) Position {
	last := bytes.LastIndexByte(text, '\n')
	if last < 0 {
		return Position{p.Line, p.Column + int64(len(text))}
	}
	return Position{p.Line + int64(bytes.Count(text, []byte{'\n'})), int64(len(text) - last)}
}

// buffered gives at least one byte, without moving on.
func (s *scanner) buffered() ([]byte, error) {
	if _, err := s.in.Peek(1); err != nil {
		return nil, err
	}
	return s.in.Peek(s.in.Buffered())
}

// skip moves past bytes that have been peeked at.
func (s *scanner) skip(n int) {
	text, _ := s.in.Peek(n)
	s.at = s.at.after(text)
	_, _ = s.in.Discard(n)
}

const (
	byteOrderMark = "\uFEFF"
	// Some tools end a file with NUL or Ctrl-Z.
	padding = " \t\r\n\x00\x1a"
)

// peek gives the next byte that means something. Files that were joined have byte-order marks between them.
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

// scan reads to the end of v.
func (s *scanner) scan(v *value) error {
	for !v.ended {
		text, err := s.buffered()
		if err != nil {
			return s.failure(err)
		}
		n := v.advance(text, s.inLines)
		if v.size += int64(n); v.size <= int64(s.maxBytes) {
			v.text.Write(text[:n])
		}
		s.skip(n)
	}
	s.inLines = s.inLines || v.mayBeLine
	return nil
}

func (s *scanner) failure(err error) error {
	if errors.Is(err, io.EOF) {
		return fmt.Errorf("the file is cut short: it ends at %s, before its JSON is closed", s.at)
	}
	return fmt.Errorf("cannot read past %s: %w", s.at, err)
}

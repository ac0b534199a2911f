package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
)

// A line is one client's HTTP connection to a contender. It shares the cores with
// the servers, so it does without the goroutines of net/http's client.
type line struct {
	to      *contender
	conn    net.Conn
	replies *bufio.Reader
	request []byte
	answer  bytes.Buffer
	close   func()
}

func (c *contender) dial(ctx context.Context) (*line, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(c.URL, "http://"))
	if err != nil {
		return nil, err
	}
	ctx, hangUp := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return &line{to: c, conn: conn, replies: bufio.NewReaderSize(conn, 64<<10), close: hangUp}, nil
}

// post sends an operation on a row, as its owner. The answer is valid until the next call.
func (l *line) post(work operation, row int, content string) ([]byte, error) {
	if content != "" {
		content = `,"content":"` + content + `"` // Our texts need no escaping.
	}
	body := `{"query":` + strconv.Quote(work.query) + `,"variables":{"id":"` + rowID(row) + `"` + content + `}}`
	l.request = fmt.Appendf(l.request[:0], "POST /graphql HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n", len(body))
	if token := l.to.asOwnerOf(row).Token; token != "" {
		l.request = fmt.Appendf(l.request, "Authorization: Bearer %s\r\n", token)
	}
	l.request = append(append(l.request, "\r\n"...), body...)
	if _, err := l.conn.Write(l.request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(l.replies, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	l.answer.Reset()
	_, err = l.answer.ReadFrom(response.Body)
	return l.answer.Bytes(), err
}

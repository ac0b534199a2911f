package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
)

// rawConn is one client's HTTP connection to a compared server. The load generator shares the cores
// with the servers, so it avoids the cost of net/http's client and its goroutines.
type rawConn struct {
	server  *comparedServer
	conn    net.Conn
	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
	close   func()
}

func (c *comparedServer) dial(ctx context.Context, clientNumber int) (*rawConn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(c.siteFor(clientNumber).URL, "http://"))
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", c.name, err)
	}
	ctx, hangUp := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return &rawConn{server: c, conn: conn, reader: bufio.NewReaderSize(conn, 64<<10), close: hangUp}, nil
}

// post sends an operation on a row, as the row's owner. The returned body is valid until the next
// call.
func (c *rawConn) post(operation string, row int, variables string) ([]byte, error) {
	// The operations are on one line, and hold no strings, so they need no escaping.
	body := `{"operationName":"` + operation + `","query":"` + c.server.operations[operation] + `","variables":` + variables + `}`
	c.request = fmt.Appendf(c.request[:0], "POST /graphql HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n", len(body))
	if token := c.server.tokenFor(row); token != "" {
		c.request = fmt.Appendf(c.request, "Authorization: Bearer %s\r\n", token)
	}
	c.request = append(append(c.request, "\r\n"...), body...)
	if _, err := c.conn.Write(c.request); err != nil {
		return nil, fmt.Errorf("send a request: %w", err)
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return nil, fmt.Errorf("read a response: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	return c.body.Bytes(), err
}

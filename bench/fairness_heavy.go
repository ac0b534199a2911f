package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// This file sends the heavy user's calls. They share their bodies and drop their responses, so that the benchmark
// itself stays small.

// heavyCall makes the nth of a case's calls.
type heavyCall func(ctx context.Context, n int) error

type outcome int

const (
	callDone outcome = iota
	callRefused
	// callUnderWay is for a call that was running or waiting when the trial ended.
	callUnderWay
)

var errRefused = errors.New("the call was refused")

// heavyClient has small buffers, because the kernel would otherwise keep megabytes for each waiting request.
var heavyClient = &http.Client{Transport: &http.Transport{
	DisableCompression: true, DisableKeepAlives: true,
	DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
		conn, err := (&net.Dialer{}).DialContext(ctx, network, addr)
		if err != nil {
			return nil, err
		}
		return conn, conn.(*net.TCPConn).SetWriteBuffer(128 << 10)
	},
}}

func requestBody(query string, variables vars) []byte {
	body, _ := json.Marshal(vars{"query": query, "variables": variables}) // Strings and numbers always encode.
	return body
}

// repeating returns a call that always sends the same operation.
func (c client) repeating(query string, variables vars) heavyCall {
	body := requestBody(query, variables)
	return func(ctx context.Context, _ int) error { return c.send(ctx, "application/json", bytes.NewReader(body)) }
}

// once sends an operation, and drops its response.
func (c client) once(ctx context.Context, query string, variables vars) error {
	return c.repeating(query, variables)(ctx, 0)
}

func (c client) send(ctx context.Context, contentType string, body io.Reader) error {
	response, err := c.open(ctx, contentType, body)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	text := bufio.NewReader(response.Body)
	if start, _ := text.Peek(text.Size()); !bytes.HasPrefix(start, []byte(`{"data":`)) {
		code := gjson.GetBytes(start, "errors.0.extensions.code").String()
		if code == "STORAGE_FULL" || (code == "RATE_LIMITED" || code == "UNAVAILABLE") && response.Header.Get("Retry-After") != "" {
			return errRefused
		}
		return fmt.Errorf("a heavy call failed: %.500s", start)
	}
	_, err = io.Copy(io.Discard, text)
	return err
}

func (c client) open(ctx context.Context, contentType string, body io.Reader) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/graphql", body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Authorization", "Bearer "+c.Token)
	return heavyClient.Do(request)
}

// importForm returns the request that imports the file.
func importForm(file []byte) (contentType string, body []byte) {
	var text bytes.Buffer
	form := multipart.NewWriter(&text)
	// A buffer takes every write.
	_ = form.WriteField("operations", string(requestBody(
		`mutation($input: ImportConversationsInput!) { importConversations(input: $input) { created } }`, apitest.Input(vars{"file": nil}))))
	_ = form.WriteField("map", `{"0": ["variables.input.file"]}`)
	part, _ := form.CreateFormFile("0", "conversations.json")
	_, _ = part.Write(file)
	_ = form.Close()
	return form.FormDataContentType(), text.Bytes()
}

// stall is the rest of a body that never arrives.
type stall struct{ ctx context.Context }

func (s stall) Read([]byte) (int, error) {
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

// imageMessage returns a user's message with an inline image of that size.
func imageMessage(conversation string, size int) vars {
	image := vars{"mediaType": "image/png", "url": "data:image/png;base64," + strings.Repeat(hexText(0, size/4), 4)}
	return vars{"conversationId": conversation, "role": "USER", "message": vars{"parts": []vars{{"attachment": image}}}}
}

func textMessage(conversation, content string) vars {
	return vars{"conversationId": conversation, "role": "USER", "message": vars{"content": content}}
}

// conversationOf creates a conversation with that many of the message. It also returns the last node.
func (c client) conversationOf(ctx context.Context, count int, message func(conversation string) vars) (id, leaf string, err error) {
	id, err = c.create(ctx, apitest.CreateConversation, vars{"title": "Bench"})
	input := message(id)
	for n := 0; n < count && err == nil; n++ {
		leaf, err = c.create(ctx, apitest.AppendMessage, input)
	}
	return id, leaf, err
}

// newPromptNode creates a conversation of one short message, and returns that node.
func (c client) newPromptNode(ctx context.Context, content string) (string, error) {
	_, leaf, err := c.conversationOf(ctx, 1, func(id string) vars { return textMessage(id, content) })
	return leaf, err
}

// sessionsOfJobs creates that many sessions for each job. The jobs are named by their numbers.
func (c client) sessionsOfJobs(ctx context.Context, jobs, each int) error {
	return inParallel(ctx, jobs*each, func(i int) error {
		_, err := c.create(ctx, apitest.CreateSession, vars{"jobId": fmt.Sprint(i / each)})
		return err
	})
}

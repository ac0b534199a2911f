package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// V holds an operation's variables, or an input object.
type V = map[string]any

// T is the part of testing.T that a Client needs. A property test's T implements it too.
type T interface {
	require.TestingT
	Helper()
}

// Client sends operations as one user.
type Client struct {
	*Site
	Token string
	T     T
	// Header is sent with every request and handshake.
	Header http.Header
}

// WithT returns a copy of the client that reports failures to another test, such as a subtest.
func (c *Client) WithT(t T) *Client {
	return &Client{Site: c.Site, Token: c.Token, T: t, Header: c.Header}
}

// ActingFor returns a copy of the client that acts for the user with that subject.
func (c *Client) ActingFor(subject string) *Client {
	return &Client{Site: c.Site, Token: c.Token, T: c.T, Header: http.Header{"Thoughtline-User": {url.PathEscape(subject)}}}
}

// Response is an HTTP response. Read its body with gjson paths.
type Response struct {
	gjson.Result
	Status int
	Header http.Header
}

// Code returns the first error's code, or empty.
func (r Response) Code() string { return r.Get("errors.0.extensions.code").String() }

// Post sends a raw body to /graphql. It never fails the test, so any goroutine may call it.
func (c *Client) Post(ctx context.Context, body []byte, header http.Header) (Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/graphql", bytes.NewReader(body))
	if err != nil {
		return Response{}, fmt.Errorf("build the request: %w", err)
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	maps.Copy(request.Header, c.Header)
	maps.Copy(request.Header, header)
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Response{}, fmt.Errorf("send the request: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		err = fmt.Errorf("read the response: %w", err)
	}
	return Response{Result: gjson.ParseBytes(text), Status: response.StatusCode, Header: response.Header}, err
}

// Try sends an operation. It never fails the test, so any goroutine may call it.
func (c *Client) Try(ctx context.Context, query string, variables V) (Response, error) {
	body, err := json.Marshal(V{"query": query, "variables": variables})
	if err != nil {
		return Response{}, fmt.Errorf("encode the request: %w", err)
	}
	return c.Post(ctx, body, nil)
}

// Do sends an operation and returns the response, which may hold GraphQL errors. It fails the test
// only if there is no JSON response.
func (c *Client) Do(query string, variables V) Response {
	c.T.Helper()
	response, err := c.Try(context.Background(), query, variables)
	require.NoError(c.T, err)
	require.True(c.T, gjson.Valid(response.Raw), "the response is not JSON")
	return response
}

// Data sends an operation that must succeed, and returns its data.
func (c *Client) Data(query string, variables V) gjson.Result {
	c.T.Helper()
	response := c.Do(query, variables)
	require.Empty(c.T, response.Get("errors").Raw, "in %.300s", query)
	return response.Get("data")
}

// Must sends an operation that must succeed, and returns its only root field.
func (c *Client) Must(query string, variables V) gjson.Result {
	c.T.Helper()
	return c.Data(query, variables).Get("*")
}

// Fails sends an operation that must fail with the code, and returns the error.
func (c *Client) Fails(code, query string, variables V) gjson.Result {
	c.T.Helper()
	response := c.Do(query, variables)
	require.Equal(c.T, code, response.Code(), "in %.300s\ngot %.600s", query, response.Raw)
	return response.Get("errors.0")
}

// Strings returns the items of a JSON array as strings.
func Strings(list gjson.Result) []string {
	items := []string{}
	for _, item := range list.Array() {
		items = append(items, item.String())
	}
	return items
}

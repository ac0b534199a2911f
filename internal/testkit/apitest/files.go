package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// UploadFile is the mutation that Upload sends.
const UploadFile = `mutation($input: UploadFileInput!) { uploadFile(input: $input) { id filename mediaType size sha256 url createdAt } }`

// File is a file to send with a mutation.
type File struct {
	Name, MediaType string
	Content         []byte
}

// Form returns a multipart request in which the file is $input.file, beside those other fields.
func (f File) Form(mutation string, fields ...V) (contentType string, body []byte) {
	// Writes to a buffer cannot fail.
	var text bytes.Buffer
	form := multipart.NewWriter(&text)
	operations, _ := json.Marshal(V{"query": mutation, "variables": Input(append(fields, V{"file": nil})...)})
	_ = form.WriteField("operations", string(operations))
	_ = form.WriteField("map", `{"0": ["variables.input.file"]}`)
	header := textproto.MIMEHeader{"Content-Disposition": {mime.FormatMediaType("form-data", map[string]string{"name": "0", "filename": f.Name})}}
	if f.MediaType != "" {
		header.Set("Content-Type", f.MediaType)
	}
	part, _ := form.CreatePart(header)
	_, _ = part.Write(f.Content)
	_ = form.Close()
	return form.FormDataContentType(), text.Bytes()
}

// TryFile sends a mutation with a file. It never fails the test, so any goroutine may call it.
func (c *Client) TryFile(ctx context.Context, mutation string, file File, fields ...V) (Response, error) {
	contentType, body := file.Form(mutation, fields...)
	return c.Post(ctx, body, http.Header{"Content-Type": {contentType}})
}

// MustFile sends a mutation with a file, which must succeed, and returns its only root field.
func (c *Client) MustFile(mutation string, file File, fields ...V) gjson.Result {
	c.T.Helper()
	response, err := c.TryFile(context.Background(), mutation, file, fields...)
	require.NoError(c.T, err)
	require.Empty(c.T, response.Get("errors").Raw)
	return response.Get("data.*")
}

// Upload stores a file, and returns all its fields.
func (c *Client) Upload(file File, fields ...V) gjson.Result {
	c.T.Helper()
	return c.MustFile(UploadFile, file, fields...)
}

// Download is the answer to a GET request.
type Download struct {
	Status int
	Header http.Header
	Body   []byte
}

// Fetch sends a GET request with the client's token, if it has one. The headers are pairs of a name and a value.
func (c *Client) Fetch(path string, headers ...string) Download {
	c.T.Helper()
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, c.URL+path, nil)
	require.NoError(c.T, err)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	maps.Copy(request.Header, c.Header)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.HTTP.Do(request)
	require.NoError(c.T, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	require.NoError(c.T, err)
	return Download{response.StatusCode, response.Header, body}
}

// Import sends a file to importConversations, which must succeed, and returns the report.
func (c *Client) Import(content []byte, fields ...V) gjson.Result {
	c.T.Helper()
	return c.MustFile(`mutation($input: ImportConversationsInput!) { importConversations(input: $input) {
		created updated unchanged failed sessionsCreated sessionsUnchanged entries { conversation { id } } problems { error warnings } } }`,
		File{Name: "export", Content: content}, fields...)
}

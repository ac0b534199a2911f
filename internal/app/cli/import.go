package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/thoughtline/thoughtline/models"
)

type importCommand struct {
	accountFlags
	Files        []string `arg:"" name:"file" completes:":files" help:"Exports of ChatGPT, Claude, DeepSeek, Open WebUI, LibreChat or Thoughtline, V1 and V2 histories, or messages of OpenAI or the AI SDK."`
	DataSourceID string   `name:"data-source-id" placeholder:"ID" help:"Put new conversations in this data source."`
	DryRun       bool     `help:"Report what would happen, and store nothing."`
}

const importMutation = `mutation Import($input: ImportConversationsInput!) {
	importConversations(input: $input) {
		created updated unchanged failed warned dataSourcesCreated sessionsCreated sessionsUnchanged
		problems { title error warnings }
	}
}`

func (c *importCommand) Run(ctx context.Context, env *environment) error {
	var failedFiles, failedEntries int
	for _, path := range c.Files {
		imported, err := c.importFile(ctx, env, path)
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted; the conversations stored so far are complete, and importing again adds the rest")
		case err != nil && (len(c.Files) == 1 || errors.Is(err, errServerUnusable)):
			return err
		case err != nil:
			failedFiles++
			printError(env.stderr, messageWithPath(path, err))
			continue
		}
		failedEntries += imported.Failed
		if _, err := io.WriteString(env.stdout, c.formatReport(path, imported)); err != nil {
			return err
		}
	}
	switch {
	case failedFiles > 0:
		return fmt.Errorf("%d of %d files could not be imported", failedFiles, len(c.Files))
	case failedEntries > 0:
		return fmt.Errorf("%s could not be imported", pluralize(failedEntries, "entry", "entries"))
	default:
		return nil
	}
}

// messageWithPath returns the error's message, prefixed with the file's path unless it already
// names the file.
func messageWithPath(path string, err error) string {
	if strings.Contains(err.Error(), filepath.Base(path)) {
		return err.Error()
	}
	return path + ": " + err.Error()
}

func (c *importCommand) importFile(ctx context.Context, env *environment, path string) (*models.ImportReport, error) {
	file, size, err := openSource(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	progress := newProgress(env.stderr)
	defer progress.clear()
	progress.begin("Sending "+filepath.Base(path), size)

	before, after, contentType, err := c.multipartEnvelope(filepath.Base(path))
	if err != nil {
		return nil, fmt.Errorf("build the upload request: %w", err)
	}
	content := io.TeeReader(io.NewSectionReader(file, 0, size), progress)
	request, err := c.newRequest(ctx, env, http.MethodPost, "/graphql", io.MultiReader(bytes.NewReader(before), content, bytes.NewReader(after)))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errServerUnusable, err)
	}
	request.ContentLength = int64(len(before)+len(after)) + size
	request.Header.Set("Content-Type", contentType)
	// With this header, the server can refuse the request before the file is sent.
	request.Header.Set("Expect", "100-continue")
	response, err := send(request, "text/event-stream")
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	progress.begin("Importing "+filepath.Base(path), size)
	return readImportReport(response.Body, progress)
}

// multipartEnvelope returns the parts of the multipart body that go before and after the file's
// content. Knowing them in advance lets the file be streamed with a Content-Length.
func (c *importCommand) multipartEnvelope(name string) (before, after []byte, contentType string, err error) {
	input := map[string]any{"file": nil, "dryRun": c.DryRun}
	if c.DataSourceID != "" {
		input["dataSourceId"] = c.DataSourceID
	}
	operations, err := json.Marshal(map[string]any{"query": importMutation, "variables": map[string]any{"input": input}})
	var text bytes.Buffer
	form := multipart.NewWriter(&text)
	err = errors.Join(err, form.WriteField("operations", string(operations)), form.WriteField("map", `{"file":["variables.input.file"]}`))
	_, fileErr := form.CreateFormFile("file", printable(name))
	cut := text.Len()
	err = errors.Join(err, fileErr, form.Close())
	return text.Bytes()[:cut], text.Bytes()[cut:], form.FormDataContentType(), err
}

// readImportReport reads the event stream, updating the progress bar, until the result arrives.
func readImportReport(stream io.Reader, progress *progress) (*models.ImportReport, error) {
	for lines := bufio.NewReader(stream); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return nil, errors.New("the connection to the server was lost; the conversations stored so far are complete, and importing again adds the rest")
		}
		var done, total int64
		if _, err := fmt.Sscanf(line, ": progress %d/%d", &done, &total); err == nil {
			progress.set(done)
		}
		if data, found := strings.CutPrefix(line, "data: "); found {
			var answer struct {
				graphQLErrors
				Data struct{ ImportConversations models.ImportReport }
			}
			if err := json.Unmarshal([]byte(data), &answer); err != nil {
				return nil, fmt.Errorf("cannot read the server's report: %w", err)
			}
			return &answer.Data.ImportConversations, answer.err()
		}
	}
}

func (c *importCommand) formatReport(path string, r *models.ImportReport) string {
	// Every failure is shown, but only some warnings. A real export has so many that they would
	// hide the failures.
	const maxWarnedEntries = 10
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d created, %d updated, %d unchanged, %d failed", path, r.Created, r.Updated, r.Unchanged, r.Failed)
	if r.DataSourcesCreated > 0 {
		fmt.Fprintf(&text, "; %s created", pluralize(r.DataSourcesCreated, "data source", "data sources"))
	}
	if r.SessionsCreated+r.SessionsUnchanged > 0 {
		fmt.Fprintf(&text, "; %s created, %d unchanged", pluralize(r.SessionsCreated, "thinking session", "thinking sessions"), r.SessionsUnchanged)
	}
	if c.DryRun {
		text.WriteString(" (dry run: nothing was stored)")
	}
	text.WriteString("\n")
	var failed, warned int
	for _, entry := range r.Problems {
		if entry.Error != nil {
			failed++
			fmt.Fprintf(&text, "  failed   %q: %s\n", entry.Title, printable(*entry.Error))
		} else if warned < maxWarnedEntries {
			warned++
			for _, warning := range entry.Warnings {
				fmt.Fprintf(&text, "  warning  %q: %s\n", entry.Title, printable(warning))
			}
		}
	}
	if more := r.Failed - failed; more > 0 {
		fmt.Fprintf(&text, "  and %d more that failed\n", more)
	}
	if more := r.Warned - warned; more > 0 {
		fmt.Fprintf(&text, "  and %d more with warnings\n", more)
	}
	return text.String()
}

func pluralize(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, several)
}

// printable replaces control characters with spaces, so that text from a file cannot send escape
// sequences to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

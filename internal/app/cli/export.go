package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/dustin/go-humanize"
)

type exportCommand struct {
	accountFlags
	Output string `short:"o" placeholder:"FILE" completes:":files" help:"The file to write, which must not exist yet (default: standard output, or on a terminal thoughtline-DATE.zip)."`
}

func (c *exportCommand) Run(ctx context.Context, env *environment) error {
	path := c.Output
	if path == "" && isTerminal(env.stdout) {
		path = "thoughtline-" + time.Now().Format("2006-01-02-150405") + ".zip"
	}
	if path == "" || path == "-" {
		_, err := c.download(ctx, env, env.stdout)
		return err
	}
	// O_EXCL keeps an export that fails from destroying an earlier one.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("create the export file: %w", err)
	}
	size, err := c.download(ctx, env, file)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	_, err = fmt.Fprintf(env.stdout, "Wrote %s (%s).\n", path, humanize.Bytes(uint64(size)))
	return err
}

func (c *exportCommand) download(ctx context.Context, env *environment, out io.Writer) (int64, error) {
	request, err := c.newRequest(ctx, env, http.MethodGet, "/export", nil)
	if err != nil {
		return 0, err
	}
	response, err := send(request, "application/zip")
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	progress := newProgress(env.stderr)
	defer progress.clear()
	progress.begin("Exporting", -1)
	size, err := io.Copy(io.MultiWriter(out, progress), response.Body)
	if err != nil {
		return size, fmt.Errorf("the export was interrupted: %w", err)
	}
	return size, nil
}

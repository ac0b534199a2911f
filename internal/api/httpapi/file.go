package httpapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
)

// serveFile answers a signed address with its file, and supports ranges and conditional requests.
func (a *API) serveFile(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	call.observed.Type, call.observed.Name = "query", "file"
	grant, err := a.Files.Verify(ctx, r.PathValue("id"), r.URL.Query())
	if err == nil {
		ctx, err = a.admitHolder(ctx, grant)
	}
	defer fair.From(ctx).End()
	var file *models.File
	if err == nil {
		file, err = a.Files.File(ctx, access.From(ctx).Readable(), grant.File)
	}
	if err != nil {
		refuse(w, r, err, call.fail(ctx, err))
		return
	}
	ctx, release := a.Gate.WhileAllowed(ctx)
	defer release()
	setFileHeaders(w.Header(), file, time.Until(grant.Expires))
	content := &servedContent{ReadSeeker: a.Files.Open(ctx, file), control: http.NewResponseController(w)}
	// ServeContent reads several ranges in a goroutine that may outlive it, and a client may ask for thousands.
	if strings.Contains(r.Header.Get("Range"), ",") {
		r.Header.Del("Range")
	}
	http.ServeContent(w, r, "", file.CreatedAt, content)
	if content.err == nil || r.Context().Err() != nil {
		_ = call.end(ctx, nil)
		return
	}
	// The status has been sent, so breaking the connection is the only way to say that the file is incomplete.
	_ = call.fail(ctx, content.err)
	panic(http.ErrAbortHandler)
}

// admitHolder is admitCaller for the user to whom an address was given.
func (a *API) admitHolder(ctx context.Context, grant files.Grant) (context.Context, error) {
	caller, err := a.Gate.ForAddress(ctx, grant.Actor, grant.Owner)
	if err != nil {
		return ctx, err
	}
	ctx, work := a.Shares.Begin(access.WithCaller(ctx, caller), caller.Scope)
	if err := a.admitWork(ctx); err != nil {
		return ctx, err
	}
	return ctx, work.Reserve(ctx, files.TransferMemory)
}

// A browser may show these types, which hold no script. Any other file is a download.
var shownTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "text/plain"}

func setFileHeaders(header http.Header, file *models.File, lifetime time.Duration) {
	base, disposition := files.BaseType(file.MediaType), "attachment"
	family, _, _ := strings.Cut(base, "/")
	if slices.Contains(shownTypes, base) || (family == "audio" || family == "video") && !strings.HasSuffix(base, "xml") {
		disposition = "inline"
	}
	_, params, _ := mime.ParseMediaType(string(file.MediaType))
	if family == "text" && params["charset"] == "" {
		params["charset"] = "utf-8"
	}
	// A page of this origin could load these types as its own code, whatever the disposition.
	if strings.Contains(base, "script") || slices.Contains([]string{"text/html", "application/xhtml+xml", "text/css", "application/wasm"}, base) {
		base, params = "application/octet-stream", nil
	}
	header.Set("Content-Type", mime.FormatMediaType(base, params))
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": string(file.Filename)}))
	header.Set("Content-Security-Policy", "sandbox; default-src 'none'; media-src 'self'")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("ETag", `"`+file.SHA256+`"`)
	header.Set("Cache-Control", fmt.Sprintf("private, max-age=%d, immutable", int(lifetime.Seconds())))
}

// servedContent keeps the error that ServeContent drops. It renews the write deadline, so that a download may take
// any time as long as the client keeps reading.
type servedContent struct {
	io.ReadSeeker
	control *http.ResponseController
	err     error
}

func (c *servedContent) Read(p []byte) (int, error) {
	n, err := c.ReadSeeker.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		c.err = err
	}
	_ = c.control.SetWriteDeadline(time.Now().Add(transferTimeout))
	return n, err
}

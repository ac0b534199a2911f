package httpapi

import (
	"net/http"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
)

// serveExport streams the caller's whole account as an archive.
func (a *API) serveExport(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	call.observed.Type, call.observed.Name = "query", "export"
	out := &download{w: w}
	ctx, err := a.admitCaller(ctx, r)
	if err == nil {
		err = a.History.ExportAccount(ctx, tokens.UserID(ctx), out)
	}
	if err == nil {
		_ = call.end(ctx, nil)
		return
	}
	errs := call.fail(ctx, err)
	if out.started {
		// The status has been sent. A broken connection is the one way left to say that the archive is not whole.
		panic(http.ErrAbortHandler)
	}
	refuse(w, r, err, errs)
}

// download sends its headers with its first bytes, and may take any time as long as the client keeps reading.
type download struct {
	w       http.ResponseWriter
	started bool
}

func (d *download) Write(p []byte) (int, error) {
	if !d.started {
		d.started = true
		d.w.Header().Set("Content-Type", "application/zip")
		d.w.Header().Set("Content-Disposition", `attachment; filename="thoughtline-export.zip"`)
		d.w.Header().Set("Cache-Control", "no-store")
	}
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(transferTime))
	return d.w.Write(p)
}

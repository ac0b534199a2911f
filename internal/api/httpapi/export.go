package httpapi

import (
	"net/http"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// serveExport streams the caller's whole account as an archive.
func (a *API) serveExport(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	call.observed.Type, call.observed.Name = "query", "export"
	out := &download{w: w}
	ctx, err := a.admitCaller(ctx, r)
	defer fair.From(ctx).End()
	if err == nil {
		allowed, release := a.Gate.WhileAllowed(ctx)
		defer release()
		err = a.History.ExportAccount(allowed, access.From(ctx), out)
	}
	if err == nil {
		_ = call.end(ctx, nil)
		return
	}
	errs := call.fail(ctx, err)
	if out.started {
		// The status has been sent, so breaking the connection is the only way to say that the archive is incomplete.
		panic(http.ErrAbortHandler)
	}
	refuse(w, r, err, errs)
}

// download writes an archive as the response. It sends the headers with the first bytes, and may take any time
// as long as the client keeps reading.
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
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(transferTimeout))
	n, err := d.w.Write(p)
	if err != nil {
		// The client has gone or has stopped reading, which is not a fault of the server.
		return n, models.Errorf(models.CodeUnavailable, "the download was interrupted")
	}
	return n, nil
}

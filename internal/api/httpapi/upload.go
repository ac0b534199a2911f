package httpapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/models"
)

const progressInterval = 250 * time.Millisecond

func bringsFile(r *http.Request) bool {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return r.Method == http.MethodPost && mediaType == "multipart/form-data"
}

// upload is a request by the GraphQL multipart request convention.
type upload struct {
	params *graphql.RawParams
	spool  *os.File
	size   int64
	done   atomic.Int64
}

// serveUpload answers a mutation that brings a file. An event stream gets the progress as comments, which also keep proxies waiting.
func (a *API) serveUpload(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	u := &upload{}
	defer u.close()
	ctx, err := a.admitCaller(ctx, r)
	if err == nil {
		err = a.readUpload(ctx, w, r, u)
	}
	if err != nil {
		refuse(w, r, err, call.fail(ctx, err))
		return
	}
	errs := call.prepare(ctx, u.params)
	if errs == nil && call.Type() != ast.Mutation {
		errs = call.fail(ctx, models.BadInput("query", "only a mutation takes a file"))
	}
	out := &eventStream{w: w, control: http.NewResponseController(w), patience: transferTime}
	switch {
	case errs != nil && wantsEventStream(r):
		out.finish(result{errors: errs})
	case errs != nil && responseType(r) == mediaGraphQL:
		respond(w, r, http.StatusBadRequest, result{errors: errs})
	case errs != nil:
		respond(w, r, http.StatusOK, result{errors: errs})
	case wantsEventStream(r):
		stop := u.reportProgress(ctx, out)
		answer := call.execute(ctx)
		stop()
		out.finish(answer)
	default:
		respond(w, r, http.StatusOK, call.execute(ctx))
	}
}

func (u *upload) close() {
	if u.spool != nil {
		_ = u.spool.Close()
	}
}

func (u *upload) reportProgress(ctx context.Context, out *eventStream) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for out.write(pieces{fmt.Appendf(nil, ": progress %d/%d\n\n", u.done.Load(), u.size)}) == nil && postgres.Sleep(ctx, progressInterval) {
			continue
		}
	})
	return func() {
		cancel()
		reporter.Wait()
	}
}

// readUpload reads the parts `operations` and `map`, and spools the one file that follows them.
func (a *API) readUpload(ctx context.Context, w http.ResponseWriter, r *http.Request, u *upload) error {
	if tokens.Caller(ctx).ReadOnly {
		return models.Errorf(models.CodeForbidden, "the token is read-only")
	}
	whole := int64(a.Limits.ImportBytes) + int64(a.Limits.RequestBytes)
	if r.ContentLength > whole {
		return a.errFileTooLarge()
	}
	control := http.NewResponseController(w)
	body := &patientReader{Reader: io.LimitReader(r.Body, whole), control: control}
	_, header, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	parts := multipart.NewReader(body, header["boundary"])

	text, err := a.readField(parts, "operations")
	if err != nil {
		return err
	}
	if u.params, err = a.decodeParams(text); err != nil {
		return err
	}
	if text, err = a.readField(parts, "map"); err != nil {
		return err
	}
	var paths map[string][]string
	if err := a.decodeJSON("map", text, &paths); err != nil {
		return err
	}
	file, err := parts.NextPart()
	if err != nil || len(paths) != 1 || len(paths[file.FormName()]) != 1 {
		return models.BadInput("map", "a request takes one file, which follows `map` and is mapped to one variable")
	}
	put := slot(map[string]any{"variables": u.params.Variables}, paths[file.FormName()][0])
	if put == nil {
		return models.BadInput("map", "the file's path must lead to a null among the variables, as variables.file does")
	}
	if err := a.spool(u, file); err != nil {
		return err
	}
	put(models.Upload{
		Content: u.spool, Size: u.size, Name: strings.ToValidUTF8(file.FileName(), "\uFFFD"),
		Progress: func(done, _ int64) { u.done.Store(done) },
	})
	// Only once the body has been read to its end does the server notice a client that goes away.
	if _, err := io.Copy(io.Discard, body); err != nil {
		return errUploadCut
	}
	_ = control.SetReadDeadline(time.Time{})
	return nil
}

var errUploadCut = models.BadInput("body", "the request's body was cut short")

func (a *API) errFileTooLarge() error {
	limit := a.Limits.ImportBytes
	return statusError{models.LimitExceeded(limit, "the file has more than %d bytes", limit), http.StatusRequestEntityTooLarge}
}

func (a *API) readField(parts *multipart.Reader, name string) ([]byte, error) {
	part, err := parts.NextPart()
	if err != nil || part.FormName() != name {
		return nil, models.BadInput(name, "a multipart request has the parts `operations`, `map` and the file, in that order")
	}
	limit := a.Limits.RequestBytes
	text, err := io.ReadAll(io.LimitReader(part, int64(limit)+1))
	switch {
	case len(text) > limit:
		return nil, statusError{models.LimitExceeded(limit, "the request has more than %d bytes", limit), http.StatusRequestEntityTooLarge}
	case err != nil:
		return nil, errUploadCut
	default:
		return text, nil
	}
}

func (a *API) spool(u *upload, file io.Reader) (err error) {
	if u.spool, err = transfer.Spool(); err != nil {
		return err
	}
	u.size, err = io.Copy(u.spool, io.LimitReader(file, int64(a.Limits.ImportBytes)+1))
	_, ofDisk := errors.AsType[*os.PathError](err)
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return models.Errorf(models.CodeStorageFull, "the server's temporary directory has no room for the file")
	case ofDisk:
		return err
	case err != nil:
		return errUploadCut
	case u.size > int64(a.Limits.ImportBytes):
		return a.errFileTooLarge()
	default:
		return nil
	}
}

// slot gives the way to fill the null at a dotted path, and nil where there is none.
func slot(value any, path string) (put func(any)) {
	for step := range strings.SplitSeq(path, ".") {
		switch holder := value.(type) {
		case map[string]any:
			if holder == nil {
				return nil
			}
			value, put = holder[step], func(file any) { holder[step] = file }
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(holder) {
				return nil
			}
			value, put = holder[i], func(file any) { holder[i] = file }
		default:
			return nil
		}
	}
	if value != nil || !strings.HasPrefix(path, "variables.") {
		return nil
	}
	return put
}

// patientReader lets a body take any time, as long as it keeps coming.
type patientReader struct {
	io.Reader
	control *http.ResponseController
}

func (r *patientReader) Read(p []byte) (int, error) {
	_ = r.control.SetReadDeadline(time.Now().Add(transferTime))
	return r.Reader.Read(p)
}

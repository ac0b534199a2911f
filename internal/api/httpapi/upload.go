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

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/models"
)

const progressInterval = 250 * time.Millisecond

// formEscapes undoes what browsers and curl do to a file's name, as the HTML standard tells them to.
var formEscapes = strings.NewReplacer("%22", `"`, "%0D", "\r", "%0A", "\n")

func isUpload(r *http.Request) bool {
	mediaType, _ := parseMediaType(r.Header.Get("Content-Type"))
	return r.Method == http.MethodPost && mediaType == "multipart/form-data"
}

// upload is a request that follows the GraphQL multipart request convention.
type upload struct {
	params *engine.Request
	// body is the rest of the request, which begins with the part that holds the file.
	body io.Reader
	part *multipart.Part
	// file is among the variables from the start, and gets its content once the operation is known to be valid.
	file     models.Upload
	tempFile *transfer.Spool
	done     atomic.Int64
}

// serveUpload answers a mutation that comes with a file. If the client accepts an event stream, it gets the
// progress as comments, which also keep proxies from timing out.
func (a *API) serveUpload(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	u := &upload{}
	defer u.close()
	ctx, err := a.admitCaller(ctx, r)
	defer fair.From(ctx).End()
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
	if errs == nil {
		if err = a.readFile(ctx, w, r, u, a.fileLimit(call)); err == nil {
			// The file may have taken hours to arrive.
			err = access.CallerFrom(ctx).Recheck(ctx)
		}
		if err != nil {
			refuse(w, r, err, call.fail(ctx, err))
			return
		}
	}
	ctx, release := a.Gate.WhileAllowed(ctx)
	defer release()
	out := &eventStream{w: w, control: http.NewResponseController(w), writeTimeout: transferTimeout}
	switch {
	case errs != nil && wantsEventStream(r):
		out.finish(result{errors: errs})
	case errs != nil && responseType(r) == mediaGraphQL:
		respond(w, r, http.StatusBadRequest, result{errors: errs})
	case errs != nil:
		respond(w, r, http.StatusOK, result{errors: errs})
	case wantsEventStream(r):
		stop := u.reportProgress(ctx, out)
		response := call.execute(ctx)
		stop()
		out.finish(response)
	default:
		respond(w, r, http.StatusOK, call.execute(ctx))
	}
}

func (u *upload) close() {
	if u.tempFile != nil {
		_ = u.tempFile.Close()
	}
}

func (u *upload) reportProgress(ctx context.Context, out *eventStream) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for out.write(jsonParts{fmt.Appendf(nil, ": progress %d/%d\n\n", u.done.Load(), u.file.Size)}) == nil && wait.Sleep(ctx, progressInterval) {
			continue
		}
	})
	return func() {
		cancel()
		reporter.Wait()
	}
}

// readUpload reads the parts `operations` and `map`, and the head of the one file that follows them.
func (a *API) readUpload(ctx context.Context, w http.ResponseWriter, r *http.Request, u *upload) error {
	if err := access.From(ctx).RequireWrite(); err != nil {
		return err
	}
	limit := max(a.Limits.ImportBytes, a.Limits.FileBytes)
	maxBodyBytes := int64(limit) + int64(a.Limits.RequestBytes)
	if r.ContentLength > maxBodyBytes {
		return errFileTooLarge(limit)
	}
	u.body = &deadlineReader{Reader: io.LimitReader(r.Body, maxBodyBytes), control: http.NewResponseController(w)}
	_, header, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	parts := multipart.NewReader(u.body, header["boundary"])

	text, err := a.readField(ctx, parts, "operations")
	if err != nil {
		return err
	}
	if u.params, err = a.decodeParams(text); err != nil {
		return err
	}
	if text, err = a.readField(ctx, parts, "map"); err != nil {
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
	set := setterAt(map[string]any{"variables": u.params.Variables}, paths[file.FormName()][0])
	if set == nil {
		return models.BadInput("map", "the file's path must lead to a null among the variables, as variables.file does")
	}
	u.part, u.file = file, models.Upload{
		Name: strings.ToValidUTF8(formEscapes.Replace(file.FileName()), "\uFFFD"), MediaType: strings.ToValidUTF8(file.Header.Get("Content-Type"), "\uFFFD"),
		Progress: func(done, _ int64) { u.done.Store(done) },
	}
	set(func() models.Upload { return u.file })
	return nil
}

func (a *API) fileLimit(call *call) int {
	if call.Selects("importConversations") {
		return a.Limits.ImportBytes
	}
	return a.Limits.FileBytes
}

// readFile saves the file in a temporary one, so that a slow client holds no connection to the database and a cut
// upload stores nothing.
func (a *API) readFile(ctx context.Context, w http.ResponseWriter, r *http.Request, u *upload, limit int) error {
	// The rest of a request is far smaller than this, unless it is padded.
	const maxEnvelopeBytes = 1 << 20
	if r.ContentLength > int64(limit)+maxEnvelopeBytes+int64(fair.From(ctx).Used()/requestCost) {
		return errFileTooLarge(limit)
	}
	if err := u.saveToTempFile(ctx, r.ContentLength, limit); err != nil {
		return err
	}
	// Only once the body has been read to its end does the server notice a client that goes away.
	if _, err := io.Copy(io.Discard, u.body); err != nil {
		return errBodyCutShort
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
	return nil
}

var errBodyCutShort = models.BadInput("body", "the request's body was cut short")

func errFileTooLarge(limit int) error {
	return statusError{models.LimitExceeded(limit, "the file has more than %d bytes", limit), http.StatusRequestEntityTooLarge}
}

func (a *API) readField(ctx context.Context, parts *multipart.Reader, name string) ([]byte, error) {
	part, err := parts.NextPart()
	if err != nil || part.FormName() != name {
		return nil, models.BadInput(name, "a multipart request has the parts `operations`, `map` and the file, in that order")
	}
	return a.readJSONText(ctx, part, -1)
}

func (u *upload) saveToTempFile(ctx context.Context, length int64, limit int) (err error) {
	if u.tempFile, err = transfer.NewSpool(ctx, length); err != nil {
		return err
	}
	u.file.Content = u.tempFile
	u.file.Size, err = io.Copy(u.tempFile, io.LimitReader(u.part, int64(limit)+1))
	_, fromDisk := errors.AsType[*os.PathError](err)
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return models.Errorf(models.CodeStorageFull, "the server's temporary directory has no room for the file")
	case fromDisk:
		return fmt.Errorf("save the uploaded file: %w", err)
	case models.CodeOf(err) == models.CodeUnavailable:
		return err
	case err != nil:
		return errBodyCutShort
	case u.file.Size > int64(limit):
		return errFileTooLarge(limit)
	default:
		return nil
	}
}

// setterAt returns a function that replaces the null at a dotted path. It returns nil if there is no null there.
func setterAt(value any, path string) (set func(any)) {
	for step := range strings.SplitSeq(path, ".") {
		switch holder := value.(type) {
		case map[string]any:
			if holder == nil {
				return nil
			}
			value, set = holder[step], func(file any) { holder[step] = file }
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(holder) {
				return nil
			}
			value, set = holder[i], func(file any) { holder[i] = file }
		default:
			return nil
		}
	}
	if value != nil || !strings.HasPrefix(path, "variables.") {
		return nil
	}
	return set
}

// deadlineReader renews the read deadline before each read, so that a body may take any time as long as it keeps
// arriving.
type deadlineReader struct {
	io.Reader
	control *http.ResponseController
}

func (r *deadlineReader) Read(p []byte) (int, error) {
	_ = r.control.SetReadDeadline(time.Now().Add(transferTimeout))
	return r.Reader.Read(p)
}

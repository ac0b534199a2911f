package files_test

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func (f fixture) refuses(code string, file apitest.File, fields ...V) apitest.Response {
	f.t.Helper()
	response, err := f.TryFile(f.t.Context(), apitest.UploadFile, file, fields...)
	require.NoError(f.t, err)
	require.Equal(f.t, code, response.Code(), response.Raw)
	return response
}

func TestAFileIsStoredOnceForEachUser(t *testing.T) {
	f := setup(t)
	photo := picture("photo.png", 600_000)
	first := f.Upload(photo)
	assert.Equal(t, fmt.Sprintf(`["photo.png","image/png",600000,"%x"]`, sha256.Sum256(photo.Content)), first.Get("[filename,mediaType,size,sha256]").Raw)
	assert.Equal(t, "File", f.Must(`query($id: ID!) { node(id: $id) { __typename } }`, V{"id": idOf(first)}).Get("__typename").String())

	var uploads sync.WaitGroup
	other := picture("other.png", 300_000)
	for _, file := range []apitest.File{photo, other, other, other} {
		uploads.Go(func() {
			response, err := f.TryFile(t.Context(), apitest.UploadFile, file)
			assert.NoError(t, err)
			assert.Empty(t, response.Code(), response.Raw)
		})
	}
	uploads.Wait()
	assert.Equal(t, 900_000+5*256, f.usedBytes())
	assert.Equal(t, []int{2, 5}, []int{f.count("file_contents"), f.count("file_pieces")})
	f.server.User("grace").Upload(photo)
	assert.Equal(t, 3, f.count("file_contents"))
}

func TestAnUploadIsSafeToRetry(t *testing.T) {
	f := setup(t)
	photo, id := picture("photo.png", 100), V{"id": uuid.NewString()}
	assert.Equal(t, f.Upload(photo, id).Get("[id,createdAt]").Raw, f.Upload(photo, id).Get("[id,createdAt]").Raw)
	f.refuses("ID_REUSED", picture("photo.png", 101), id)
	f.refuses("ID_REUSED", photo, V{"id": f.NewSession()})
	assert.Equal(t, 1, f.count("files"))
	f.sweep()
	f.refuses("NOT_FOUND", photo, id)
}

func TestAMissingTypeIsDetected(t *testing.T) {
	f := setup(t)
	for _, declared := range []string{"", "application/octet-stream", "image/*", "not a type", "png"} {
		photo := picture("photo", 100)
		photo.MediaType = declared
		assert.Equal(t, "image/png", f.Upload(photo).Get("mediaType").String(), declared)
	}
	empty := f.Upload(apitest.File{Name: "empty.csv", MediaType: "text/csv; charset=latin1"})
	assert.Equal(t, `["text/csv; charset=latin1",0]`, empty.Get("[mediaType,size]").Raw)
	assert.Empty(t, f.download(empty).Body)
}

func TestAFilePastALimitStoresNothing(t *testing.T) {
	f := setup(t, func(config *server.Config) {
		config.Limits.FileBytes, config.Limits.MessageBytes, config.Limits.ThoughtChars, config.StorageQuota = 50_000, 1000, 10, 20_000
	})
	assert.Equal(t, http.StatusRequestEntityTooLarge, f.refuses("LIMIT_EXCEEDED", picture("large", 50_001)).Status)
	f.refuses("LIMIT_EXCEEDED", picture(strings.Repeat("n", 256), 10))
	f.refuses("STORAGE_FULL", picture("over the quota", 50_000))
	reader := fixture{f.server.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true})), t, f.server}
	assert.JSONEq(t, `{"canWrite":true,"maxFileBytes":50000}`, f.Data(`{ canWrite maxFileBytes }`, nil).Raw)
	assert.False(t, reader.Must(`{ canWrite }`, nil).Bool())
	reader.refuses("FORBIDDEN", picture("photo", 10))
	assert.Zero(t, f.count("file_contents")+f.count("file_pieces")+f.usedBytes())
}

// sendStart sends the head of a request with that length, and the start of its body.
func (f fixture) sendStart(length int, cut func(body []byte) []byte) *net.TCPConn {
	contentType, body := picture("photo", 100_000).Form(apitest.UploadFile)
	conn, err := new(net.Dialer).DialContext(f.t.Context(), "tcp", strings.TrimPrefix(f.URL, "http://"))
	require.NoError(f.t, err)
	f.t.Cleanup(func() { _ = conn.Close() })
	require.NoError(f.t, conn.SetDeadline(time.Now().Add(apitest.Timeout)))
	_, err = fmt.Fprintf(conn, "POST /graphql HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s",
		f.Token, contentType, cmp.Or(length, len(body)), cut(body))
	require.NoError(f.t, err)
	return conn.(*net.TCPConn)
}

func statusLine(t *testing.T, conn io.Reader) string {
	line, err := bufio.NewReader(conn).ReadString('\n')
	require.NoError(t, err)
	return line
}

func TestAFileThatIsTooLargeIsRefusedBeforeItArrives(t *testing.T) {
	f := setup(t)
	assert.Contains(t, statusLine(t, f.sendStart(200<<20, func(body []byte) []byte { return body[:10_000] })), " 413 ")
}

func TestACutUploadLeavesNothingBehind(t *testing.T) {
	f := setup(t)
	conn := f.sendStart(0, func(body []byte) []byte { return body[:len(body)-500] })
	require.NoError(t, conn.CloseWrite())
	assert.Contains(t, statusLine(t, conn), " 400 ")

	pgtest.Exec(t, f.server.Config.DatabaseURL, `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER fail BEFORE INSERT ON file_pieces FOR EACH ROW WHEN (NEW.number = 2) EXECUTE FUNCTION fail()`)
	f.refuses("STORAGE_FULL", picture("photo", 1<<20))
	assert.Zero(t, f.count("files")+f.count("file_contents")+f.count("file_pieces")+f.usedBytes())
}

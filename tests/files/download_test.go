package files_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestAnyReplicaServesAnAddressWithRangesAndCaching(t *testing.T) {
	f := setup(t)
	photo := picture("photo.png", 700_000)
	file := f.Upload(photo)
	replica := fixture{f.server.Replica().User("ada"), t, f.server}
	whole := replica.download(file)
	assert.True(t, bytes.Equal(photo.Content, whole.Body))
	assert.Equal(t, "image/png", whole.Header.Get("Content-Type"))
	assert.Equal(t, "inline; filename=photo.png", whole.Header.Get("Content-Disposition"))
	assert.Regexp(t, `^private, max-age=\d{4}, immutable$`, whole.Header.Get("Cache-Control"))

	for span, want := range map[string][]byte{"0-0": photo.Content[:1], "262100-524400": photo.Content[262100:524401], "-10": photo.Content[699_990:], "699999-": photo.Content[699_999:]} {
		part := f.download(file, "Range", "bytes="+span)
		assert.Equal(t, http.StatusPartialContent, part.Status, span)
		assert.True(t, bytes.Equal(want, part.Body), span)
	}
	assert.Len(t, f.download(file, "Range", "bytes=0-1,5-6").Body, 700_000)
	assert.Equal(t, http.StatusRequestedRangeNotSatisfiable, f.download(file, "Range", "bytes=700000-").Status)
	assert.Equal(t, http.StatusNotModified, f.download(file, "If-None-Match", whole.Header.Get("ETag")).Status)

	_, signature, _ := strings.Cut(file.Get("url").String(), "signature=")
	assert.NotContains(t, f.server.Log.String(), signature)
	f.sweep()
	assert.Equal(t, http.StatusNotFound, f.download(file).Status)
}

func TestAnAlteredOrExpiredAddressIsRefused(t *testing.T) {
	f := setup(t)
	file, other := f.Upload(picture("a", 10)), f.Upload(picture("b", 10))
	address := file.Get("url").String()
	parsed, err := url.Parse(address)
	require.NoError(t, err)
	query, grace := parsed.Query(), idOf(f.server.User("grace").Must(`{ viewer { id } }`, nil))
	expires, err := strconv.ParseInt(query.Get("expires"), 10, 64)
	require.NoError(t, err)
	assert.InDelta(t, 90, time.Until(time.Unix(expires, 0)).Minutes(), 31)

	// This signs as the server does, which shows that only the expiry or the user is at fault.
	signed := func(user string, expires time.Time) string {
		mac := hmac.New(sha256.New, pgtest.Value[[]byte](t, f.server.Config.DatabaseURL, "SELECT secret FROM file_signing_key"))
		_, _ = fmt.Fprintln(mac, idOf(file), user, user, expires.Unix())
		return fmt.Sprintf("%s?user=%s&for=%s&expires=%d&signature=%x", parsed.Path, user, user, expires.Unix(), mac.Sum(nil))
	}
	later := time.Now().Add(time.Hour)
	require.Equal(t, http.StatusOK, f.WithToken("").Fetch(signed(query.Get("user"), later)).Status)
	for _, altered := range []string{
		parsed.Path, address + "0", address[:len(address)-1], strings.Replace(address, idOf(file), idOf(other), 1), strings.Replace(address, idOf(file), "x", 1),
		strings.Replace(address, query.Get("user"), grace, 1), strings.Replace(address, query.Get("expires"), fmt.Sprint(expires+1), 1),
		signed(query.Get("user"), time.Now().Add(-time.Second)), signed(grace, later), signed(uuid.NewString(), later),
	} {
		assert.Equal(t, http.StatusForbidden, f.Fetch(altered).Status, altered)
	}
}

func TestAFileNeverRunsOnTheServersOrigin(t *testing.T) {
	f := setup(t)
	for declared, served := range map[string]string{
		"text/html": "application/octet-stream", "": "application/octet-stream", "TEXT/JavaScript; x=y": "application/octet-stream", "text/css": "application/octet-stream",
		"image/svg+xml": "image/svg+xml", "application/xml": "application/xml", "video/x+xml": "video/x+xml", "application/pdf": "application/pdf",
	} {
		header := f.download(f.Upload(apitest.File{Name: "page", MediaType: declared, Content: []byte("<html><script>alert(1)</script>")})).Header
		assert.Equal(t, served, header.Get("Content-Type"))
		assert.Equal(t, "attachment; filename=page", header.Get("Content-Disposition"))
		assert.Equal(t, "nosniff", header.Get("X-Content-Type-Options"))
		assert.Contains(t, header.Get("Content-Security-Policy"), "sandbox;")
	}
}

func TestAFilesNameStaysText(t *testing.T) {
	f := setup(t)
	for _, name := range []string{"a\r\nSet-Cookie: x=1.txt", `"; filename=evil.exe`, "résumé 中文 😀.txt", "nul\x00", `..\..\up.txt`} {
		file := f.Upload(apitest.File{Name: name, MediaType: "text/plain", Content: []byte("x")})
		assert.Equal(t, name, file.Get("filename").String())
		header := f.download(file).Header
		_, params, err := mime.ParseMediaType(header.Get("Content-Disposition"))
		require.NoError(t, err)
		assert.Equal(t, map[string]string{"filename": name}, params)
		assert.Empty(t, header.Get("Set-Cookie"))
	}
}

func TestANameThatABrowserEscapedComesBackAsItWas(t *testing.T) {
	file := setup(t).Upload(apitest.File{Name: "my %22chart%22 at 100%20.png", Content: []byte("x")})
	assert.Equal(t, `my "chart" at 100%20.png`, file.Get("filename").String())
}

// Package files_test checks uploaded files from outside, through a real server and real Postgres.
package files_test

import (
	"crypto/sha256"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

type fixture struct {
	*apitest.Client
	t      *testing.T
	server *apitest.Server
}

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) fixture {
	t.Helper()
	t.Parallel()
	return start(t, options...)
}

func start(t *testing.T, options ...func(*server.Config)) fixture {
	s := apitest.Start(t, append(options, func(config *server.Config) { config.CountInterval = 50 * time.Millisecond })...)
	return fixture{s.User("ada"), t, s}
}

// picture returns a PNG file of that size, whose bytes follow from its name.
func picture(name string, size int) apitest.File {
	content := make([]byte, size)
	_, _ = rand.NewChaCha8(sha256.Sum256([]byte(name))).Read(content)
	copy(content, "\x89PNG\r\n\x1a\n")
	return apitest.File{Name: name, MediaType: "image/png", Content: content}
}

func idOf(object gjson.Result) string { return object.Get("id").String() }

func attachment(file gjson.Result) V { return V{"attachment": V{"fileId": idOf(file)}} }

// send appends a message of the user with those parts.
func (f fixture) send(conversation string, parts ...V) (node, version string) {
	f.t.Helper()
	added := f.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": "USER", "message": V{"parts": parts}}))
	return idOf(added), added.Get("currentVersion.id").String()
}

// download fetches an address without a token.
func (f fixture) download(file gjson.Result, headers ...string) apitest.Download {
	f.t.Helper()
	return f.WithToken("").Fetch(file.Get("url").String(), headers...)
}

// attachments lists the attachments of all the user's current versions.
func (f fixture) attachments() []gjson.Result {
	f.t.Helper()
	return f.Must(`{ conversations { nodes { nodes { nodes { currentVersion { parts { ... on Attachment {
		index filename mediaType url file { id filename mediaType size sha256 url createdAt } } } } } } } } }`, nil).
		Get(`nodes.#.nodes.nodes.#.currentVersion.parts|@flatten:{"deep":true}|#(index>=0)#`).Array()
}

func (f fixture) count(rows string) int {
	f.t.Helper()
	return pgtest.Value[int](f.t, f.server.Config.DatabaseURL, "SELECT count(*) FROM "+rows)
}

func (f fixture) usedBytes() int {
	f.t.Helper()
	return int(f.Must(`{ viewer { storage { usedBytes } } }`, nil).Get("storage.usedBytes").Int())
}

// sweep makes every file due, and waits until the server has looked at them.
func (f fixture) sweep() {
	f.t.Helper()
	apitest.Eventually(f.t, "the files are swept", func() bool {
		pgtest.Exec(f.t, f.server.Config.DatabaseURL, `UPDATE files SET expires_at = now() WHERE expires_at > now()`)
		return f.count("files WHERE expires_at IS NOT NULL")+f.count("file_contents WHERE discard_at IS NOT NULL") == 0
	})
}

package faults_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const exportConversation = `query($id: ID!) { conversation(id: $id) { export(format: MARKDOWN) } }`

func readingFrom(standbys ...*host) func(*server.Config) {
	return func(config *server.Config) { config.ReadDatabaseURL = urlOf(standbys...) }
}

func standbyStatements(s *apitest.Server) float64 {
	return s.Metric("thoughtline_database_statements_total", `pool="standby-`)
}

// awaitStandbyUse repeats a read until a standby serves it.
func awaitStandbyUse(t *testing.T, s *apitest.Server, read func()) {
	t.Helper()
	apitest.Eventually(t, "a standby serves the read", func() bool {
		before := standbyStatements(s)
		read()
		return standbyStatements(s) > before
	})
}

// freshRead returns a function that writes on one replica, and expects an export on another to show that write.
func freshRead(t *testing.T, writer, reader *apitest.Server) func() {
	conversation, count := writer.User("ada").NewConversation(), 0
	return func() {
		t.Helper()
		count++
		message := fmt.Sprintf("message %d.", count)
		writer.User("ada").AppendMessage(conversation, "USER", message)
		require.Contains(t, reader.User("ada").Must(exportConversation, V{"id": conversation}).Get("export").String(), message)
	}
}

func TestAStandbyServesFreshReadsAndCostsNoErrors(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	standby := primary.addStandby()
	writer := apitest.Start(t, on(primary.URL()))
	s := writer.Replica(readingFrom(standby))
	read := freshRead(t, writer, s)

	ada := s.User("ada")
	ada.AddThought(ada.NewSession(), "note 1")
	expectNotes(t, ada, "note 1")
	search := func() { expectNotes(t, ada, "note 1") }
	awaitStandbyUse(t, s, search)
	awaitStandbyUse(t, s, func() { ada.Must(`{ usage(from: "2020-01-01T00:00:00Z") { cost } }`, nil) })
	awaitStandbyUse(t, s, func() {
		require.EqualValues(t, 1, ada.Must(`{ activity(from: "2020-01-01T00:00:00Z", interval: MONTH) { activeSessions } }`, nil).Get("activeSessions").Int())
	})

	for name, fault := range map[string]struct{ begin, first, end func() }{
		"behind": {func() { standby.exec("SELECT pg_wal_replay_pause()") }, read, func() { standby.exec("SELECT pg_wal_replay_resume()") }},
		"silent": {standby.servers.dropTraffic, search, standby.servers.acceptTraffic},
		"down":   {standby.stop, read, standby.start},
	} {
		awaitStandbyUse(t, s, read)
		fault.begin()
		t.Log("the standby is", name)
		fault.first()
		for range 3 {
			read()
			search()
		}
		fault.end()
	}
	awaitStandbyUse(t, s, read)
	for range 30 {
		read()
	}

	// A server starts although the first of its standbys is down.
	gone := &host{servers: startProxy(t, standby.URL())}
	gone.servers.dropTraffic()
	s = writer.Replica(readingFrom(gone, standby))
	awaitStandbyUse(t, s, freshRead(t, writer, s))
}

func TestAStandbyOfTheOldPrimaryServesNoReads(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	promoted, stray := primary.addStandby(), primary.addStandby()
	promoted.promote()
	s := apitest.Start(t, on(urlOf(promoted)), readingFrom(stray))
	// The stray standby is now further on in its log than the new primary is in its own.
	for range 3 {
		primary.exec("CREATE TEMP TABLE t (); SELECT pg_switch_wal()")
	}
	stray.awaitReplay(primary)
	s = s.Replica(readingFrom(stray))
	awaitLog(t, s, "a standby serves no reads")
	freshRead(t, s, s)()
	require.Zero(t, standbyStatements(s))
}

// exportAccount returns the content of all the archive's files.
func exportAccount(c *apitest.Client) (string, error) {
	request, err := http.NewRequest(http.MethodGet, c.URL+"/export", nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := c.HTTP.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return "", err
	}
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		return "", err
	}
	var content []byte
	err = fs.WalkDir(archive, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			body, err = fs.ReadFile(archive, path)
			content = append(content, body...)
		}
		return err
	})
	return string(content), err
}

func TestAnExportThatRecoveryCancelsStartsAgainOnThePrimary(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	standby := primary.addStandby()
	standby.set("max_standby_streaming_delay", "0")
	s := apitest.Start(t, on(primary.URL()), readingFrom(standby), func(config *server.Config) { config.Limits.ResponseBytes = 7 << 20 })
	ada := s.User("ada")
	// The export has written the first message by the time that it reads the last one's thoughts.
	conversation := ada.NewConversation()
	ada.AppendMessage(conversation, "USER", strings.Repeat("x", 5<<20))
	last := ada.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": "ASSISTANT", "message": V{"content": "the end"}}))
	ada.AddThought(ada.NewSession(V{"versionId": last.Get("currentVersion.id").String()}), "a thought")

	for name, export := range map[string]func() (string, error){
		"conversation": func() (string, error) {
			response, err := ada.Try(t.Context(), `query($id: ID!) { conversation(id: $id) { export } }`, V{"id": conversation})
			return response.Raw, err
		},
		"account": func() (string, error) { return exportAccount(ada) },
	} {
		want, err := export()
		require.NoError(t, err)
		require.True(t, strings.Contains(want, "a thought"))

		apitest.Eventually(t, "recovery cancels the export of the "+name, func() bool {
			moves := func() int { return strings.Count(s.Log.String(), "conflict with recovery") }
			before, done := moves(), make(chan struct{})
			var exporting sync.WaitGroup
			defer exporting.Wait()
			// The standby replays these locks. The first stops the export halfway, and the second conflicts with it.
			locker := pgtest.Connect(t, primary.URL())
			defer func() { _ = locker.Close(t.Context()) }()
			lock := func(table string) {
				_, err := locker.Exec(t.Context(), "SET deadlock_timeout = '1h'; BEGIN; LOCK "+table)
				require.NoError(t, err)
				primary.exec("CREATE TEMP TABLE flushes_the_log (); SELECT pg_switch_wal()")
				standby.awaitReplay(primary)
			}
			lock("thoughts")
			exporting.Go(func() {
				defer close(done)
				got, err := export()
				assert.NoError(t, err)
				assert.True(t, got == want, "the %s differs: %d bytes instead of %d", name, len(got), len(want))
			})
			const blocked = `SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%FROM "thoughts"%session_id = ANY%'`
			var onStandby bool
			apitest.Eventually(t, "the export waits", func() bool {
				onStandby = pgtest.Value[bool](t, standby.URL(), blocked)
				return onStandby || pgtest.Value[bool](t, primary.URL(), blocked)
			})
			if onStandby {
				lock("conversations")
			}
			require.NoError(t, locker.Close(t.Context()))
			<-done
			return moves() > before
		})
	}
}

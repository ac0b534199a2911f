package compat

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestReleasedDatabasesOpenWhole(t *testing.T) { forEachRelease(t, checkDatabase) }

func checkDatabase(t *testing.T, r release) {
	recorded := decode[answers](t, read(t, r.path(answersFile)))
	require.NotEmpty(t, recorded.Reads)
	require.NotEmpty(t, recorded.Retries)
	require.NotEmpty(t, recorded.Replays)
	site := restore(t, r)

	requireAnswers(t, site, recorded.Reads)
	requireAnswers(t, site, recorded.Retries)
	requireAnswers(t, site, recorded.Reads)
	for secret, subject := range recorded.Keys {
		require.Equal(t, subject, site.WithToken(secret).Do(`{ viewer { subject } }`, nil).Get("data.viewer.subject").String())
	}
	for id, content := range recorded.Files {
		address := site.User(owner).Must(`query($id: ID!) { node(id: $id) { ... on File { url } } }`, V{"id": id}).Get("url").String()
		require.Equal(t, content, string(site.User(owner).Fetch(address).Body))
	}
	requireReplays(t, site, recorded.Replays)
	requireWritable(t, site.User(owner))
}

// restore loads the dump, and starts the current server on it, which migrates it.
func restore(t *testing.T, r release) *apitest.Site {
	database := pgtest.NewDatabase(t)
	pgtest.Exec(t, database, read(t, r.path(dumpFile)))
	return apitest.Start(t, keepForEver, withOperator, func(config *server.Config) { config.DatabaseURL = database }).Site
}

func withOperator(config *server.Config) { config.Admins = []string{operator} }

// keepForEver extends the retention periods, so that nothing in an old recording expires during the test.
func keepForEver(config *server.Config) {
	const forever = 250 * 365 * 24 * time.Hour
	config.EventRetention, config.AbandonedRetention = forever, forever
}

func requireAnswers(t *testing.T, site *apitest.Site, recorded []exchange) {
	t.Helper()
	for _, want := range recorded {
		require.Equal(t, encode(t, want), encode(t, want.send(t, site)))
	}
}

// requireReplays also shows that the retries created no event, since the event of a new write directly follows the stored ones.
func requireReplays(t *testing.T, site *apitest.Site, recorded []replay) {
	t.Helper()
	var resumed []*apitest.Subscription
	for _, want := range recorded {
		subscription := site.User(want.User).Subscribe(want.Query, want.Variables)
		for _, event := range want.Events {
			require.Equal(t, event, decode[any](t, subscription.Next().Raw))
		}
		resumed = append(resumed, subscription)
	}
	session := site.User(owner).NewSession()
	for _, subscription := range resumed {
		require.Equal(t, session, subscription.Next().Get("session.id").String())
	}
}

// requireWritable adds to each stored session, conversation and message, and then deletes the conversations.
func requireWritable(t *testing.T, c *apitest.Client) {
	for _, session := range c.Must(`{ sessions(status: ACTIVE) { nodes { id statistics { totalThoughts } } } }`, nil).Get("nodes").Array() {
		id := session.Get("id").String()
		thought := c.Must(apitest.AddThought, apitest.Input(V{"sessionId": id, "content": "Later"}))
		require.Equal(t, session.Get("statistics.totalThoughts").Int()+1, thought.Get("thoughtNumber").Int())
		c.Must(apitest.CompleteSession, V{"id": id, "answer": "Done"})
	}

	const conversations = `{ conversations(archived: null) { nodes { id worldLine } } }`
	for _, conversation := range c.Must(conversations, nil).Get("nodes").Array() {
		id := conversation.Get("id").String()
		leaf := c.AppendMessage(id, "USER", "Later")
		c.CreateBranch(id, nil, "Afresh")
		worldLine := c.Must(apitest.SwitchWorldLine, V{"id": leaf}).Get("worldLine")
		require.Equal(t, append(apitest.Strings(conversation.Get("worldLine")), leaf), apitest.Strings(worldLine))
		for _, node := range c.Must(`query($id: ID!) { conversation(id: $id) { nodes { nodes { id kind versionCount } } } }`, V{"id": id}).
			Get(`nodes.nodes.#(kind=="MESSAGE")#`).Array() {
			version := c.Must(`mutation($input: AddVersionInput!) { addVersion(input: $input) { node { versionCount } } }`,
				apitest.Input(V{"nodeId": node.Get("id").String(), "message": V{"content": "Reworded"}}))
			require.Equal(t, node.Get("versionCount").Int()+1, version.Get("node.versionCount").Int())
		}
		c.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": id})
	}
	require.Empty(t, c.Must(conversations, nil).Get("nodes").Array())
}

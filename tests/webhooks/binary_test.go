package webhooks_test

import (
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestADeliveryOutlivesAKilledServer(t *testing.T) {
	t.Parallel()
	hook, database := newReceiver(t), pgtest.NewDatabase(t)
	killed := process.StartReplica(t, database, "--webhook-url", hook.URL, "--webhook-secret", secret, "--webhook-timeout", "1h").AwaitServer()
	completeNewSession(killed.User("ada"))
	unanswered := hook.next()
	killed.Kill()
	// This simulates two hours passing, so that the dead server's lease expires.
	pgtest.Exec(t, database, "UPDATE webhook_deliveries SET due_at = due_at - interval '2 hours'")
	apitest.Start(t, hook.configure, func(config *server.Config) { config.DatabaseURL = database })
	require.Equal(t, unanswered.id(), hook.next().accept().id())
	hook.awaitEmptyQueue(database)
}

func TestAPlainSecretIsItselfTheKey(t *testing.T) {
	const plain = "plain text, not base64"
	_, ada, hook := setup(t, func(config *server.Config) { config.Webhook.Secret = plain })
	var err error
	hook.verifier, err = standardwebhooks.NewWebhookRaw([]byte(plain))
	require.NoError(t, err)
	completeNewSession(ada)
	hook.next().accept()
}

func TestBadFlagsAreNamedButNotQuoted(t *testing.T) {
	t.Parallel()
	hook := newReceiver(t)
	for want, args := range map[string][]string{
		"--webhook-url needs --webhook-secret": {"--webhook-url", hook.URL},
		"--webhook-secret must have a key":     {"--webhook-url", hook.URL, "--webhook-secret", "whsec_private!"},
		"--webhook-url must be":                {"--webhook-url", "private", "--webhook-secret", secret},
	} {
		p := process.NewShell(t, process.AnyPort).Start(args...)
		require.Equal(t, 1, p.Wait())
		require.Contains(t, p.Stderr.String(), want)
		require.NotContains(t, p.Stderr.String(), "private")
	}
}

package webhooks_test

import (
	"net/http"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
)

func TestAReceiverThatIsGoneIsNotAskedAgain(t *testing.T) {
	s, ada, hook := setup(t)
	id := completeNewSession(ada)
	hook.next().respond(http.StatusGone)
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
	require.Regexp(t, `"ERROR".*given up.*`+id+`.*410`, s.Log.String())
	require.NotContains(t, s.Log.String(), "retry_in")
}

func TestDuringARotationEitherSecretVerifiesADelivery(t *testing.T) {
	const previous = "whsec_dGhlLXByZXZpb3VzLWtleS1vZi0zMi1ieXRlcy1sb25n"
	_, ada, hook := setup(t, func(config *server.Config) { config.Webhook.PreviousSecret = previous })
	completeNewSession(ada)
	got := hook.next().accept()
	notYetRotated, err := standardwebhooks.NewWebhook(previous)
	require.NoError(t, err)
	require.NoError(t, notYetRotated.Verify([]byte(got.Raw), got.request.Header))
}

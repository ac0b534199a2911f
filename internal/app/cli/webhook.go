package cli

import (
	"time"

	"github.com/thoughtline/thoughtline/internal/service/webhook"
)

type webhookFlags struct {
	URL            string   `name:"webhook-url" placeholder:"URL" help:"Send each closed session to this URL in a POST request."`
	Secret         string   `name:"webhook-secret" placeholder:"SECRET" help:"The secret that signs deliveries: whsec_ followed by a key in base64. Required with --webhook-url."`
	PreviousSecret string   `name:"webhook-previous-secret" placeholder:"SECRET" help:"Sign deliveries with this secret too, while receivers change to --webhook-secret."`
	Timeout        duration `name:"webhook-timeout" default:"${webhookTimeout}" help:"How long the receiver gets to answer."`
	RetryFor       duration `name:"webhook-retry-for" default:"${webhookRetryFor}" help:"How long a failing delivery is retried."`
}

func (f webhookFlags) config() (webhook.Config, error) {
	config := webhook.Config{URL: f.URL, Secret: f.Secret, PreviousSecret: f.PreviousSecret, Timeout: time.Duration(f.Timeout), RetryFor: time.Duration(f.RetryFor)}
	return config, config.Check()
}

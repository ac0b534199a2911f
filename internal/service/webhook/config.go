// Package webhook posts each closed session to the operator's URL, at least
// once, signed by the Standard Webhooks scheme.
package webhook

import (
	"errors"
	"net/url"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Config says where sessions go. Without a URL there is no webhook.
type Config struct {
	URL string
	// Secret is "whsec_" and the key in base64. Any other text is itself the key.
	Secret string
	// Timeout bounds one attempt.
	Timeout time.Duration
	// RetryFor is how long after a session closed a failed attempt is still followed by another.
	RetryFor time.Duration
}

// DefaultConfig has no URL.
func DefaultConfig() Config { return Config{Timeout: 15 * time.Second, RetryFor: 72 * time.Hour} }

// Check returns an error that names the wrong flag. It quotes neither flag, because a URL can hold a secret too.
func (c Config) Check() error {
	if c.URL == "" {
		return nil
	}
	if target, err := url.Parse(c.URL); err != nil || target.Hostname() == "" || target.Scheme != "http" && target.Scheme != "https" {
		return errors.New("--webhook-url must be an http or https URL")
	}
	_, err := c.signer()
	return err
}

func (c Config) signer() (*standardwebhooks.Webhook, error) {
	const advice = `make one with: echo "whsec_$(openssl rand -base64 32)"`
	switch {
	case c.Secret == "":
		return nil, errors.New("--webhook-url needs --webhook-secret; " + advice)
	case !strings.HasPrefix(c.Secret, "whsec_"):
		return standardwebhooks.NewWebhookRaw([]byte(c.Secret))
	}
	signer, err := standardwebhooks.NewWebhook(c.Secret)
	if err != nil {
		return nil, errors.New("--webhook-secret must have a key in base64 after whsec_; " + advice)
	}
	return signer, nil
}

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
	// PreviousSecret, if set, signs each delivery too, so that receivers can change to Secret at their own pace.
	PreviousSecret string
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
	_, err := c.signers()
	return err
}

func (c Config) signers() (signers []*standardwebhooks.Webhook, err error) {
	const advice = `make one with: echo "whsec_$(openssl rand -base64 32)"`
	if c.Secret == "" {
		return nil, errors.New("--webhook-url needs --webhook-secret; " + advice)
	}
	for _, secret := range []struct{ flag, text string }{{"--webhook-secret", c.Secret}, {"--webhook-previous-secret", c.PreviousSecret}} {
		var signer *standardwebhooks.Webhook
		switch {
		case secret.text == "":
			continue
		case strings.HasPrefix(secret.text, "whsec_"):
			signer, err = standardwebhooks.NewWebhook(secret.text)
		default:
			signer, err = standardwebhooks.NewWebhookRaw([]byte(secret.text))
		}
		if err != nil {
			return nil, errors.New(secret.flag + " must have a key in base64 after whsec_; " + advice)
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

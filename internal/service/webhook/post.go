package webhook

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/models"
)

func newClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = maxParallelDeliveries
	// A redirect would hand users' text to an address that the operator never named.
	return &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

// statusError is an answer whose status is not 2xx.
type statusError struct {
	status     int
	retryAfter time.Duration
}

func (r *statusError) Error() string { return "the receiver answered " + strconv.Itoa(r.status) }

// RetryAfter implements jobs.RetryAfter.
func (r *statusError) RetryAfter() time.Duration { return r.retryAfter }

// deliver makes one attempt. It succeeds without a request if the session has been deleted. Its errors go to the
// log, so they hold neither the URL nor anything that the receiver wrote.
func (s *Sender) deliver(ctx context.Context, job jobs.Job) error {
	// A session is in memory as a row, as JSON, and twice more while it is signed.
	const sessionCost = 5
	var body models.JSON
	err := fair.Load(ctx, sessionCost, func(ctx context.Context) (err error) {
		body, err = s.payload(ctx, job)
		return err
	})
	if err != nil || body == "" {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL, strings.NewReader(string(body)))
	if err != nil {
		return errors.New("the webhook's URL is not valid")
	}
	id, now := "msg_"+job.ID.String(), time.Now()
	signatures := make([]string, len(s.signers))
	for i, signer := range s.signers {
		if signatures[i], err = signer.Sign(id, now, []byte(body)); err != nil {
			return fmt.Errorf("sign the delivery: %w", err)
		}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Thoughtline")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))

	response, err := s.client.Do(request)
	if err != nil {
		return s.describeNetworkError(err)
	}
	defer func() { _ = response.Body.Close() }()
	// Reading a short answer to its end keeps the connection for the next delivery.
	const shortAnswer = 4 << 10
	_, _ = io.CopyN(io.Discard, response.Body, shortAnswer)
	if response.StatusCode/100 == 2 {
		return nil
	}
	if response.StatusCode == http.StatusGone {
		// Standard Webhooks lets a receiver say with this status that it wants no more attempts.
		return jobs.Permanent(&statusError{status: response.StatusCode})
	}
	return &statusError{status: response.StatusCode, retryAfter: retryAfter(response.Header.Get("Retry-After"))}
}

func (s *Sender) describeNetworkError(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the receiver did not answer within %s", s.Timeout)
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return untrusted
	}
	// The HTTP client's own message would quote a malformed answer.
	return errors.New("the receiver hung up, or did not answer in the URL's protocol")
}

func retryAfter(header string) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	seconds, _ := strconv.ParseInt(header, 10, 32)
	return time.Duration(seconds) * time.Second
}

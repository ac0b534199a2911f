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
)

func newClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = parallelAttempts
	// A redirect would hand users' text to an address that the operator never named.
	return &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

// refusal is an answer other than 2xx.
type refusal struct {
	status     int
	retryAfter time.Duration
}

func (r *refusal) Error() string { return "the receiver answered " + strconv.Itoa(r.status) }

// post is nil where nothing is left to deliver. Its errors hold neither the URL nor what the receiver wrote.
func (s *Sender) post(ctx context.Context, d delivery) error {
	body, err := s.payload(ctx, d)
	if err != nil || body == "" {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL, strings.NewReader(string(body)))
	if err != nil {
		return err
	}
	id, now := "msg_"+d.MessageID.String(), time.Now()
	signature, err := s.signer.Sign(id, now, []byte(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Thoughtline")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)

	response, err := s.client.Do(request)
	if err != nil {
		return s.whyUnanswered(err)
	}
	defer func() { _ = response.Body.Close() }()
	// Reading a short answer to its end keeps the connection for the next delivery.
	const shortAnswer = 4 << 10
	_, _ = io.CopyN(io.Discard, response.Body, shortAnswer)
	if response.StatusCode/100 == 2 {
		return nil
	}
	return &refusal{status: response.StatusCode, retryAfter: retryAfter(response.Header.Get("Retry-After"))}
}

func (s *Sender) whyUnanswered(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the receiver did not answer within %s", s.Timeout)
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return untrusted
	}
	// The client's own words would quote a malformed answer.
	return errors.New("the receiver hung up, or did not answer in the URL's protocol")
}

func retryAfter(header string) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	seconds, _ := strconv.ParseInt(header, 10, 32)
	return time.Duration(seconds) * time.Second
}

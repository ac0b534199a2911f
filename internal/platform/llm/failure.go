package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// Failure is why a model gave no whole answer, in words for the user.
type Failure struct {
	// Summary is ours, and safe to log.
	Summary string
	// Detail is the provider's own message. It may quote the prompt, so it is never logged.
	Detail string

	passing    bool
	retryAfter time.Duration
}

func (f *Failure) Error() string {
	if f.Detail == "" {
		return f.Summary
	}
	return f.Summary + " Its server said: " + f.Detail
}

// retryIn honours Retry-After, but gives up where that is longer than the server may stay silent.
func (f *Failure) retryIn(attempt int, longest time.Duration) (time.Duration, bool) {
	const backoff = 500 * time.Millisecond
	return cmp.Or(f.retryAfter, time.Duration(attempt)*backoff), f.passing && f.retryAfter <= longest
}

// Providers also echo keys with their middles starred out.
var keyLike = regexp.MustCompile(`\b(sk|gsk|xai)[-_][\w*.-]{6,}|Bearer \S+`)

// without takes the key out of the provider's message, and then shortens that.
func (f *Failure) without(key string) *Failure {
	const maxDetailBytes = 400
	if key != "" {
		f.Detail = strings.ReplaceAll(f.Detail, key, "[key]")
	}
	f.Detail = strings.Join(strings.Fields(keyLike.ReplaceAllString(f.Detail, "[key]")), " ")
	if len(f.Detail) > maxDetailBytes {
		f.Detail = f.Detail[:maxDetailBytes] + "…"
	}
	f.Detail = strings.ToValidUTF8(f.Detail, "")
	return f
}

func failf(format string, args ...any) *Failure {
	return &Failure{Summary: fmt.Sprintf(format, args...)}
}

func errSilent(timeout time.Duration) error {
	return failf("The model timed out: it sent nothing for %s.", timeout)
}

func errCutShort() error { return failf("The model's answer was cut off before its end.") }

func errMalformed() error {
	return failf("The model's server sent something malformed, which is not a chat completion.")
}

// errUnreachable names the kind of fault but not the address, which is the operator's business.
func errUnreachable(err error) error {
	cause := "the connection failed"
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		cause = "its name was not found"
	} else if call, ok := errors.AsType[*os.SyscallError](err); ok {
		cause = call.Err.Error()
	}
	failure := failf("The model's server cannot be reached (%s); check --llm-base-url.", cause)
	failure.passing = true
	return failure
}

var contextTooLong = regexp.MustCompile(`(?i)context[ _](length|size|window)|maximum context|prompt is too long|too many tokens`)

func errRefused(status int, retryAfter string, body []byte) *Failure {
	var failure *Failure
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		// Such a message often quotes part of the key.
		return failf("The model's server refused the API key (HTTP %d); check --llm-api-key.", status)
	case status == http.StatusTooManyRequests:
		failure = failf("The model's rate limit or quota was reached (HTTP 429).")
		failure.passing = true
	case contextTooLong.Match(body):
		failure = errTooLong()
	case status == http.StatusNotFound:
		failure = failf("The model's server has no such model or path (HTTP 404); check --llm-models, and that --llm-base-url ends in /v1.")
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		failure = failf("The model's server failed (HTTP %d).", status)
		failure.passing = true
	default:
		failure = failf("The model's server refused the request (HTTP %d).", status)
	}
	if failure.retryAfter = parseRetryAfter(retryAfter); failure.retryAfter > 0 {
		failure.Summary += fmt.Sprintf(" It asks for a wait of %s.", failure.retryAfter.Round(time.Second))
	}
	failure.Detail = providerMessage(body)
	return failure
}

func errTooLong() *Failure {
	return failf("The conversation is too long for the model's context; add a separator, hide messages or lower contextSize.")
}

// errInAnswer is for an error that came with HTTP 200.
func errInAnswer(body []byte) error {
	failure := failf("The model reported an error.")
	if contextTooLong.Match(body) {
		failure = errTooLong()
	}
	failure.Detail = providerMessage(body)
	return failure
}

func providerMessage(body []byte) string {
	for _, path := range []string{"error.message", "0.error.message", "choices.0.error.message", "error", "message", "detail"} {
		if message := gjson.GetBytes(body, path); message.Type == gjson.String {
			return message.Str
		}
	}
	return ""
}

func parseRetryAfter(header string) time.Duration {
	const longest = 7 * 24 * 60 * 60
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longest) * float64(time.Second))
	}
	if at, err := http.ParseTime(header); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}

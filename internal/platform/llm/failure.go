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

// Failure explains to the user why a model gave no complete answer.
type Failure struct {
	// Summary is written by Thoughtline, and is safe to log.
	Summary string
	// Detail is the provider's own message. It may quote the prompt, so it is never logged.
	Detail string
	// Refusal says what the server objected to, if it refused the request before it answered.
	Refusal Refusal

	transient  bool
	retryAfter time.Duration
}

func (f *Failure) Error() string {
	if f.Detail == "" {
		return f.Summary
	}
	return f.Summary + " Its server said: " + f.Detail
}

// retryDelay returns how long to wait before the next attempt, and whether to retry at all. It
// honours Retry-After, but gives up if that asks for more than maxWait.
func (f *Failure) retryDelay(attempt int, maxWait time.Duration) (time.Duration, bool) {
	const backoff = 500 * time.Millisecond
	return cmp.Or(f.retryAfter, time.Duration(attempt)*backoff), f.transient && f.retryAfter <= maxWait
}

// apiKeyPattern matches text that looks like an API key. Providers also echo keys with the middle
// replaced by asterisks, so searching for the exact key is not enough.
var apiKeyPattern = regexp.MustCompile(`\b(sk|gsk|xai)[-_][\w*.-]{6,}|Bearer \S+`)

// redact removes API keys from the provider's message, and then truncates it.
func (f *Failure) redact(key string) *Failure {
	const maxDetailBytes = 400
	if key != "" {
		f.Detail = strings.ReplaceAll(f.Detail, key, "[key]")
	}
	f.Detail = strings.Join(strings.Fields(apiKeyPattern.ReplaceAllString(f.Detail, "[key]")), " ")
	if len(f.Detail) > maxDetailBytes {
		f.Detail = f.Detail[:maxDetailBytes] + "…"
	}
	f.Detail = strings.ToValidUTF8(f.Detail, "")
	return f
}

func failf(format string, args ...any) *Failure {
	return &Failure{Summary: fmt.Sprintf(format, args...)}
}

func errTimedOut(timeout time.Duration) error {
	return failf("The model timed out: it sent nothing for %s.", timeout)
}

func errTruncated() error { return failf("The model's answer was cut off before its end.") }

func errMalformed() error {
	return failf("The model's server sent something malformed, which is not a chat completion.")
}

// errUnreachable describes a failed connection. It leaves out the server's address, which users
// must not see.
func errUnreachable(err error) error {
	cause := "the connection failed"
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		cause = "its name was not found"
	} else if call, ok := errors.AsType[*os.SyscallError](err); ok {
		cause = call.Err.Error()
	}
	failure := failf("The model's server cannot be reached (%s); check --llm-base-url.", cause)
	failure.transient = true
	return failure
}

var (
	// blamesKey matches a 403 that is about the API key. OpenRouter also uses that status for moderation.
	blamesKey = regexp.MustCompile(`(?i)api[ _-]?key|credential|authenticat|(invalid|expired|access) token`)
	// asksForSetting matches OpenAI's refusal of tools for models that need another field or another API for them.
	asksForSetting = regexp.MustCompile(`/v1/responses|reasoning_effort`)
)

func errHTTPStatus(status int, retryAfter string, body []byte) *Failure {
	var failure *Failure
	message, refusal := providerMessage(body), classifyRefusal(status, body)
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden && (message == "" || blamesKey.MatchString(message)):
		// The provider's message is left out, because it often quotes part of the key.
		return failf("The model's server refused the API key (HTTP %d); check --llm-api-key.", status)
	case status == http.StatusPaymentRequired:
		failure = failf("The account with the model's provider has no credit left (HTTP 402).")
	case status == http.StatusTooManyRequests:
		failure = failf("The model's rate limit or quota was reached (HTTP 429).")
		failure.transient = true
	case refusal == RefusedLength:
		failure = errContextTooLong()
	case asksForSetting.MatchString(message):
		failure = failf("The model's server refused the request (HTTP %d); see --llm-request-fields and --llm-responses-models.", status)
	case status == http.StatusNotFound && refusal == NotRefused:
		failure = failf("The model's server has no such model or path (HTTP 404); check --llm-models, and that --llm-base-url ends in /v1.")
	case refusal == NotRefused && (status >= http.StatusInternalServerError || status == http.StatusRequestTimeout):
		failure = failf("The model's server failed (HTTP %d).", status)
		failure.transient = true
	default:
		failure = failf("The model's server refused the request (HTTP %d).", status)
	}
	if failure.retryAfter = parseRetryAfter(retryAfter); failure.retryAfter > 0 {
		failure.Summary += fmt.Sprintf(" It asks for a wait of %s.", failure.retryAfter.Round(time.Second))
	}
	failure.Detail, failure.Refusal = message, refusal
	return failure
}

func errContextTooLong() *Failure {
	return failf("The conversation is too long for the model's context; shorten the last message, unpin messages or choose another model.")
}

// errReportedInBody describes an error that the server reported in a response with status 200.
func errReportedInBody(body []byte) error {
	failure, refusal := failf("The model reported an error."), classifyRefusal(http.StatusOK, body)
	if refusal == RefusedLength {
		failure = errContextTooLong()
	}
	failure.Detail, failure.Refusal = providerMessage(body), refusal
	return failure
}

// providerMessage extracts the message from an error body. OpenRouter's own message is often only "Provider returned
// error", so the upstream's message and the reasons of its moderation are added.
func providerMessage(body []byte) string {
	message := firstMessage(gjson.ParseBytes(body))
	metadata := gjson.GetBytes(body, "[error.metadata,choices.0.error.metadata].0")
	if raw := metadata.Get("raw").String(); raw != "" {
		message += ": " + cmp.Or(firstMessage(gjson.Parse(raw)), raw)
	}
	for _, reason := range metadata.Get("reasons").Array() {
		message += " (" + reason.String() + ")"
	}
	return message
}

// firstMessage looks in each place where some provider puts an error's message.
func firstMessage(body gjson.Result) string {
	for _, path := range []string{
		"error.message", "0.error.message", "choices.0.error.message", "response.error.message", "error", "message", "detail",
		"detail.0.msg", "message.detail.0.msg",
	} {
		if message := body.Get(path); message.Type == gjson.String {
			return message.Str
		}
	}
	return ""
}

func parseRetryAfter(header string) time.Duration {
	const maxSeconds = 7 * 24 * 60 * 60
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, maxSeconds) * float64(time.Second))
	}
	if at, err := http.ParseTime(header); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}

package llm

import (
	"cmp"
	"net/http"
	"regexp"
)

// Refusal is what a server objected to in a request. Providers have no common codes for this, so it is read from the
// words of their messages.
type Refusal int

// These are the refusals after which a different request may succeed.
const (
	// NotRefused is for a failure that has nothing to do with the request's content.
	NotRefused Refusal = iota
	RefusedLength
	RefusedSignature
	RefusedMissingReasoning
	RefusedSystemRole
	RefusedToolCalls
	RefusedDocument
	RefusedImage
	// RefusedUnexplained is for a bad request whose message names no cause that is known here.
	RefusedUnexplained
)

var contextTooLong = regexp.MustCompile(`(?i)context[ _](length|size|window)|maximum context|(prompt|input) is too long|too many tokens|maximum number of tokens`)

// refusalWords is searched in order.
var refusalWords = []struct {
	refusal Refusal
	words   *regexp.Regexp
}{
	{RefusedSignature, regexp.MustCompile(`(?i)signature.{1,20}thinking|encrypted[ _]content`)},
	{RefusedMissingReasoning, regexp.MustCompile(`(?i)missing.{1,5}reasoning_content|reasoning_content.{1,40}(passed back|is missing)`)},
	{RefusedSystemRole, regexp.MustCompile(`(?i)system (role|messages?) (is |are )?not supported|developer instruction is not enabled|support.{1,10}system`)},
	{RefusedToolCalls, regexp.MustCompile(`(?i)roles must alternate|toolConfig|tool[ _]?(call|use)[ _.]?id|without .?tools`)},
	{RefusedDocument, regexp.MustCompile("(?i)pdf|[`'\"]file[`'\"]|type: file|file (input|part|content)|content\\[\\]\\.type")},
	{RefusedImage, regexp.MustCompile(`(?i)image|multi-?modal|vision\b|content part|concatenate str`)},
}

func classifyRefusal(status int, body []byte) Refusal {
	isBadRequest := status == http.StatusBadRequest || status == http.StatusUnsupportedMediaType || status == http.StatusUnprocessableEntity
	// llama.cpp and Ollama refuse some requests with 500, and OpenRouter with 404 or in the stream.
	mayBeRefusal := isBadRequest || status == http.StatusInternalServerError || status == http.StatusNotFound || status == http.StatusOK
	switch {
	case status == http.StatusRequestEntityTooLarge, (mayBeRefusal || status > http.StatusInternalServerError) && contextTooLong.Match(body):
		return RefusedLength
	case !mayBeRefusal:
		return NotRefused
	}
	message := cmp.Or(providerMessage(body), string(body))
	if status == http.StatusNotFound {
		// Any other 404 may quote a model's name, which can have a word such as "vision" in it.
		message = noEndpointFor.FindString(message)
	}
	for _, known := range refusalWords {
		if known.words.MatchString(message) {
			return known.refusal
		}
	}
	if isBadRequest {
		return RefusedUnexplained
	}
	return NotRefused
}

var noEndpointFor = regexp.MustCompile(`(?i)support \w+ input`)

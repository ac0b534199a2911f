package prompt

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/thoughtline/thoughtline/models"
)

// DigestKey is the key in a reasoning part's metadata for the Digest of the request that the model was answering.
const DigestKey = "request_digest"

// addEmptyReasoning serves DeepSeek, which requires reasoning_content in all the assistant's messages once a request
// has tools. Other providers refuse that field, so it is added only for a model that has itself used it.
func (r *Request) addEmptyReasoning() {
	usesField := slices.ContainsFunc(r.Messages, func(m Message) bool { return m.ReasoningContent != nil })
	if needed := r.options.AlwaysSendReasoning || usesField && len(r.options.Tools) > 0; !needed {
		return
	}
	for i := range r.Messages {
		if message := &r.Messages[i]; message.Role == roleAssistant && message.ReasoningContent == nil {
			message.ReasoningContent = new(models.Text(""))
		}
	}
}

// dropInvalidSignatures removes signed reasoning unless the tools and the messages before it are those for which it
// was written, because Claude binds a signature to them. The reply that is being written keeps its signatures, since
// providers require those. The function also sets the request's Digest.
func (r *Request) dropInvalidSignatures() {
	hash := sha256.New()
	encoder := json.NewEncoder(hash)
	// Tools and messages hold only text and valid JSON, so they always encode.
	_ = encoder.Encode(r.functions())
	digest := func() models.Text { return models.Text(hex.EncodeToString(hash.Sum(nil)[:16])) }
	for i := range r.Messages {
		message := &r.Messages[i]
		if r.options.OmitSignatures || !message.inReply && message.signedAfter != digest() {
			message.ReasoningDetails, message.ThinkingBlocks = "", ""
		}
		_ = encoder.Encode(message)
	}
	r.Digest = digest()
}

package assistant

import (
	"context"
	"fmt"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/models"
)

// omissionType is the type of the data part that tells the user what the model was not given.
const omissionType = "omitted_context"

// replyListener stores a reply's answer as it arrives.
type replyListener struct {
	*reply
	ctx context.Context
}

// Add implements llm.Listener.
func (l replyListener) Add(delta llm.Delta) {
	// The model's text cannot wait, and outside fair.Load a draw does not fail.
	_ = l.buffer.work.Draw(answerCost * len(delta.Text))
	l.reportOmissions()
	if delta.Signed {
		delta.Metadata[prompt.DigestKey] = l.call.request.Digest
	}
	text := &models.TextInput{Text: delta.Text, Metadata: encodeObject(delta.Metadata)}
	if delta.Kind == models.PartReasoning {
		l.buffer.add(&models.PartInput{Reasoning: text})
	} else {
		l.buffer.add(&models.PartInput{Text: text})
	}
}

// MoveTextToReasoning implements llm.Listener.
func (l replyListener) MoveTextToReasoning() {
	err := l.retryTransient(l.ctx, l.buffer.flush)
	if err == nil {
		err = l.retryTransient(l.ctx, func(ctx context.Context) error { return l.Chat.MoveTextToReasoning(ctx, l.run) })
	}
	if err != nil {
		l.buffer.stop(err)
	}
}

// reportOmissions adds a part that says what had to be left out before the model accepted the request. It does so
// only once for each request, and not if an earlier round has said the same.
func (r *reply) reportOmissions() {
	if r.reported == r.call.request {
		return
	}
	r.reported = r.call.request
	omissions := r.reported.Omissions
	if r.call.options.MaxTokens == models.Deref(r.prompt.Options.MaxContextTokens) {
		// The client itself asked for whatever was dropped to fit.
		omissions.Messages, omissions.ShortenedResults = 0, 0
	}
	text := describeOmissions(omissions)
	if text == "" {
		return
	}
	for _, part := range r.prompt.Reply.AllParts() {
		fields, _ := models.Deref(part.Data).Fields()
		if earlier, _ := fields["text"].AsText(); part.Type == omissionType && earlier == text {
			return
		}
	}
	r.buffer.add(&models.PartInput{Data: &models.DataInput{Type: omissionType, Data: encodeObject(map[string]any{
		"text": text, "attachments": append([]models.Text{}, omissions.Attachments...),
		"messages": omissions.Messages, "shortenedResults": omissions.ShortenedResults,
	})}})
}

func describeOmissions(omissions prompt.Omissions) models.Text {
	var sentences []string
	for _, name := range omissions.Attachments {
		sentences = append(sentences, fmt.Sprintf("The model did not accept the attachment %s, so it was left out.", name))
	}
	if omissions.Messages > 0 {
		sentences = append(sentences, fmt.Sprintf("The conversation was too long for the model, so it was sent without %d of its earlier messages.", omissions.Messages))
	}
	if omissions.ShortenedResults > 0 {
		sentences = append(sentences, "The tools' results were too long for the model, so it was given only their beginnings and ends.")
	}
	return models.Text(strings.Join(sentences, " "))
}

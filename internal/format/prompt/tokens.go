package prompt

import (
	"strings"
	"unicode/utf8"

	"github.com/thoughtline/thoughtline/models"
)

// Each model has its own tokenizer, and most are not public, so sizes are estimated from these figures.
const (
	asciiBytesPerToken    = 4
	tokensPerMessage      = 4
	tokensPerAttachment   = 1000
	documentBytesPerToken = 100
)

// minResultBytes is the length below which a tool's result is not shortened.
const minResultBytes = 400

const shortenedNote = "\n[The middle of this result was left out.]\n"

// estimateText counts each character outside ASCII as a token, which is about right for Chinese and Japanese.
func estimateText(text models.Text) int {
	ascii, other := 0, 0
	for _, char := range text {
		if char < utf8.RuneSelf {
			ascii++
		} else {
			other++
		}
	}
	return (ascii+asciiBytesPerToken-1)/asciiBytesPerToken + other
}

func estimateMessages(messages []Message) (tokens int) {
	for _, message := range messages {
		tokens += tokensPerMessage + estimateText(message.Reasoning) + estimateText(models.Deref(message.ReasoningContent))
		for _, part := range message.parts() {
			tokens += estimateText(part.Text)
			if part.Type != "text" {
				tokens += tokensPerAttachment + len(models.Deref(part.File).Data)/documentBytesPerToken
			}
		}
		for _, call := range message.ToolCalls {
			tokens += tokensPerMessage + estimateText(call.Function.Name) + estimateText(call.Function.Arguments)
		}
	}
	return tokens
}

func estimateTools(tools []*models.ToolDefinition) (tokens int) {
	for _, tool := range tools {
		tokens += tokensPerMessage + estimateText(tool.Name+models.Deref(tool.Description)+models.Text(models.Deref(tool.Parameters)))
	}
	return tokens
}

// fit drops the oldest turns until the passages fit MaxTokens. It keeps the system's messages, the pinned ones and the
// last turn. If those are still too long, it shortens their tools' results, and then gives up.
func (r *Request) fit(passages []passage) []passage {
	if r.options.MaxTokens == 0 {
		return passages
	}
	excess := estimateTools(r.options.Tools) - r.options.MaxTokens
	for _, passage := range passages {
		excess += estimateMessages(passage.messages)
	}
	// start moves to each turn's beginning in order. saved is the size of what may be dropped before it.
	start, saved, droppable := 0, 0, 0
	for i := 0; i <= len(passages) && saved < excess; i++ {
		if i == len(passages) && r.options.AwaitsQuestion || i < len(passages) && isUsers(passages[i]) {
			start, saved = i, droppable
		}
		if i < len(passages) && passages[i].droppable() {
			droppable += estimateMessages(passages[i].messages)
		}
	}
	kept := dropBefore(passages, start)
	r.Omissions.Messages = len(passages) - len(kept)
	r.Omissions.ShortenedResults = shortenResults(kept, excess-saved)
	return kept
}

// shortenResults cuts the results to a limit, which it halves until it has saved that many tokens. It returns how many
// results it shortened.
func shortenResults(passages []passage, excess int) int {
	var results []*Message
	longest := 0
	for _, passage := range passages {
		for i := range passage.messages {
			if passage.messages[i].Role == roleTool {
				results, longest = append(results, &passage.messages[i]), max(longest, len(passage.messages[i].text()))
			}
		}
	}
	shortened := map[*Message]bool{}
	for limit := longest / 2; excess > 0 && limit >= minResultBytes/2; limit /= 2 {
		for _, result := range results {
			if text := result.text(); excess > 0 && len(text) > max(limit, minResultBytes) {
				result.Content = models.Text(strings.ToValidUTF8(string(text[:limit/2]+shortenedNote+text[len(text)-limit/2:]), ""))
				excess -= estimateText(text) - estimateText(result.text())
				shortened[result] = true
			}
		}
	}
	return len(shortened)
}

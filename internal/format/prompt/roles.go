package prompt

import "github.com/thoughtline/thoughtline/models"

// These texts stand in where a server requires a message that the history does not have.
const (
	missingQuestion models.Text = "[The conversation begins.]"
	missingAnswer   models.Text = "[No answer was given.]"
	pleaseContinue  models.Text = "[Continue.]"
	emptyResult     models.Text = "[The result is empty.]"
)

// alternate joins the passages into messages whose roles are in the order that strict chat templates require.
func alternate(passages []passage, options Options) []Message {
	var system, dialogue sequence
	for _, passage := range passages {
		for _, message := range passage.messages {
			switch {
			case message.Role == roleSystem:
				system.add(message)
				continue
			case message.inReply && !dialogue.last().inReply:
				dialogue.endWithUser()
			case message.Role == roleAssistant && len(dialogue) == 0:
				dialogue.add(textMessage(roleUser, missingQuestion))
			case message.Role == roleUser:
				dialogue.closeToolCalls()
			}
			dialogue.add(message)
		}
	}
	switch {
	case options.AwaitsQuestion:
		dialogue.closeToolCalls()
	case len(passages) > 0 && !dialogue.last().inReply:
		dialogue.endWithUser()
	}
	if options.SystemAsUser && len(system) > 0 && len(dialogue) > 0 {
		dialogue[0].Content, system = joinContent(system[0], dialogue[0]), nil
	}
	messages := append(append([]Message{}, system...), dialogue...)
	for i, message := range messages {
		if parts, isList := message.Content.([]contentPart); isList {
			messages[i].Content = simplestContent(parts)
		}
	}
	return messages
}

// sequence is a list of messages in which only tools' results follow each other with the same role.
type sequence []Message

func (s sequence) last() Message {
	if len(s) == 0 {
		return Message{}
	}
	return s[len(s)-1]
}

// add appends a message, or joins it to the last one if that has the same role. An assistant's last message has no
// tool calls in that case, because their results would have followed it.
func (s *sequence) add(message Message) {
	last := s.last()
	if last.Role != message.Role || message.Role == roleTool {
		*s = append(*s, message)
		return
	}
	message.Content = joinContent(last, message)
	// The signatures were made for separate messages.
	message.ReasoningDetails, message.ThinkingBlocks = "", ""
	(*s)[len(*s)-1] = message
}

// closeToolCalls ends a reply that stopped after its tools' results, which Mistral lets only the assistant follow.
func (s *sequence) closeToolCalls() {
	if s.last().Role == roleTool {
		s.add(textMessage(roleAssistant, missingAnswer))
	}
}

// endWithUser gives the model something to answer. Servers refuse a final message of the assistant, or take it for
// the start of the answer.
func (s *sequence) endWithUser() {
	s.closeToolCalls()
	switch s.last().Role {
	case "":
		s.add(textMessage(roleUser, missingQuestion))
	case roleAssistant:
		s.add(textMessage(roleUser, pleaseContinue))
	}
}

// joinContent returns a list, so that a long run of messages has its texts copied only once, at the end.
func joinContent(first, second Message) []contentPart {
	return append(first.parts(), second.parts()...)
}

package llm

import (
	"strings"
	"unicode"
)

// reasoningTags are the pairs of tags in which models write their reasoning into the answer's text.
var reasoningTags = [][2]string{{"<think>", "</think>"}, {"<thinking>", "</thinking>"}, {"<thought>", "</thought>"}, {"[THINK]", "[/THINK]"}}

// Some chat templates put the opening tag in the prompt, so that the answer has only the closing one.
const promptedOpeningTag, promptedClosingTag = "<think>", "</think>"

type tagState int

const (
	// atStart lasts until the text is known to begin with an opening tag, or not to.
	atStart tagState = iota
	inTags
	// inUntaggedText is text that a closing tag may still show to have been reasoning.
	inUntaggedText
	// afterTags skips the white space between the reasoning and the answer.
	afterTags
	inAnswer
)

// tagSplitter separates tagged reasoning from the text of an answer that arrives in pieces. It holds back only what
// may be the start of a tag.
type tagSplitter struct {
	onText, onReasoning func(string)
	// onLateClosingTag is called if all that went to onText so far was reasoning.
	onLateClosingTag func()

	state      tagState
	closingTag string
	held       string
	// untagged is the text that has gone to onText in the state inUntaggedText.
	untagged strings.Builder
}

func (s *tagSplitter) write(text string) {
	s.held += text
	for s.advance(false) {
	}
}

// flush passes on what was held back. Call it when the answer has ended, even with an error.
func (s *tagSplitter) flush() {
	for s.advance(true) {
	}
}

// expectNoLateTag is for a server that sends reasoning in its own field. A closing tag in its text is then only text.
func (s *tagSplitter) expectNoLateTag() {
	if s.state != inTags {
		s.closingTag = ""
	}
}

// advance passes on as much as it can in the current state, and reports whether it should be called again.
func (s *tagSplitter) advance(atEnd bool) bool {
	switch s.state {
	case atStart:
		return s.readOpeningTag(atEnd)
	case inTags:
		reasoning, closed := s.takeUntilClosingTag(atEnd)
		s.onReasoning(reasoning)
		if closed {
			s.held, s.state = s.held[len(s.closingTag):], afterTags
		}
		return closed
	case inUntaggedText:
		return s.readUntaggedText(atEnd)
	case afterTags:
		if s.held = strings.TrimLeftFunc(s.held, unicode.IsSpace); s.held != "" {
			s.state = inAnswer
		}
		return s.held != ""
	default:
		s.onText(s.held)
		s.held = ""
		return false
	}
}

func (s *tagSplitter) readOpeningTag(atEnd bool) bool {
	// An endless run of white space must reach onText, where the answer's size is limited.
	const maxHeld = 1024
	start := strings.TrimLeftFunc(s.held, unicode.IsSpace)
	for _, tags := range reasoningTags {
		if rest, found := strings.CutPrefix(start, tags[0]); found {
			s.held, s.closingTag, s.state = rest, tags[1], inTags
			return true
		}
		if !atEnd && strings.HasPrefix(tags[0], start) && len(s.held) < maxHeld {
			return false
		}
	}
	s.state = inUntaggedText
	return true
}

func (s *tagSplitter) readUntaggedText(atEnd bool) bool {
	if s.closingTag == "" {
		s.state = inAnswer
		return true
	}
	text, found := s.takeUntilClosingTag(atEnd)
	s.untagged.WriteString(text)
	s.onText(text)
	if !found {
		return false
	}
	after := s.held[len(s.closingTag):]
	switch {
	case after == "" && !atEnd:
		return false
	case isMention(s.untagged.String(), after):
		s.state = inAnswer
	default:
		s.onLateClosingTag()
		s.held, s.state = after, afterTags
	}
	return true
}

// isMention reports whether a closing tag between two texts is part of an answer that speaks about such tags. It is if
// it has an opening tag, stands in code, or stands within a sentence.
func isMention(before, after string) bool {
	endsLine := strings.HasPrefix(after, "\n") || strings.HasPrefix(after, "\r")
	followsWords := strings.TrimRight(before, ` "'(“`) != before
	return strings.Contains(before, promptedOpeningTag) || strings.Count(before, "`")%2 == 1 || followsWords && !endsLine
}

// takeUntilClosingTag removes and returns the held text before the closing tag, or before what may become one.
func (s *tagSplitter) takeUntilClosingTag(atEnd bool) (text string, found bool) {
	end := strings.Index(s.held, s.closingTag)
	if found = end >= 0; !found {
		end = len(s.held)
		if last := strings.LastIndexByte(s.held, s.closingTag[0]); !atEnd && last >= 0 && strings.HasPrefix(s.closingTag, s.held[last:]) {
			end = last
		}
	}
	text, s.held = s.held[:end], s.held[end:]
	return text, found
}

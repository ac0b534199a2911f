package models

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// TitleSource says where a title came from, and so whether it may be replaced.
type TitleSource string

// These are the sources of a title.
const (
	TitleNone    TitleSource = "NONE"
	TitleExcerpt TitleSource = "EXCERPT"
	TitleModel   TitleSource = "MODEL"
	TitleUser    TitleSource = "USER"
)

const untitled Text = "New conversation"

const excerptChars = 60

// Rename sets a title that the user chose. A nil title resets the conversation to untitled.
func (c *Conversation) Rename(title *Text) {
	if title == nil {
		c.Title, c.TitleSource = untitled, TitleNone
		return
	}
	c.Title, c.TitleSource = *title, TitleUser
}

// TitleFrom titles the conversation with the start of a message, and reports
// whether the message had any text to show.
func (c *Conversation) TitleFrom(message Text) bool {
	title := Excerpt(message)
	if title != "" {
		c.Title, c.TitleSource = title, TitleExcerpt
	}
	return title != ""
}

// Excerpt returns the start of the text on one line. It cuts between words if that loses little,
// and never inside an emoji or an accented letter.
func Excerpt(text Text) Text {
	var line []rune
	for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		if len(line) > 0 {
			line = append(line, ' ')
		}
		for _, r := range word {
			if line = append(line, r); len(line) > excerptChars {
				return shorten(string(line))
			}
		}
	}
	return Text(line)
}

func shorten(line string) Text {
	var kept Text
	for clusters := uniseg.NewGraphemes(line); clusters.Next(); {
		longer := kept + Text(clusters.Str())
		if longer.Length() >= excerptChars {
			break
		}
		kept = longer
	}
	if space := strings.LastIndexByte(line[:len(kept)+1], ' '); space > len(kept)*2/3 {
		kept = kept[:space]
	}
	return kept + "…"
}

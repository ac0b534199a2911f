package prompt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/models"
)

// AttachmentKind groups the attachments that a server either accepts or refuses together.
type AttachmentKind int

// These are the kinds of attachment that are sent as content parts.
const (
	// Document is an inline PDF.
	Document AttachmentKind = iota + 1
	// LinkedImage is an image that the model's server has to fetch.
	LinkedImage
	// EarlierImage is an inline image before the last message. It has its own kind so that one damaged image does
	// not keep all later ones from the model.
	EarlierImage
	// LatestImage is an inline image in the last message.
	LatestImage
)

// imageTypes are the formats that the providers document.
var imageTypes = []string{"image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp"}

// SendsBytesOf reports whether an inline attachment of that media type is sent as it is.
func SendsBytesOf(mediaType string) bool {
	return mediaType == "application/pdf" || slices.Contains(imageTypes, mediaType)
}

// contentPart is an item of a user's message that has attachments.
type contentPart struct {
	Type     string      `json:"type"`
	Text     models.Text `json:"text,omitempty"`
	ImageURL *imageURL   `json:"image_url,omitempty"`
	File     *inlineFile `json:"file,omitempty"`
}

type imageURL struct {
	URL string `json:"url"`
}

type inlineFile struct {
	Filename models.Text `json:"filename"`
	Data     string      `json:"file_data"`
}

func textPart(text models.Text) contentPart { return contentPart{Type: "text", Text: text} }

func (p *passage) addUserMessage(parts models.Parts, omit []AttachmentKind, isLast bool) {
	var content []contentPart
	for _, part := range parts {
		switch {
		case part.Kind == models.PartText && !part.Text.IsBlank():
			content = append(content, textPart(part.Text))
		case part.Kind == models.PartAttachment:
			content = append(content, p.attachmentContent(part, omit, isLast)...)
		}
	}
	if len(content) > 0 {
		p.messages = []Message{{OpenAIMessage: models.OpenAIMessage{Role: roleUser, Content: simplestContent(content)}}}
	}
}

func (p *passage) attachmentContent(file models.Part, omit []AttachmentKind, isLast bool) []contentPart {
	name := cmp.Or(models.Deref(file.Filename), "file")
	part, kind := binaryPart(file, name, isLast)
	asText := textPart(file.AttachmentAsText())
	// The caller puts an uploaded file into its part, unless no model reads it or it is too large.
	isUnread := file.FileID != nil && file.URL == nil && file.Text == ""
	switch {
	case kind == 0 && !isUnread, kind == Document && file.Text != "":
		return []contentPart{asText}
	case isUnread, slices.Contains(omit, kind):
		p.omitted = append(p.omitted, name)
		part = textPart("[The attachment " + name + " was left out, because it could not be sent to you.]")
	}
	if file.Text != "" {
		return []contentPart{part, asText}
	}
	return []contentPart{part}
}

// binaryPart returns the attachment as a content part. The kind is zero if no provider could read it.
func binaryPart(file models.Part, name models.Text, isLast bool) (contentPart, AttachmentKind) {
	url := string(models.Deref(file.URL))
	inlineType, isInline := strings.CutPrefix(url, "data:")
	mediaType := string(models.Deref(file.MediaType))
	if isInline {
		mediaType = cmp.Or(mediaType, inlineType)
	}
	if end := strings.IndexAny(mediaType, ";,"); end >= 0 {
		mediaType = mediaType[:end]
	}
	mediaType = strings.ToLower(strings.TrimSpace(mediaType))
	image := contentPart{Type: "image_url", ImageURL: &imageURL{url}}
	switch {
	case mediaType == "application/pdf" && isInline:
		return contentPart{Type: "file", File: &inlineFile{name, url}}, Document
	case !slices.Contains(imageTypes, mediaType):
		return contentPart{}, 0
	case isInline && isLast:
		return image, LatestImage
	case isInline:
		return image, EarlierImage
	case strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://"):
		return image, LinkedImage
	default:
		return contentPart{}, 0
	}
}

// simplestContent joins parts that are all text into plain text, since some servers take nothing else.
func simplestContent(parts []contentPart) any {
	texts := make([]string, len(parts))
	for i, part := range parts {
		if part.Type != "text" {
			return parts
		}
		texts[i] = string(part.Text)
	}
	return models.Text(strings.Join(texts, "\n\n"))
}

// parts returns the message's content as a list, which is empty if the message has only tool calls.
func (m Message) parts() []contentPart {
	if text := m.text(); text != "" {
		return []contentPart{textPart(text)}
	}
	parts, _ := m.Content.([]contentPart)
	return parts
}

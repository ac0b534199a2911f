package native

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func versionFields(role string, version *tree.Version) fields {
	converted := toV2Message(version.Parts)
	payload := fields{"id": version.SourceID, "message": converted.message}
	extension, rest := fields{}, splitMetadata(version.Metadata)
	if !converted.isLossless(version.Parts) {
		extension["parts"] = append(models.Parts{}, version.Parts...)
	}
	if len(converted.chain) > 0 {
		payload["toolChainMessages"] = converted.chain
	}
	converted.message["role"] = role
	set(payload, "author", version.Author)
	payload.setTime("timestamp", version.CreatedAt, extension)

	usage := fields{}
	set(usage, "prompt_tokens", version.Usage.InputTokens)
	set(usage, "completion_tokens", version.Usage.OutputTokens)
	if total, known := totalTokens(version.Usage); known {
		usage["total_tokens"] = total
	}
	if rest.restoreExtras(usageExtras, usage); len(usage) > 0 {
		payload["usage"] = usage
	}

	if version.Status != models.VersionComplete {
		set(extension, "status", version.Status)
	}
	set(extension, "error", version.Error)
	writeAssessment(extension, version)
	var sessions []fields
	for _, session := range version.Sessions {
		sessions = append(sessions, SessionFields(session))
	}
	if len(sessions) > 0 {
		extension["sessions"] = sessions
	}
	rest.restoreExtras(messageExtras, converted.message)
	rest.restoreExtras(versionExtras, payload)
	payload.setExtension(extension, rest)
	return payload
}

// v2Message is a version's parts, as far as the plain V2 fields can express them.
type v2Message struct {
	// chain holds the rounds of answered tool calls, and message holds what follows them.
	chain   []models.OpenAIMessage
	message fields
}

func toV2Message(parts models.Parts) v2Message {
	lastAnswered := -1
	for i := range parts {
		if parts[i].Kind == models.PartToolCall && parts[i].Status != models.ToolCallPending {
			lastAnswered = i
		}
	}
	var inChain models.Parts
	var reasoning []string
	var content, pending []fields
	attached := false
	for i, part := range parts {
		switch {
		case part.Kind == models.PartReasoning:
			reasoning = append(reasoning, string(part.Text))
		case part.Kind == models.PartAttachment:
			content, attached = append(content, attachmentFields(&part)), true
		case part.Kind == models.PartToolCall && part.Status == models.ToolCallPending:
			pending = append(pending, fields{"id": part.CallID, "type": "function", "function": fields{"name": part.Name, "arguments": argumentsOf(&part)}})
		case i <= lastAnswered:
			inChain = append(inChain, part)
		case part.Kind == models.PartText:
			content = append(content, fields{"type": "text", "text": part.Text})
		}
	}
	converted := v2Message{chain: inChain.TurnsSoFar(), message: fields{"content": plainText(parts[lastAnswered+1:])}}
	if attached {
		converted.message["content"] = content
	}
	if len(pending) > 0 {
		converted.message["tool_calls"] = pending
	}
	set(converted.message, "reasoning_content", strings.Join(reasoning, "\n\n"))
	return converted
}

func argumentsOf(call *models.Part) models.Text {
	input := cmp.Or(models.Deref(call.Input), models.EmptyObject)
	if text, ok := input.AsText(); ok {
		return text
	}
	return models.Text(encode(input))
}

func attachmentFields(part *models.Part) fields {
	if part.URL == nil && part.Text != "" {
		// V2 has no field for a file's text, so other programs get it as the file's content.
		part = &models.Part{Filename: part.Filename, URL: new(tree.TextDataURL(part.Text))}
	}
	if part.URL != nil && strings.HasPrefix(string(models.Deref(mediaTypeOf(part.URL, part.MediaType))), "image/") {
		return fields{"type": "image_url", "image_url": fields{"url": part.URL}}
	}
	file := fields{}
	set(file, "filename", part.Filename)
	set(file, "file_data", part.URL)
	return fields{"type": "file", "file": file}
}

// toParts returns the parts that a reader would get from the plain V2 fields alone.
func (m v2Message) toParts() models.Parts {
	return readParts(gjson.Parse(string(encode(m.chain))), objectOf(gjson.Parse(string(encode(m.message)))))
}

// isLossless reports whether the plain V2 fields read back as exactly those parts.
func (m v2Message) isLossless(parts models.Parts) bool {
	if len(parts) == 1 && parts[0] == (models.Part{Kind: models.PartText, Text: parts[0].Text}) {
		return true
	}
	return slices.EqualFunc(parts, m.toParts(), func(a, b models.Part) bool { return encode(a) == encode(b) })
}

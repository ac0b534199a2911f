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
	said := wordingOf(version.Parts)
	payload := fields{"id": version.SourceID, "message": said.message}
	extension, rest := fields{}, splitMetadata(version.Metadata)
	if !said.isExact(version.Parts) {
		extension["parts"] = append(models.Parts{}, version.Parts...)
	}
	if len(said.chain) > 0 {
		payload["toolChainMessages"] = said.chain
	}
	said.message["role"] = role
	set(payload, "author", version.Author)
	payload.setTime("timestamp", version.CreatedAt, extension)

	usage := fields{}
	set(usage, "prompt_tokens", version.Usage.InputTokens)
	set(usage, "completion_tokens", version.Usage.OutputTokens)
	if total, known := totalTokens(version.Usage); known {
		usage["total_tokens"] = total
	}
	if rest.restore(usagePocket, usage); len(usage) > 0 {
		payload["usage"] = usage
	}

	if version.Status != models.VersionComplete {
		set(extension, "status", version.Status)
	}
	set(extension, "error", version.Error)
	var sessions []fields
	for _, session := range version.Sessions {
		sessions = append(sessions, SessionFields(session))
	}
	if len(sessions) > 0 {
		extension["sessions"] = sessions
	}
	rest.restore(messagePocket, said.message)
	rest.restore(versionPocket, payload)
	payload.extend(extension, rest)
	return payload
}

// wording is a version's parts as far as V2 can say them.
type wording struct {
	// chain is the rounds of answered tool calls, and message what follows them.
	chain   []models.OpenAIMessage
	message fields
}

func wordingOf(parts models.Parts) wording {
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
	said := wording{chain: inChain.TurnsSoFar(), message: fields{"content": plainText(parts[lastAnswered+1:])}}
	if attached {
		said.message["content"] = content
	}
	if len(pending) > 0 {
		said.message["tool_calls"] = pending
	}
	set(said.message, "reasoning_content", strings.Join(reasoning, "\n\n"))
	return said
}

func argumentsOf(call *models.Part) models.Text {
	input := cmp.Or(models.Deref(call.Input), models.EmptyObject)
	if text, ok := input.AsText(); ok {
		return text
	}
	return models.Text(encode(input))
}

func attachmentFields(part *models.Part) fields {
	if part.URL != nil && strings.HasPrefix(string(models.Deref(mediaTypeOf(part.URL, part.MediaType))), "image/") {
		return fields{"type": "image_url", "image_url": fields{"url": part.URL}}
	}
	file := fields{}
	set(file, "filename", part.Filename)
	set(file, "file_data", part.URL)
	return fields{"type": "file", "file": file}
}

// reread gives the parts that the wording alone would be read as.
func (w wording) reread() models.Parts {
	return readParts(gjson.Parse(string(encode(w.chain))), objectOf(gjson.Parse(string(encode(w.message)))))
}

// isExact reports whether the wording says all there is to say of the parts.
func (w wording) isExact(parts models.Parts) bool {
	if len(parts) == 1 && parts[0] == (models.Part{Kind: models.PartText, Text: parts[0].Text}) {
		return true
	}
	return slices.EqualFunc(parts, w.reread(), func(a, b models.Part) bool { return encode(a) == encode(b) })
}

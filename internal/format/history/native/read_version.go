package native

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

func readVersion(c *tree.Conversation, id string, payload, message object) *tree.Version {
	extension, usage := objectOf(payload[extensionKey]), objectOf(payload["usage"])
	version := &tree.Version{
		SourceID: id, Author: textOf(payload["author"]), Parts: readParts(payload["toolChainMessages"], message),
		Status: models.VersionComplete, Error: textOf(extension["error"]), CreatedAt: firstTime(extension["timestamp"], payload["timestamp"]),
		Usage: models.TokenUsage{InputTokens: countOf(usage["prompt_tokens"]), OutputTokens: countOf(usage["completion_tokens"])},
	}
	readUsageDetails(extension["usage"], &version.Usage)
	version.Feedback = readFeedback(c, extension["feedback"])
	if total, known := totalTokens(version.Usage); known && usage["total_tokens"].Num == float64(total) {
		usage.take("total_tokens")
	}
	if exact, ok := extensionParts(extension["parts"], version.Parts); ok {
		version.Parts = exact
	} else {
		showUnknown(version)
	}
	for _, value := range listOf(extension["sessions"]) {
		version.Sessions = append(version.Sessions, ReadSession(value))
	}
	switch status := models.VersionStatus(extension["status"].Str); {
	case status.Open():
		c.Warnf("the version %.60q was still being written; it is kept as cancelled", id)
		cancelVersion(version)
	case status == models.VersionCancelled, status == models.VersionFailed:
		version.Status = status
	}
	kept := metadataOf(extension["metadata"])
	kept.saveExtras(versionExtras, payload)
	kept.saveExtras(messageExtras, message)
	kept.saveExtras(usageExtras, usage)
	version.Metadata = kept.json()
	return version
}

// showUnknown counts the content of unknown kinds, which readParts has kept as data parts, and puts
// the text of each after it.
func showUnknown(version *tree.Version) {
	if !slices.ContainsFunc(version.Parts, func(part models.Part) bool { return part.Kind == models.PartData }) {
		return
	}
	var shown models.Parts
	for _, part := range version.Parts {
		if shown = append(shown, part); part.Kind != models.PartData {
			continue
		}
		version.Unknown = append(version.Unknown, string(part.Type))
		if text := tree.TextOf(gjson.Parse(string(*part.Data))); text != "" {
			shown = append(shown, models.Part{Kind: models.PartText, Text: text})
		}
	}
	version.Parts = shown
}

// cancelVersion ends a version that was exported while still open, since nothing will continue it
// after the import. It also abandons the active sessions attached to the version.
func cancelVersion(version *tree.Version) {
	version.Status = models.VersionCancelled
	for _, session := range version.Sessions {
		if session.Status == models.SessionActive {
			session.Status, session.CompletedAt = models.SessionAbandoned, new(session.LastActivityAt)
		}
	}
}

func countOf(value gjson.Result) *int {
	if value.Type != gjson.Number || value.Num < 0 || value.Num > math.MaxInt32 {
		return nil
	}
	return new(int(value.Num))
}

func totalTokens(usage models.TokenUsage) (total int, known bool) {
	return models.Deref(usage.InputTokens) + models.Deref(usage.OutputTokens), usage.InputTokens != nil && usage.OutputTokens != nil
}

// extensionParts returns the exact parts that an export wrote to the extension object. It returns
// false if they no longer match the plain V2 message, which means that another program has edited
// the text.
func extensionParts(value gjson.Result, plain models.Parts) (models.Parts, bool) {
	var parts models.Parts
	if !value.IsArray() || json.Unmarshal([]byte(jsonOf(value)), &parts) != nil {
		return nil, false
	}
	return parts, plainText(toV2Message(parts).toParts()) == plainText(plain)
}

// plainText joins the text parts.
func plainText(parts models.Parts) models.Text {
	var texts []string
	for i := range parts {
		if parts[i].Kind == models.PartText {
			texts = append(texts, string(parts[i].Text))
		}
	}
	return models.Text(strings.Join(texts, "\n\n"))
}

// readParts converts a message to parts, preceded by the rounds of tool calls in chain that led to
// it.
func readParts(chain gjson.Result, message object) models.Parts {
	var parts models.Parts
	step := 0
	for _, value := range listOf(chain) {
		switch earlier := objectOf(value); {
		case earlier["role"].Str == "assistant":
			if parts = appendMessage(parts, earlier, step); earlier["tool_calls"].Get("0").Exists() {
				step++
			}
		case earlier["content"].Exists() && setCallResult(parts, earlier["tool_call_id"].Str, jsonOf(earlier["content"])):
		default:
			parts = append(parts, models.Part{Kind: models.PartData, Type: "message", Data: new(jsonOf(value))})
		}
	}
	if parts = appendMessage(parts, message, step); len(parts) == 0 {
		return models.Parts{{Kind: models.PartText, Text: models.Text(message["refusal"].Str)}}
	}
	return parts
}

// setCallResult sets the result of a pending call, and reports whether there was such a call.
func setCallResult(parts models.Parts, callID string, output models.JSON) bool {
	// A result follows its call closely. An unlimited search would take quadratic time on a long
	// chain.
	const maxLookback = 1_000
	parts = parts[max(len(parts)-maxLookback, 0):]
	for i := range slices.Backward(parts) {
		if call := &parts[i]; call.Status == models.ToolCallPending && string(call.CallID) == callID {
			call.Status, call.Output = models.ToolCallSucceeded, &output
			return true
		}
	}
	return false
}

func appendMessage(parts models.Parts, message object, step int) models.Parts {
	if reasoning := message["reasoning_content"].Str; reasoning != "" {
		parts = append(parts, models.Part{Kind: models.PartReasoning, Text: models.Text(reasoning)})
	}
	switch content := message["content"]; {
	case content.IsArray(), content.IsObject():
		for _, item := range content.Array() {
			parts = append(parts, contentPart(item))
		}
	case content.String() != "":
		parts = append(parts, models.Part{Kind: models.PartText, Text: models.Text(content.String())})
	}
	for _, value := range listOf(message["tool_calls"]) {
		parts = append(parts, callPart(value, step))
	}
	return parts
}

var (
	callExtras    = extraFields{"v2", []string{"id", "type", "function", "index"}}
	contentExtras = extraFields{"v2", []string{"type"}}
)

func callPart(value gjson.Result, step int) models.Part {
	call := objectOf(value)
	function := objectOf(call["function"])
	if function["name"].Str == "" {
		return models.Part{Kind: models.PartData, Type: "tool_call", Data: new(jsonOf(value))}
	}
	part := models.Part{
		Kind: models.PartToolCall, CallID: models.Text(idOf(call["id"])), Name: models.Text(function["name"].Str),
		Step: step, Status: models.ToolCallPending, Meta: partMetadata(callExtras, call),
	}
	switch arguments := function["arguments"]; {
	case json.Valid([]byte(arguments.Str)):
		part.Input = new(jsonOf(gjson.Result{Raw: arguments.Str}))
	case arguments.Exists():
		part.Input = new(jsonOf(arguments))
	}
	return part
}

func contentPart(value gjson.Result) models.Part {
	if value.Type == gjson.String {
		return models.Part{Kind: models.PartText, Text: models.Text(value.Str)}
	}
	item := objectOf(value)
	kind := item["type"].Str
	body := item.take(kind)
	details := objectOf(body)
	part := models.Part{Kind: models.PartAttachment}
	switch {
	case (kind == "text" || kind == "refusal") && body.Type == gjson.String:
		part = models.Part{Kind: models.PartText, Text: models.Text(body.Str)}
	case kind == "image_url" && details["url"].Str != "":
		part.URL = textOf(details.take("url"))
		part.MediaType = mediaTypeOf(part.URL, new(models.Text("image/*")))
	case kind == "input_audio" && details["data"].Str != "":
		part.MediaType = new(models.Text("audio/" + details.take("format").Str))
		part.URL = new("data:" + *part.MediaType + ";base64," + models.Text(details.take("data").Str))
	case kind == "file" && body.IsObject():
		part.Filename, part.URL = textOf(details.take("filename")), textOf(details.take("file_data"))
		part.MediaType = mediaTypeOf(part.URL, nil)
	case strings.TrimSpace(kind) == "":
		return models.Part{Kind: models.PartData, Type: "unknown", Data: new(jsonOf(value))}
	default:
		return models.Part{Kind: models.PartData, Type: models.Text(kind), Data: new(jsonOf(value))}
	}
	for name, detail := range details {
		item[name] = detail
	}
	part.Meta = partMetadata(contentExtras, item)
	return part
}

func partMetadata(extras extraFields, from object) *models.JSON {
	var kept metadata
	if kept.saveExtras(extras, from); kept.Object == nil {
		return nil
	}
	return new(kept.json())
}

// mediaTypeOf returns the type that a data URL declares.
func mediaTypeOf(url, otherwise *models.Text) *models.Text {
	rest, inline := strings.CutPrefix(string(models.Deref(url)), "data:")
	if end := strings.IndexAny(rest, ";,"); inline && end > 0 {
		return new(models.Text(rest[:end]))
	}
	return otherwise
}

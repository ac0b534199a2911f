package model

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

var (
	toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
	callID   = regexp.MustCompile(`^[a-zA-Z0-9]{9}$`)
)

// AnswerStrictly streams the text if the request keeps the rules of CheckMessages. Otherwise it refuses the request,
// and names the rule.
func (e *Exchange) AnswerStrictly(text string) {
	if err := CheckMessages(e.Get("messages")); err != nil {
		e.Refuse(http.StatusBadRequest, err.Error())
		return
	}
	e.SendText(text).Finish("stop")
}

// Refuse responds with an error in OpenAI's form.
func (e *Exchange) Refuse(status int, message string) {
	e.Respond(status, `{"error":{"message":`+quote(message)+`}}`)
}

// CheckMessages applies the strictest rule of any known server to a request's messages. Each error names the chat
// templates or providers that have its rule.
func CheckMessages(list gjson.Result) error {
	messages := list.Array()
	if len(messages) > 0 && messages[0].Get("role").String() == "system" {
		messages = messages[1:]
	}
	mayFollow := map[string]string{"": "user", "user": "assistant", "assistant": "user", "tool": "assistant"}
	previous, seenIDs := "", map[string]bool{}
	var unanswered []string
	for i, message := range messages {
		role, expected := message.Get("role").String(), mayFollow[previous]
		if len(unanswered) > 0 {
			expected = "tool"
		}
		if role != expected {
			return fmt.Errorf("message %d is the %s's, but must be the %s's (Gemma, Mistral, Qwen, Bedrock)", i, role, expected)
		}
		if role == "tool" {
			if message.Get("tool_call_id").String() != unanswered[0] {
				return fmt.Errorf("message %d is not the result of the next call (OpenAI, Mistral)", i)
			}
			unanswered = unanswered[1:]
		}
		for _, call := range message.Get("tool_calls").Array() {
			if err := checkCall(call, seenIDs); err != nil {
				return fmt.Errorf("message %d: %w", i, err)
			}
			unanswered = append(unanswered, call.Get("id").String())
		}
		if err := checkContent(message); err != nil {
			return fmt.Errorf("message %d: %w", i, err)
		}
		previous = role
	}
	if len(unanswered) > 0 || previous != "user" && previous != "tool" {
		return errors.New("the last message must be the user's or the last tool's (Mistral, Claude, Qwen)")
	}
	return nil
}

func checkCall(call gjson.Result, seenIDs map[string]bool) error {
	id, arguments := call.Get("id").String(), call.Get("function.arguments").String()
	switch {
	case !toolName.MatchString(call.Get("function.name").String()):
		return errors.New("a tool's name must be 1 to 64 letters, digits, underscores or dashes (OpenAI, Bedrock)")
	case !callID.MatchString(id):
		return errors.New("an id must be nine letters or digits (Mistral)")
	case seenIDs[id]:
		return errors.New("an id must not repeat (Claude)")
	case !gjson.Valid(arguments) || !gjson.Parse(arguments).IsObject():
		return errors.New("arguments must be a JSON object (Claude, Qwen)")
	}
	seenIDs[id] = true
	return nil
}

func checkContent(message gjson.Result) error {
	content := message.Get("content")
	texts := []gjson.Result{content}
	switch {
	case content.Type == gjson.Null && message.Get("tool_calls.0").Exists():
		return nil
	case content.IsArray():
		texts = content.Get(`#(type=="text")#.text`).Array()
	}
	for _, text := range texts {
		if strings.TrimSpace(text.String()) == "" {
			return errors.New("text must not be blank (Mistral, Claude, Bedrock)")
		}
	}
	return nil
}

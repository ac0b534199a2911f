package prompt

import (
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// object is a JSON object in a request's body.
type object = map[string]any

// functions returns the tools. Each has parameters, because some servers require them.
func (r *Request) functions() []models.ToolDefinition {
	functions := make([]models.ToolDefinition, len(r.options.Tools))
	for i, tool := range r.options.Tools {
		if functions[i] = *tool; tool.Parameters == nil {
			functions[i].Parameters = new(models.JSON(`{"type":"object","properties":{}}`))
		}
	}
	return functions
}

func (r *Request) withTools(body object, encode func(models.ToolDefinition) object) object {
	var tools []object
	for _, function := range r.functions() {
		tools = append(tools, encode(function))
	}
	if tools != nil {
		body["tools"] = tools
	}
	if tools != nil && r.options.MustAnswer {
		body["tool_choice"] = "none"
	}
	return body
}

// ChatCompletionsBody returns the request's fields for /chat/completions.
func (r *Request) ChatCompletionsBody() map[string]any {
	return r.withTools(object{"model": r.options.Model, "messages": r.Messages}, func(function models.ToolDefinition) object {
		return object{"type": "function", "function": function}
	})
}

// ResponsesBody returns the request's fields for /responses. It asks the provider to store nothing, and to return the
// reasoning in encrypted form instead, so that a later request can send it back.
func (r *Request) ResponsesBody() map[string]any {
	input := []object{}
	for _, message := range r.Messages {
		input = append(input, responsesItems(message)...)
	}
	body := object{"model": r.options.Model, "input": input, "store": false, "include": []string{"reasoning.encrypted_content"}}
	return r.withTools(body, func(function models.ToolDefinition) object {
		// Unlike /chat/completions, this API is strict by default, and then refuses many valid schemas.
		return object{
			"type": "function", "name": function.Name, "description": models.Deref(function.Description), "parameters": function.Parameters, "strict": false,
		}
	})
}

func responsesItems(message Message) (items []object) {
	if message.Role == roleTool {
		return []object{{"type": "function_call_output", "call_id": message.ToolCallID, "output": message.Content}}
	}
	for _, block := range gjson.Get(string(message.ReasoningDetails), `#(type=="reasoning.encrypted")#`).Array() {
		items = append(items, object{"type": "reasoning", "id": block.Get("id").String(), "encrypted_content": block.Get("data").String(), "summary": []any{}})
	}
	if message.Content != nil {
		items = append(items, object{"type": "message", "role": message.Role, "content": responsesContent(message)})
	}
	for _, call := range message.ToolCalls {
		items = append(items, object{"type": "function_call", "call_id": call.ID, "name": call.Function.Name, "arguments": call.Function.Arguments})
	}
	return items
}

func responsesContent(message Message) any {
	if text := message.text(); text != "" {
		return text
	}
	var content []object
	for _, part := range message.parts() {
		switch {
		case part.ImageURL != nil:
			content = append(content, object{"type": "input_image", "image_url": part.ImageURL.URL, "detail": "auto"})
		case part.File != nil:
			content = append(content, object{"type": "input_file", "filename": part.File.Filename, "file_data": part.File.Data})
		default:
			content = append(content, object{"type": "input_text", "text": part.Text})
		}
	}
	return content
}

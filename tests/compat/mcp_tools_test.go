package compat

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// mcpTool holds what a program depends on in a tool.
type mcpTool struct {
	Input  jsonSchema `json:"inputSchema"`
	Output jsonSchema `json:"outputSchema,omitempty"`
}

// bearerTransport adds a user's token to each request.
type bearerTransport struct{ user *apitest.Client }

func (b bearerTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.user.Token)
	return b.user.HTTP.Transport.RoundTrip(request)
}

// listMCPTools asks a server for its tools, and returns them by name.
func listMCPTools(t *testing.T, site *apitest.Site) map[string]mcpTool {
	t.Helper()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "compat", Version: "1"}, nil).Connect(t.Context(), &sdk.StreamableClientTransport{
		Endpoint: site.URL + "/mcp", HTTPClient: &http.Client{Transport: bearerTransport{site.User(owner)}}, DisableStandaloneSSE: true,
	}, nil)
	require.NoError(t, err)
	defer func() { _ = session.Close() }()
	tools := map[string]mcpTool{}
	for tool, err := range session.Tools(t.Context(), nil) {
		require.NoError(t, err)
		input, _ := tool.InputSchema.(jsonSchema)
		output, _ := tool.OutputSchema.(jsonSchema)
		tools[tool.Name] = mcpTool{input, output}
	}
	return tools
}

func parseMCPTools(t *testing.T, text string) (tools map[string]mcpTool) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &tools))
	require.NotEmpty(t, tools)
	return tools
}

func mcpToolBreaks(released, current map[string]mcpTool) []string {
	var breaks []string
	for name, before := range released {
		after, exists := current[name]
		if !exists {
			breaks = append(breaks, name+" was removed")
			continue
		}
		breaks = append(breaks, schemaBreaks(name+" input", before.Input, after.Input, inputBreaks)...)
		breaks = append(breaks, schemaBreaks(name+" output", before.Output, after.Output, outputBreaks)...)
	}
	return breaks
}

func TestReleasedMCPToolsStillHold(t *testing.T) { forEachRelease(t, checkMCPTools) }

func checkMCPTools(t *testing.T, r release) {
	released := parseMCPTools(t, read(t, r.path(mcpToolsFile)))
	require.Empty(t, mcpToolBreaks(released, listMCPTools(t, apitest.Start(t).Site)), "add and deprecate; never rename, remove or narrow")
}

func TestMCPToolBreaksAreCaught(t *testing.T) {
	t.Parallel()
	const released = `{"think": {
		"inputSchema": {"type": "object", "required": ["text"], "properties": {
			"text": {"type": "string", "description": "A step."}, "step": {"type": "integer", "minimum": 1},
			"weight": {"type": "number", "maximum": 9, "default": 2}, "mood": {"enum": ["calm", "busy"]}}},
		"outputSchema": {"type": "object", "required": ["count"], "properties": {
			"count": {"type":"integer"}, "kind": {"enum": ["a"]}, "tags": {"type": "array", "items": {"type":"string"}}}}}}`
	for _, change := range []struct{ name, from, to, reported string }{
		{"a removed tool", `"think"`, `"ponder"`, "think was removed"},
		{"a removed input", `"step"`, `"number"`, "think input.step was removed"},
		{"a newly required input", `["text"]`, `["text", "step"]`, "think input now requires step"},
		{"a narrowed type", `"type": "number"`, `"type": "integer"`, "think input.weight changed its type"},
		{"a raised minimum", `"minimum": 1`, `"minimum": 2`, "think input.step changed its minimum"},
		{"a lowered maximum", `"maximum": 9`, `"maximum": 8`, "think input.weight changed its maximum"},
		{"a new limit", `"description"`, `"maxLength": 5, "description"`, "think input.text changed its maxLength"},
		{"a new pattern", `"description"`, `"pattern": "^a", "description"`, "think input.text changed its pattern"},
		{"a removed enum value", `"calm", `, "", "think input.mood changed its enum"},
		{"a changed default", `"default": 2`, `"default": 3`, "think input.weight changed its default"},
		{"a dropped default", `, "default": 2`, "", "think input.weight changed its default"},
		{"a removed output", `"tags"`, `"labels"`, "think output.tags was removed"},
		{"a removed output schema", `"outputSchema"`, `"other"`, "think output was removed"},
		{"an output that may now be missing", `["count"]`, `[]`, "think output no longer always has count"},
		{"an output that may now be null", `{"type":"string"}`, `{"type":["string", "null"]}`, "think output.tags[] changed its type"},
		{"a reworded description passes", "A step.", "One step.", ""},
		{"a new tool passes", `{"think"`, `{"rest": {}, "think"`, ""},
		{"a new optional input passes", `"step"`, `"added": {"type": "string"}, "step"`, ""},
		{"a widened input passes", `"type": "integer", "minimum": 1`, `"type": ["number", "string"], "minimum": 0`, ""},
		{"an input that becomes optional passes", `["text"]`, `[]`, ""},
		{"a new input enum value passes", `"calm"`, `"calm", "new"`, ""},
		{"a new output enum value passes", `["a"]`, `["a", "b"]`, ""},
	} {
		t.Run(change.name, func(t *testing.T) {
			require.Contains(t, released, change.from)
			breaks := mcpToolBreaks(parseMCPTools(t, released), parseMCPTools(t, strings.Replace(released, change.from, change.to, 1)))
			if change.reported == "" {
				require.Empty(t, breaks)
				return
			}
			require.Len(t, breaks, 1)
			require.Contains(t, breaks[0], change.reported)
		})
	}
}

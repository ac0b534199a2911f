// Package sequential is the sequential-thinking tool, which MCP clients call
// and which models are offered while they reply.
package sequential

// Name is what callers know the tool by.
const Name = "sequentialthinking"

// Description tells a model when and how to call the tool.
const Description = `Work through a problem one step at a time, with one call for each step. The steps are stored, and people can follow them as you write.

Use it when a task takes planning, weighing options or checking your own work. Skip it when you can answer at once.

- Put one step in "thought", and count your steps from 1 in "thoughtNumber".
- "totalThoughts" is only your present guess. Change it whenever you like.
- To correct an earlier step, set "isRevision" and name that step in "revisesThought".
- To try another route, name the step that it leaves from in "branchFromThought", and label the route with "branchId".
- Keep "nextThoughtNeeded" true until you have checked your conclusion. Then set it to false, and state the conclusion in full as that last thought.`

// InputSchema is the JSON Schema of the tool's arguments. The caller may change it.
func InputSchema() map[string]any {
	property := func(kind, description string) map[string]any {
		return map[string]any{"type": kind, "description": description}
	}
	number := func(description string) map[string]any {
		return map[string]any{"type": "integer", "minimum": 1, "description": description}
	}
	return map[string]any{
		"type": "object",
		"properties": map[string]any{
			"thought":           property("string", "This step of your reasoning."),
			"nextThoughtNeeded": property("boolean", "True to go on; false if this thought is your conclusion."),
			"thoughtNumber":     number("The number of this step, counted from 1."),
			"totalThoughts":     number("How many steps you now expect in all."),
			"isRevision":        property("boolean", "True if this step corrects an earlier one."),
			"revisesThought":    number("The number of the step that this one corrects."),
			"branchFromThought": number("The number of the step that this route leaves from."),
			"branchId":          property("string", "A short label for the route that this step is on."),
			"needsMoreThoughts": property("boolean", "True if the problem has turned out longer than you expected."),
		},
		"required": []string{"thought", "nextThoughtNeeded", "thoughtNumber", "totalThoughts"},
	}
}

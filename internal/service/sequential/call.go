package sequential

import "github.com/thoughtline/thoughtline/models"

// Call is one call of the tool. Its numbers are the caller's own, and may repeat, skip or start again. Its JSON
// form is stored as the thought's metadata.
type Call struct {
	Thought           models.Text `json:"-"`
	NextThoughtNeeded bool        `json:"nextThoughtNeeded"`
	ThoughtNumber     int         `json:"thoughtNumber"`
	// TotalThoughts is at least ThoughtNumber.
	TotalThoughts     int         `json:"totalThoughts"`
	IsRevision        *bool       `json:"isRevision,omitzero"`
	RevisesThought    int         `json:"revisesThought,omitzero"`
	BranchFromThought int         `json:"branchFromThought,omitzero"`
	BranchID          models.Text `json:"branchId,omitzero"`
	NeedsMoreThoughts *bool       `json:"needsMoreThoughts,omitzero"`
}

// Parse reads the tool's arguments. It returns BAD_INPUT with a message that tells a model what to send.
func Parse(arguments []byte) (Call, error) {
	args := ReadArguments(arguments)
	args.Require("thought", "nextThoughtNeeded", "thoughtNumber", "totalThoughts")
	call := Call{
		Thought:           args.Text("thought"),
		NextThoughtNeeded: models.Deref(args.Bool("nextThoughtNeeded")),
		ThoughtNumber:     args.Number("thoughtNumber", 1),
		TotalThoughts:     args.Number("totalThoughts", 1),
		IsRevision:        args.Bool("isRevision"),
		// Models that fill in every field send 0 for "none".
		RevisesThought:    args.Number("revisesThought", 0),
		BranchFromThought: args.Number("branchFromThought", 0),
		BranchID:          args.Text("branchId"),
		NeedsMoreThoughts: args.Bool("needsMoreThoughts"),
	}
	if call.Thought == "" {
		args.Refuse("thought", "must not be empty; write this step of your reasoning in it")
	}
	call.TotalThoughts = max(call.TotalThoughts, call.ThoughtNumber)
	return call, args.Err()
}

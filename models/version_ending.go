package models

import (
	"cmp"

	"github.com/google/uuid"
)

// SetToolResultInput gives a tool call its result.
type SetToolResultInput struct {
	VersionID uuid.UUID
	CallID    Text
	Output    Optional[*JSON]
	Error     *Text
}

// Apply validates the input and sets the result of the version's tool call. It returns the call as
// it was before. A call that already has a result is left unchanged.
func (in SetToolResultInput) Apply(version *MessageVersion, limits Limits) (before Part, err error) {
	parts := version.AllParts()
	call := parts.Call(in.CallID)
	switch {
	case call == nil:
		return before, BadInput("callId", "the version has no tool call with the callId %q", in.CallID)
	case !in.Output.IsSet() && in.Error == nil:
		return before, BadInput("output", "a result needs an output, even a null one, or an error")
	case call.Status != ToolCallPending:
		return *call, nil
	}
	check := limits.Check()
	check.atMost("message", parts.bytes()+check.JSON("output", in.Output.Value())+len(Deref(in.Error)), limits.MessageBytes, "bytes")
	before = *call
	call.setResult(in.Output, in.Error)
	version.SetParts(parts)
	return before, check.Err()
}

// FinishVersionInput ends an open version.
type FinishVersionInput struct {
	VersionID uuid.UUID
	Status    VersionStatus
	Error     *Text
	Usage     *TokenUsageInput
	// ExpectedRevision is the version's revision as the writer last saw it.
	ExpectedRevision *int
}

// IsLate reports whether the input is meant for the time before the version was reopened.
func (in FinishVersionInput) IsLate(version *MessageVersion) bool {
	expected := in.ExpectedRevision
	return expected != nil && (*expected < version.ReopenedRevision || *expected > version.Revision)
}

// Check validates the input. The status must end or pause the version, and only a failed or cancelled one has an error.
func (in FinishVersionInput) Check(limits Limits) error {
	check := limits.Check()
	if in.Status == VersionStreaming {
		check.Fail(BadInput("status", "status must be COMPLETE, CANCELLED, FAILED or AWAITING_TOOLS"))
	}
	if (in.Status == VersionComplete || in.Status == VersionAwaitingTools) && in.Error != nil {
		check.Fail(BadInput("error", "a version that is %s has no error; set status to FAILED", in.Status))
	}
	check.Thought("error", in.Error)
	check.Usage(in.Usage)
	return check.Err()
}

// Apply ends the version. It returns the reason to record if the sessions attached to the version
// are abandoned.
func (in FinishVersionInput) Apply(version *MessageVersion) (reason Text) {
	version.Status = in.Status
	version.SetUsage(in.Usage)
	if in.Status == VersionFailed {
		version.Error = in.Error
		return cmp.Or(Deref(in.Error), "The reply failed.")
	}
	return cmp.Or(Deref(in.Error), "The reply was cancelled.")
}

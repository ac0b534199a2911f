// Package models holds Thoughtline's domain types and their validation rules. The types serve both
// as database rows, through bun, and as the objects of the GraphQL schema, through gqlgen. Nothing
// here does I/O.
//
// Start with [ThinkingSession] and [Thought] for an agent's reasoning, and with [Conversation],
// [ChatNode], [MessageVersion] and [Part] for chats. An [Event] announces a change to any of them.
// A [Checker] validates input against the [Limits], and an [Error] is a failure that a client may
// see.
package models

import (
	"errors"
	"fmt"
	"maps"
	"net/http"

	"github.com/google/uuid"
)

// ErrorCode tells a program what went wrong. The schema describes each one.
type ErrorCode string

// These are the codes of the schema's ErrorCode enum.
const (
	CodeBadInput               ErrorCode = "BAD_INPUT"
	CodeInvalidState           ErrorCode = "INVALID_STATE"
	CodeLimitExceeded          ErrorCode = "LIMIT_EXCEEDED"
	CodeUnauthenticated        ErrorCode = "UNAUTHENTICATED"
	CodeForbidden              ErrorCode = "FORBIDDEN"
	CodeNotFound               ErrorCode = "NOT_FOUND"
	CodePersistedQueryNotFound ErrorCode = "PERSISTED_QUERY_NOT_FOUND"
	CodeIDReused               ErrorCode = "ID_REUSED"
	CodeStaleLeaf              ErrorCode = "STALE_LEAF"
	CodeChunkGap               ErrorCode = "CHUNK_GAP"
	CodeCursorExpired          ErrorCode = "CURSOR_EXPIRED"
	CodeRateLimited            ErrorCode = "RATE_LIMITED"
	CodeInternal               ErrorCode = "INTERNAL"
	CodeNoModel                ErrorCode = "NO_MODEL"
	CodeUnavailable            ErrorCode = "UNAVAILABLE"
	CodeStorageFull            ErrorCode = "STORAGE_FULL"
)

// Status returns the code's HTTP equivalent.
func (c ErrorCode) Status() int {
	switch c {
	case CodeBadInput, CodeInvalidState, CodeLimitExceeded:
		return http.StatusBadRequest
	case CodeUnauthenticated:
		return http.StatusUnauthorized
	case CodeForbidden:
		return http.StatusForbidden
	case CodeNotFound, CodePersistedQueryNotFound:
		return http.StatusNotFound
	case CodeIDReused, CodeStaleLeaf, CodeChunkGap:
		return http.StatusConflict
	case CodeCursorExpired:
		return http.StatusGone
	case CodeRateLimited:
		return http.StatusTooManyRequests
	case CodeNoModel:
		return http.StatusNotImplemented
	case CodeUnavailable:
		return http.StatusServiceUnavailable
	case CodeStorageFull:
		return http.StatusInsufficientStorage
	default:
		return http.StatusInternalServerError
	}
}

// Error is a failure that a client may see. Any other error is logged and shown as INTERNAL.
type Error struct {
	Code    ErrorCode
	Message string
	// Details are added to the GraphQL error's extensions, next to the code.
	Details map[string]any
}

func (e *Error) Error() string { return e.Message }

// With adds a detail and returns the error.
func (e *Error) With(key string, value any) *Error {
	if e.Details == nil {
		e.Details = map[string]any{}
	}
	e.Details[key] = value
	return e
}

// Errorf makes an error with that code.
func Errorf(code ErrorCode, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// BadInput returns a BAD_INPUT error about one argument or input field.
func BadInput(field, format string, args ...any) *Error {
	return Errorf(CodeBadInput, format, args...).With("field", field)
}

// LimitExceeded returns a LIMIT_EXCEEDED error with the limit's value in its details.
func LimitExceeded(limit int, format string, args ...any) *Error {
	return Errorf(CodeLimitExceeded, format, args...).With("limit", limit)
}

// NotFound returns a NOT_FOUND error for the object with that kind and id.
func NotFound(kind ObjectKind, id uuid.UUID) *Error {
	return Errorf(CodeNotFound, "there is no %s with the id %s", kind, id)
}

// InElement returns a client's error with the position of the batch's element that caused it. Any other error is
// returned as it is.
func InElement(list string, index int, err error) error {
	cause, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	located := Errorf(cause.Code, "%s[%d]: %s", list, index, cause.Message)
	located.Details = maps.Clone(cause.Details)
	return located.With("index", index)
}

// CodeOf returns the code of err. That is INTERNAL if err wraps no *Error, and empty if err is nil.
func CodeOf(err error) ErrorCode {
	if err == nil {
		return ""
	}
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return CodeInternal
}

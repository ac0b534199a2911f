package graph

import (
	"context"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// Executor runs operations for any transport.
//
// Deprecated: The server's engine has moved to an internal package. This name remains for programs written against 0.1.0.
type Executor = engine.Executor

// Operation is a request that is valid and ready to run.
//
// Deprecated: See Executor.
type Operation = engine.Operation

// Stream is an open subscription.
//
// Deprecated: See Executor.
type Stream = engine.Stream

// CodeOf returns the code of an error that an Executor returned.
//
// Deprecated: Read the error's "code" extension instead.
func CodeOf(err *gqlerror.Error) models.ErrorCode { return engine.CodeOf(err) }

// Recovered turns the value of a panic into an error that holds the stack.
//
// Deprecated: See Executor.
func Recovered(_ context.Context, value any) error { return failure.FromPanic(value) }

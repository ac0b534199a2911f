package graph

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

// maxMessageBytes keeps a message that quotes the request from echoing megabytes.
const maxMessageBytes = 600

// Errors gives err as a client may see it. A fault of ours is logged, and shown as INTERNAL.
func (e *Executor) Errors(ctx context.Context, err error) gqlerror.List {
	coded := postgres.Explain(err)
	if coded == nil {
		e.logger.ErrorContext(ctx, "internal error", "error", postgres.ForLog(err))
		coded = models.Errorf(models.CodeInternal, "something went wrong on the server; its log has the details").
			With("requestId", telemetry.RequestID(ctx))
	}
	return gqlerror.List{shown(coded)}
}

func shown(err *models.Error) *gqlerror.Error {
	extensions := map[string]any{"code": err.Code, "status": err.Code.Status()}
	maps.Copy(extensions, err.Details)
	message := err.Message
	if len(message) > maxMessageBytes {
		message = strings.ToValidUTF8(message[:maxMessageBytes], "") + "…"
	}
	return &gqlerror.Error{Message: message, Extensions: extensions}
}

// CodeOf is the code of an error that this package made.
func CodeOf(err *gqlerror.Error) models.ErrorCode {
	code, _ := err.Extensions["code"].(models.ErrorCode)
	return code
}

func hasCode(list gqlerror.List, code models.ErrorCode) bool {
	return slices.ContainsFunc(list, func(err *gqlerror.Error) bool { return CodeOf(err) == code })
}

// presentFieldError is gqlgen's error presenter.
func (e *Executor) presentFieldError(ctx context.Context, err error) *gqlerror.Error {
	if ctx.Err() != nil {
		// Every field that is left fails now. The response gets the cause once instead.
		scopeOf(ctx).cutShort.Store(true)
		return nil
	}
	presented := e.Errors(ctx, err)[0]
	if field := graphql.GetFieldContext(ctx); field != nil {
		presented.Path = field.Path()
	}
	if located, ok := errors.AsType[*gqlerror.Error](err); ok {
		presented.Locations = located.Locations
		blameField(presented, located.Path)
	}
	return presented
}

// blameField names the argument of a BAD_INPUT from where gqlgen or gqlparser found it.
func blameField(err *gqlerror.Error, path ast.Path) {
	if CodeOf(err) != models.CodeBadInput || err.Extensions["field"] != nil {
		return
	}
	for _, element := range slices.Backward(path) {
		if name, ok := element.(ast.PathName); ok {
			err.Extensions["field"] = string(name)
			err.Message = string(name) + ": " + err.Message
			return
		}
	}
}

// badRequest gives the errors of parsing and validation our code.
func badRequest(list gqlerror.List) gqlerror.List {
	coded := make(gqlerror.List, len(list))
	for i, err := range list {
		coded[i] = shown(models.Errorf(models.CodeBadInput, "%s", err.Message))
		coded[i].Locations = err.Locations
		blameField(coded[i], err.Path)
	}
	return coded
}

// Recovered turns the value of a panic into an error that the log can explain.
func Recovered(_ context.Context, value any) error {
	return fmt.Errorf("panic: %v\n%s", value, debug.Stack())
}

package engine

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/models"
)

// maxMessageBytes keeps a message that quotes the request from echoing megabytes.
const maxMessageBytes = 600

// Errors returns err as a client may see it, and logs any cause that the client is not told.
func (e *Executor) Errors(ctx context.Context, err error) gqlerror.List {
	return gqlerror.List{toGraphQLError(e.reporter.Report(ctx, err))}
}

// reportOnce logs each cause once for a response, although a failed load fails every field that shared it.
func (e *Executor) reportOnce(ctx context.Context, err error) *models.Error {
	if forClient, ok := errors.AsType[*models.Error](err); ok {
		return forClient
	}
	if located, ok := errors.AsType[*gqlerror.Error](err); ok && located.Err != nil {
		err = located.Err
	}
	report, _ := stateOf(ctx).reported.LoadOrStore(err.Error(), sync.OnceValue(func() *models.Error { return e.reporter.Report(ctx, err) }))
	return report.(func() *models.Error)()
}

func toGraphQLError(err *models.Error) *gqlerror.Error {
	extensions := map[string]any{"code": err.Code, "status": err.Code.Status()}
	maps.Copy(extensions, err.Details)
	message := err.Message
	if len(message) > maxMessageBytes {
		message = strings.ToValidUTF8(message[:maxMessageBytes], "") + "…"
	}
	return &gqlerror.Error{Message: message, Extensions: extensions}
}

// CodeOf returns the code of an error that an Executor returned.
func CodeOf(err *gqlerror.Error) models.ErrorCode {
	code, _ := err.Extensions["code"].(models.ErrorCode)
	return code
}

func hasCode(list gqlerror.List, code models.ErrorCode) bool {
	return slices.ContainsFunc(list, func(err *gqlerror.Error) bool { return CodeOf(err) == code })
}

// present returns the error of the field at that path as a client may see it.
func (e *Executor) present(ctx context.Context, err error, path ast.Path) *gqlerror.Error {
	presented := toGraphQLError(e.reportOnce(ctx, err))
	presented.Path = path
	if located, ok := errors.AsType[*gqlerror.Error](err); ok {
		presented.Locations = located.Locations
		addFieldName(presented, located.Path)
	}
	return presented
}

// addFieldName adds to a BAD_INPUT the name of the argument or input field where gqlgen or gqlparser found it.
func addFieldName(err *gqlerror.Error, path ast.Path) {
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

// asBadInput gives the errors of parsing and validation the code BAD_INPUT.
func asBadInput(list gqlerror.List) gqlerror.List {
	coded := make(gqlerror.List, len(list))
	for i, err := range list {
		coded[i] = toGraphQLError(models.Errorf(models.CodeBadInput, "%s", err.Message))
		coded[i].Locations = err.Locations
		addFieldName(coded[i], err.Path)
	}
	return coded
}

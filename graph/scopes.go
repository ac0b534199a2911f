package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

// A resolver that passes access.From(ctx) to a store reaches only the caller's own data, which is right for every
// mutation. This file has the ways in which a read reaches further.

func (d *Domain) audit(ctx context.Context, action string, details ...any) {
	telemetry.Audit(ctx, d.Logger, action, details...)
}

func (d *Domain) auditRead(ctx context.Context, user any) {
	d.audit(ctx, "read", "field", graphql.GetFieldContext(ctx).Field.Name, "user", user)
}

// listScope returns the scope that the arguments userId and allUsers ask for.
func (d *Domain) listScope(ctx context.Context, userID *uuid.UUID, allUsers *bool) (access.Scope, error) {
	scope := access.From(ctx)
	switch {
	case userID != nil && models.Deref(allUsers):
		return access.Scope{}, models.BadInput("allUsers", "give userId or allUsers, not both")
	case models.Deref(allUsers):
		if err := scope.RequireRole(models.UserViewer); err != nil {
			return access.Scope{}, err
		}
		d.auditRead(ctx, "all")
		return scope.AllUsers(), nil
	case userID == nil || *userID == scope.Owner():
		return scope, nil
	}
	other, err := scope.Reading(*userID)
	if err != nil {
		return access.Scope{}, err
	}
	// This also hides a user who is being erased.
	if _, err := d.Accounts.Require(ctx, *userID); err != nil {
		return access.Scope{}, err
	}
	d.auditRead(ctx, *userID)
	return other, nil
}

// scopeOfID returns the scope in which the caller looks up or follows the object with that id. If the caller may not
// read the object, or there is none, a store that gets this scope says so.
func (d *Domain) scopeOfID(ctx context.Context, id uuid.UUID) (access.Scope, error) {
	scope := access.From(ctx)
	if !scope.HasRole(models.UserViewer) {
		return scope, nil
	}
	owner, err := postgres.OwnerOf(ctx, d.DB.Reads, id)
	if owner == nil {
		return scope.Readable(), err
	}
	return d.listScope(ctx, owner, nil)
}

// lookUp loads the object with that id.
func lookUp[T any](ctx context.Context, d *Domain, id uuid.UUID, load func(context.Context, access.Scope, uuid.UUID) (*T, error)) (*T, error) {
	scope, err := d.scopeOfID(ctx, id)
	if err != nil {
		return nil, err
	}
	return load(ctx, scope, id)
}

func (r queryResolver) Node(ctx context.Context, id uuid.UUID) (models.Node, error) {
	scope, err := r.scopeOfID(ctx, id)
	if err != nil {
		return nil, err
	}
	kind, err := postgres.KindOf(ctx, r.DB.Reads, scope, "object", id)
	if err != nil {
		return nil, err
	}
	switch kind {
	case models.KindDataSource:
		return r.Chat.DataSource(ctx, scope, id)
	case models.KindConversation:
		return r.Chat.Conversation(ctx, scope, id)
	case models.KindNode:
		return r.Chat.Node(ctx, scope, id)
	case models.KindVersion:
		return r.Chat.Version(ctx, scope, id)
	case models.KindSession:
		return r.Thinking.Session(ctx, scope, id)
	case models.KindThought:
		return r.Thinking.Thought(ctx, scope, id)
	case models.KindFile:
		return r.Files.File(ctx, scope, id)
	default:
		return r.Accounts.Require(ctx, id)
	}
}

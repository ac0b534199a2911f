package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (queryResolver) Viewer(ctx context.Context) (*models.User, error) {
	return access.CallerFrom(ctx).User, nil
}

func (queryResolver) CanWrite(ctx context.Context) (bool, error) {
	return access.From(ctx).CanWrite(), nil
}

func (r queryResolver) User(ctx context.Context, subject string) (*models.User, error) {
	caller := access.CallerFrom(ctx)
	if models.Text(subject) == caller.User.Subject {
		return caller.User, nil
	}
	if err := caller.Scope.RequireRole(models.UserViewer); err != nil {
		return nil, err
	}
	user, err := r.Accounts.Find(ctx, models.Text(subject))
	if user != nil {
		r.auditRead(ctx, user.ID)
	}
	return user, err
}

func (r queryResolver) Users(ctx context.Context, search *string, first *int, after *string) (*models.UserConnection, error) {
	page, err := r.Accounts.List(ctx, access.From(ctx), r.Limits, models.Deref(text(search)), models.PageRequest{First: first, After: text(after)})
	if err == nil {
		r.auditRead(ctx, "all")
	}
	return page, err
}

func (r mutationResolver) EnsureUser(ctx context.Context, subject string) (*models.User, error) {
	user, err := r.Accounts.EnsureAsAdmin(ctx, access.From(ctx), models.Text(subject))
	if err == nil {
		r.audit(ctx, "ensureUser", "user", user.ID)
	}
	return user, err
}

func (r mutationResolver) UpdateUser(ctx context.Context, id uuid.UUID, input models.UpdateUserInput) (*models.User, error) {
	user, err := r.Accounts.Update(ctx, access.From(ctx), id, input)
	if err == nil {
		r.audit(ctx, "updateUser", "user", id, "role", user.Role, "disabled", user.Disabled)
	}
	return user, err
}

func (r mutationResolver) RevokeTokens(ctx context.Context, userID uuid.UUID) (*models.User, error) {
	user, err := r.Accounts.RevokeTokens(ctx, access.From(ctx), userID)
	if err == nil {
		r.audit(ctx, "revokeTokens", "user", userID)
	}
	return user, err
}

func (r mutationResolver) DeleteUser(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	err := r.Erasure.DeleteUser(ctx, access.From(ctx), id)
	if err == nil {
		r.audit(ctx, "deleteUser", "user", id)
	}
	return id, err
}

func (userResolver) Role(ctx context.Context, user *models.User) (models.UserRole, error) {
	if scope := access.From(ctx); scope.IsActing() && scope.Owner() == user.ID {
		return models.UserMember, nil
	}
	return user.Role, nil
}

// loadOfUser is engine.Load for what is private to a user. Anyone can reach the User who made one of their keys.
func loadOfUser[V any](ctx context.Context, user *models.User, load engine.Loader[uuid.UUID, *V]) (*V, error) {
	if _, err := access.From(ctx).Reading(user.ID); err != nil {
		return nil, err
	}
	value, err := engine.Load(ctx, user, (*models.User).Key, load)
	if value == nil && err == nil {
		err = models.NotFound(models.KindUser, user.ID)
	}
	return value, err
}

func (r userResolver) DefaultDataSource(ctx context.Context, user *models.User) (*models.DataSource, error) {
	return loadOfUser(ctx, user, r.Chat.DefaultDataSources)
}

func (r userResolver) Storage(ctx context.Context, user *models.User) (*models.StorageUse, error) {
	return loadOfUser(ctx, user, r.Domain.Storage.Usage)
}

func (r sessionResolver) User(ctx context.Context, session *models.ThinkingSession) (*models.User, error) {
	return engine.LoadRequired(ctx, session, (*models.ThinkingSession).Owner, r.Accounts.UsersByID)
}

func (r conversationResolver) User(ctx context.Context, c *models.Conversation) (*models.User, error) {
	return engine.LoadRequired(ctx, c, (*models.Conversation).Owner, r.Accounts.UsersByID)
}

package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

type keyResolver struct{ *Domain }

func (r root) ApiKey() generated.ApiKeyResolver { return keyResolver{r.d} } //nolint:revive // gqlgen chooses the name.

func (r mutationResolver) CreateAPIKey(ctx context.Context, input models.CreateAPIKeyInput) (*models.CreateAPIKeyPayload, error) {
	created, err := r.Accounts.CreateKey(ctx, access.CallerFrom(ctx), r.Limits, input)
	if err != nil {
		return nil, err
	}
	r.audit(ctx, "createApiKey", "user", created.User.ID, "key", created.APIKey.ID)
	return created, nil
}

func (r mutationResolver) RevokeAPIKey(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	user, err := r.Accounts.RevokeKey(ctx, access.From(ctx), id)
	if err == nil && user != uuid.Nil {
		r.audit(ctx, "revokeApiKey", "user", user, "key", id)
	}
	return id, err
}

func (r userResolver) APIKeys(ctx context.Context, user *models.User) ([]*models.APIKey, error) {
	if err := users.RequireKeys(access.From(ctx), user.ID); err != nil {
		return nil, err
	}
	keys, err := engine.Load(ctx, user, (*models.User).Key, r.Accounts.KeysOf)
	// A nil list would be null.
	return append([]*models.APIKey{}, keys...), err
}

func (r keyResolver) CreatedBy(ctx context.Context, key *models.APIKey) (*models.User, error) {
	return engine.LoadByID(ctx, key, func(k *models.APIKey) uuid.UUID { return models.Deref(k.CreatorID) }, r.Accounts.UsersByID)
}

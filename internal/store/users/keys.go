package users

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// KeyPrefix begins the secret of every API key.
const KeyPrefix = "tl_"

const (
	keyBytes = 32
	// shownChars is how much of a secret is kept to tell keys apart.
	shownChars = len(KeyPrefix) + 6
)

// KeyHolder is an API key with its user.
type KeyHolder struct {
	Key  *models.APIKey
	User *models.User
	// notedMinute is when this replica last noted that the key was used.
	notedMinute atomic.Int64
}

// ByKey returns the key that has the secret, or nil if there is none. The result is shared, and must not be changed.
func (s *Store) ByKey(ctx context.Context, secret string) (_ *KeyHolder, err error) {
	defer failure.Wrap(&err, "find an API key")
	hash := sha256.Sum256([]byte(secret))
	return cached(ctx, s.cache, s.cache.keys, hash, func(ctx context.Context) (*KeyHolder, error) {
		if err := s.unknownKeys.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer s.unknownKeys.Release(1)
		key, err := postgres.First[models.APIKey](ctx, selectKeys(s.db.Reads).Where("secret_hash = ?", hash[:]))
		if key == nil {
			return nil, err
		}
		user, err := s.ByID(ctx, key.UserID)
		if user == nil {
			return nil, err
		}
		return &KeyHolder{Key: key, User: user}, nil
	})
}

func selectKeys(db bun.IDB) *bun.SelectQuery { return db.NewSelect().Model((*models.APIKey)(nil)) }

// NoteUse has the key's use recorded soon, at most once a minute.
func (s *Store) NoteUse(holder *KeyHolder) {
	if minute := time.Now().Unix() / 60; holder.notedMinute.Load() != minute {
		holder.notedMinute.Store(minute)
		s.usedKeys.Store(holder.Key.ID, true)
	}
}

func (s *Store) recordKeyUse(ctx context.Context) {
	var ids postgres.IDs
	for id := range s.usedKeys.Range {
		s.usedKeys.Delete(id)
		ids = append(ids, id.(uuid.UUID))
	}
	if len(ids) == 0 {
		return
	}
	ctx, release := s.db.CancelOnOutage(ctx)
	defer release()
	// A time that is lost here is made up for by the key's next use.
	_, _ = s.db.Writes.ExecContext(ctx, `
		UPDATE api_keys SET last_used_at = date_trunc('minute', now())
		WHERE id IN (SELECT id FROM api_keys WHERE id = ANY (?) FOR NO KEY UPDATE SKIP LOCKED)`, ids)
}

// RequireKeys returns FORBIDDEN unless the scope may see and revoke the user's keys. It goes by the actor, so a VIEWER
// does not get a user's keys by acting for them.
func RequireKeys(scope access.Scope, user uuid.UUID) error {
	if scope.Readable().Covers(user) && (scope.Actor() == user || scope.ActorRole() == models.UserAdmin) {
		return nil
	}
	return models.Errorf(models.CodeForbidden, "a user's keys are only for that user and an ADMIN")
}

// KeysOf lists each user's keys, oldest first. The caller must check each user with RequireKeys.
func (s *Store) KeysOf(ctx context.Context, scope access.Scope, users []uuid.UUID) (_ map[uuid.UUID][]*models.APIKey, err error) {
	defer failure.Wrap(&err, "list API keys")
	query := selectKeys(s.db.Reads).Where("user_id = ANY (?) AND ?", postgres.IDs(users), postgres.InScope(scope, "user_id")).Order("created_at", "id")
	return postgres.Grouped(ctx, postgres.Prepared(s.db.Reads, query), func(key *models.APIKey) uuid.UUID { return key.UserID })
}

// CreateKey makes a key for the caller, or for a user who is no ADMIN.
func (s *Store) CreateKey(ctx context.Context, caller access.Caller, limits models.Limits, input models.CreateAPIKeyInput) (_ *models.CreateAPIKeyPayload, err error) {
	defer failure.Wrap(&err, "create an API key")
	subject := *cmp.Or(input.Subject, &caller.User.Subject)
	if err := cmp.Or(requireAdmin(caller.Scope), checkKey(caller, limits, input), models.CheckSubject("subject", subject)); err != nil {
		return nil, err
	}
	holder, err := s.Find(ctx, subject)
	if holder == nil && err == nil {
		newcomer := &models.User{Subject: subject, Role: models.UserMember}
		s.applyAdmins(newcomer)
		if err := mayHoldKey(caller, newcomer, input); err != nil {
			return nil, err
		}
		holder, err = s.Admit(ctx, subject, time.Time{})
	}
	if errors.Is(err, ErrErased) {
		return nil, models.Errorf(models.CodeForbidden, "the user with that subject has been erased; ensureUser starts a new account")
	} else if err != nil {
		return nil, err
	}
	created := newKey(caller, input)
	err = s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		// The lock keeps the role as it is until the key is stored.
		if created.User, err = s.first(ctx, selectUsers(tx).Where("id = ?", holder.ID).For("SHARE")); created.User == nil {
			return cmp.Or[error](err, models.NotFound(models.KindUser, holder.ID))
		}
		if err := mayHoldKey(caller, created.User, input); err != nil {
			return err
		}
		created.APIKey.UserID, created.APIKey.GrantedRole = holder.ID, created.User.Role
		_, err = tx.NewInsert().Model(created.APIKey).Returning("created_at, expires_at").Exec(ctx)
		return err
	})
	return created, err
}

func checkKey(caller access.Caller, limits models.Limits, input models.CreateAPIKeyInput) error {
	check := limits.Check()
	check.Key("name", &input.Name)
	if input.ExpiresAt != nil && input.ExpiresAt.Before(time.Now()) {
		check.Fail(models.BadInput("expiresAt", "expiresAt has passed already"))
	}
	if latest := models.Deref(caller.Key).ExpiresAt; latest != nil && (input.ExpiresAt == nil || input.ExpiresAt.After(*latest)) {
		check.Fail(models.Errorf(models.CodeForbidden, "a key cannot make one that outlives it; set expiresAt to %s or earlier", latest.UTC().Format(time.RFC3339)))
	}
	return check.Err()
}

func mayHoldKey(caller access.Caller, holder *models.User, input models.CreateAPIKeyInput) error {
	switch {
	case holder.Role == models.UserAdmin && holder.ID != caller.Scope.Actor():
		return models.Errorf(models.CodeForbidden, "an ADMIN's keys can be made only by that user")
	case holder.Role == models.UserMember && input.ActingOnly:
		return models.BadInput("actingOnly", "a MEMBER cannot act for other users, so this key would never work")
	default:
		return nil
	}
}

func newKey(caller access.Caller, input models.CreateAPIKeyInput) *models.CreateAPIKeyPayload {
	random := make([]byte, keyBytes)
	_, _ = rand.Read(random) // It never fails.
	secret := KeyPrefix + hex.EncodeToString(random)
	hash := sha256.Sum256([]byte(secret))
	return &models.CreateAPIKeyPayload{Secret: secret, APIKey: &models.APIKey{
		ID: models.NewID(nil), Name: input.Name, Prefix: secret[:shownChars], SecretHash: hash[:],
		ReadOnly: input.ReadOnly, ActingOnly: input.ActingOnly, CreatorID: new(caller.Scope.Actor()), ExpiresAt: input.ExpiresAt,
	}}
}

// RevokeKey deletes a key, and returns its user's id. For a key that is gone already, it returns uuid.Nil.
func (s *Store) RevokeKey(ctx context.Context, scope access.Scope, id uuid.UUID) (user uuid.UUID, err error) {
	defer failure.Wrap(&err, "revoke an API key")
	if err := scope.RequireWrite(); err != nil {
		return uuid.Nil, err
	}
	key, err := postgres.First[models.APIKey](ctx, selectKeys(s.db.Reads).Where("id = ?", id))
	if key == nil {
		return uuid.Nil, cmp.Or(err, s.requireUnknown(ctx, "API key", id))
	}
	if err := RequireKeys(scope, key.UserID); err != nil {
		return uuid.Nil, err
	}
	return key.UserID, s.change(ctx, key.UserID, func(ctx context.Context, tx bun.Tx, _ *models.User) error {
		_, err := tx.ExecContext(ctx, "DELETE FROM api_keys WHERE id = ?", id)
		return err
	})
}

// requireUnknown is for the deletion of something that was not found. It succeeds as a repeat would, unless the id
// is that of another object, since the caller must not then believe that access has ended.
func (s *Store) requireUnknown(ctx context.Context, kind models.ObjectKind, id uuid.UUID) error {
	if owner, err := postgres.OwnerOf(ctx, s.db.Reads, id); err != nil || owner != nil && (kind != models.KindUser || *owner != id) {
		return cmp.Or[error](err, models.NotFound(kind, id))
	}
	return s.db.AwaitReplication(ctx, s.db.Writes)
}

package models

import (
	"time"

	"github.com/google/uuid"
)

// APIKey is a bearer token that stands for its user. Only the hash of its secret is stored.
type APIKey struct {
	ID         uuid.UUID `bun:"id,pk"`
	UserID     uuid.UUID
	Name       Text
	Prefix     string
	SecretHash []byte
	ReadOnly   bool
	ActingOnly bool
	CreatorID  *uuid.UUID `bun:"created_by"`
	// GrantedRole is the role that the user had when the key was made.
	GrantedRole UserRole
	CreatedAt   time.Time `bun:",nullzero"`
	ExpiresAt   *time.Time
	LastUsedAt  *time.Time
}

// CoversRole reports whether the key works for a user of that role. Whoever makes a key for someone else has seen
// its secret, and must not gain from that user's later rise.
func (k *APIKey) CoversRole(role UserRole) bool {
	return Deref(k.CreatorID) == k.UserID || k.GrantedRole.Includes(role)
}

// CreateAPIKeyInput describes a new key.
type CreateAPIKeyInput struct {
	Subject    *Text
	Name       Text
	ReadOnly   bool
	ActingOnly bool
	ExpiresAt  *time.Time
}

// CreateAPIKeyPayload is a new key with its secret.
type CreateAPIKeyPayload struct {
	APIKey *APIKey
	User   *User
	Secret string
}

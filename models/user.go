package models

import (
	"time"

	"github.com/google/uuid"
)

// UserRole says what a user may do beyond their own data.
type UserRole string

// Each role includes the ones before it.
const (
	UserMember UserRole = "MEMBER"
	UserViewer UserRole = "VIEWER"
	UserAdmin  UserRole = "ADMIN"
)

// Includes reports whether the role may do all that the other may.
func (r UserRole) Includes(other UserRole) bool {
	return r == other || r == UserAdmin || other == UserMember
}

// User owns all other objects. A user is identified by the subject of their token.
type User struct {
	ID        uuid.UUID `bun:"id,pk"`
	Subject   Text
	CreatedAt time.Time `bun:",nullzero"`
	// The store of users applies the operator's list of administrators to Role and Disabled when it loads them.
	Role     UserRole `bun:",nullzero"`
	Disabled bool
	// TokensRevokedAt, if set, refuses the JWTs that were issued until then.
	TokensRevokedAt *time.Time
}

// Key implements Node.
func (u *User) Key() uuid.UUID { return u.ID }

// ObjectKind implements Node.
func (*User) ObjectKind() ObjectKind { return KindUser }

// PageCursor returns the user's place in the list of users.
func (u *User) PageCursor() string {
	return ByUserAge.Cursor(PageKey{Rank: u.CreatedAt.UnixMicro(), ID: u.ID})
}

// MaxSubjectChars is the length of the longest subject.
const MaxSubjectChars = 255

// CheckSubject returns BAD_INPUT unless an argument or a header can name a user.
func CheckSubject(field string, subject Text) error {
	if subject.IsBlank() || subject.Length() > MaxSubjectChars {
		return BadInput(field, "%s must be a user's subject, of 1 to %d characters", field, MaxSubjectChars)
	}
	return nil
}

// UpdateUserInput changes a user. A nil field stays as it is.
type UpdateUserInput struct {
	Role     *UserRole
	Disabled *bool
}

// StorageUse is how much a user has stored.
type StorageUse struct {
	UsedBytes  float64
	QuotaBytes *float64
}

// Package access says who is asking. A Scope travels from the transport that checked the token down to
// each SQL statement, event subscription and cache key.
package access

import (
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// Scope says who is asking, whose data they are asking about, and whether they may change it.
// Scopes are comparable. The zero Scope reads nothing and writes nothing.
type Scope struct {
	actor uuid.UUID
	owner uuid.UUID
	// actorRole is empty for the server. While the actor is acting for the owner, it grants nothing.
	actorRole models.UserRole
	acting    bool
	allUsers  bool
	canWrite  bool
}

// ForUser returns the scope of a user who reads and writes their own data.
func ForUser(user uuid.UUID) Scope {
	return Scope{actor: user, owner: user, actorRole: models.UserMember, canWrite: true}
}

// WithRole returns the same scope for an actor of that role.
func (s Scope) WithRole(role models.UserRole) Scope {
	s.actorRole = role
	return s
}

// ActingFor returns the scope in which the actor runs as that user would as a MEMBER. Only an ADMIN may write in it.
// The caller must have checked that the actor may read across users.
func (s Scope) ActingFor(user uuid.UUID) Scope {
	s.owner, s.acting, s.canWrite = user, true, s.canWrite && s.actorRole == models.UserAdmin
	return s
}

// IsActing reports whether the scope was made by ActingFor.
func (s Scope) IsActing() bool { return s.acting }

// ActorRole returns the actor's own role, also while the actor is acting for a user.
func (s Scope) ActorRole() models.UserRole { return s.actorRole }

// HasRole reports whether the scope grants that role, which is VIEWER or ADMIN.
func (s Scope) HasRole(role models.UserRole) bool { return !s.acting && s.actorRole.Includes(role) }

// RequireRole returns FORBIDDEN unless the scope grants that role.
func (s Scope) RequireRole(role models.UserRole) error {
	switch {
	case s.HasRole(role):
		return nil
	case s.acting:
		return models.Errorf(models.CodeForbidden, "this needs the role %s, and a request that acts for a user is a MEMBER's", role)
	default:
		return models.Errorf(models.CodeForbidden, "this needs the role %s", role)
	}
}

// Readable returns the scope in which the caller looks objects up by their ids, and follows their links.
func (s Scope) Readable() Scope {
	if s.HasRole(models.UserViewer) {
		return s.AllUsers()
	}
	return s
}

// Reading returns the scope in which the caller reads one user's data, or FORBIDDEN.
func (s Scope) Reading(user uuid.UUID) (Scope, error) {
	if user == s.owner {
		return s, nil
	}
	if err := s.RequireRole(models.UserViewer); err != nil {
		return Scope{}, err
	}
	return Scope{actor: s.actor, owner: user}, nil
}

// OnBehalfOf returns the scope in which the server works on one user's data outside any request,
// such as when it stores a generated reply. That scope has no actor.
func OnBehalfOf(owner uuid.UUID) Scope { return Scope{owner: owner, canWrite: true} }

// Server returns the scope in which the server reads every user's data, such as when it indexes for search.
func Server() Scope { return Scope{}.AllUsers() }

// ReadOnly returns the same scope without the right to write.
func (s Scope) ReadOnly() Scope {
	s.canWrite = false
	return s
}

// AllUsers widens the scope to every user's data. The result cannot write, because each write has
// exactly one owner. The caller must have checked that the actor may read across users.
func (s Scope) AllUsers() Scope { return Scope{actor: s.actor, allUsers: true} }

// Actor returns the user who is asking, or uuid.Nil if the server is.
func (s Scope) Actor() uuid.UUID { return s.actor }

// Owner returns the user whose data is read and written, and whose quota and rate limit apply.
// It returns uuid.Nil if the scope covers all users.
func (s Scope) Owner() uuid.UUID { return s.owner }

// CoversAllUsers reports whether the scope reads every user's data.
func (s Scope) CoversAllUsers() bool { return s.allUsers }

// Covers reports whether the scope may read the data of that user.
func (s Scope) Covers(user uuid.UUID) bool { return s.allUsers || s.owner == user && user != uuid.Nil }

// CanWrite reports whether the scope may change its owner's data.
func (s Scope) CanWrite() bool { return s.canWrite }

// RequireWrite returns FORBIDDEN unless the scope may change its owner's data.
func (s Scope) RequireWrite() error {
	if s.acting && s.actorRole != models.UserAdmin {
		return models.Errorf(models.CodeForbidden, "only an ADMIN can write for another user")
	}
	if !s.canWrite {
		return models.Errorf(models.CodeForbidden, "the token is read-only")
	}
	return nil
}

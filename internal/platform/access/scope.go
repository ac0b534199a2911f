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
	actor    uuid.UUID
	owner    uuid.UUID
	allUsers bool
	canWrite bool
}

// ForUser returns the scope of a user who reads and writes their own data.
func ForUser(user uuid.UUID) Scope { return Scope{actor: user, owner: user, canWrite: true} }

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

// RequireWrite returns FORBIDDEN unless the scope may change its owner's data.
func (s Scope) RequireWrite() error {
	if !s.canWrite {
		return models.Errorf(models.CodeForbidden, "the token is read-only")
	}
	return nil
}

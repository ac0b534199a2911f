package auth

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

// parseSubject reads the values of access.ActingHeader. A proxy joins a repeated header with commas, so a comma that is
// not encoded is refused too.
func parseSubject(values []string) (models.Text, error) {
	if len(values) > 1 {
		return "", models.BadInput(access.ActingHeader, "%s must be given only once", access.ActingHeader)
	}
	subject, err := url.PathUnescape(values[0])
	if err != nil || !utf8.ValidString(subject) || strings.ContainsFunc(values[0], func(r rune) bool { return r <= ' ' || r > '~' || r == ',' }) {
		return "", models.BadInput(access.ActingHeader, "%s must be one subject in UTF-8, percent-encoded as by encodeURIComponent", access.ActingHeader)
	}
	return models.Text(subject), models.CheckSubject(access.ActingHeader, models.Text(subject))
}

func errCannotAct(reason string) error {
	return models.Errorf(models.CodeForbidden, "cannot act for the user in %s: %s", access.ActingHeader, reason)
}

// act returns the caller as the user whom the header names.
func (g *Gate) act(ctx context.Context, actor access.Caller, header []string) (access.Caller, error) {
	subject, err := parseSubject(header)
	if err != nil {
		return access.Caller{}, err
	}
	if !actor.Scope.HasRole(models.UserViewer) {
		return access.Caller{}, errCannotAct("that needs the role VIEWER or ADMIN")
	}
	var user *models.User
	if actor.Scope.ActingFor(uuid.Nil).CanWrite() {
		user, err = g.users.Admit(ctx, subject, time.Time{})
	} else {
		user, err = g.users.BySubject(ctx, subject)
	}
	if err := checkActedFor(user, err); err != nil {
		return access.Caller{}, err
	}
	caller := actor
	caller.User, caller.Scope = user, actor.Scope.ActingFor(user.ID)
	caller.Recheck = func(ctx context.Context) error {
		now, err := g.users.BySubject(ctx, subject)
		if now != nil && now.ID != user.ID {
			err = users.ErrErased
		}
		return cmp.Or(actor.Recheck(ctx), checkActedFor(now, err))
	}
	return caller, nil
}

func checkActedFor(user *models.User, err error) error {
	switch {
	case errors.Is(err, users.ErrErased):
		return errCannotAct("they have been erased, and only ensureUser starts a new account")
	case err != nil:
		return err
	case user == nil:
		return errCannotAct("there is no such user")
	case user.Disabled:
		return errCannotAct("they are disabled")
	default:
		return nil
	}
}

// ForAddress returns the caller who was given a file's signed address, with the rights that they have now. The two
// ids differ if the actor was acting for a user.
func (g *Gate) ForAddress(ctx context.Context, actor, owner uuid.UUID) (access.Caller, error) {
	found, err := g.users.UsersByID(ctx, access.Server(), []uuid.UUID{actor, owner})
	if err != nil {
		return access.Caller{}, err
	}
	lost := models.Errorf(models.CodeForbidden, "the user who was given this address may no longer read the file")
	if found[actor] == nil || found[owner] == nil || found[actor].Disabled || found[owner].Disabled {
		return access.Caller{}, lost
	}
	caller := access.Caller{User: found[owner], Scope: scopeOf(found[actor], true)}
	if owner != actor {
		if !caller.Scope.HasRole(models.UserViewer) {
			return access.Caller{}, lost
		}
		caller.Scope = caller.Scope.ActingFor(owner)
	}
	caller.Recheck = func(ctx context.Context) error {
		now, err := g.ForAddress(ctx, actor, owner)
		if err == nil && now.Scope != caller.Scope {
			return lost
		}
		return err
	}
	return caller, nil
}

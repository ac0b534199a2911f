// Package auth decides who a request is from and what it may do, and ends the streams of those who lose their rights.
package auth

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

// Gate makes the access.Caller of every request.
type Gate struct {
	tokens *tokens.Verifier
	users  *users.Store

	mu sync.Mutex
	// due holds the watchers that wait for a recheck.
	watchers map[*watcher]struct{}
	due      map[*watcher]struct{}
	wake     wait.Signal
}

// New returns a Gate. The caller must call Run.
func New(verifier *tokens.Verifier, accounts *users.Store) *Gate {
	g := &Gate{tokens: verifier, users: accounts, watchers: map[*watcher]struct{}{}, due: map[*watcher]struct{}{}, wake: wait.NewSignal()}
	accounts.OnChange(g.markDue)
	return g
}

// Authenticate takes the value of the Authorization header, and every value of access.ActingHeader.
func (g *Gate) Authenticate(ctx context.Context, authorization string, actingFor []string) (caller access.Caller, err error) {
	if token, isBearer := tokens.Bearer(authorization); isBearer && strings.HasPrefix(token, users.KeyPrefix) {
		caller, err = g.withKey(ctx, token)
	} else {
		caller, err = g.withToken(ctx, authorization)
	}
	switch {
	case err != nil:
		return access.Caller{}, err
	case len(actingFor) > 0:
		return g.act(ctx, caller, actingFor)
	case caller.Key != nil && caller.Key.ActingOnly:
		return access.Caller{}, models.Errorf(models.CodeForbidden, "this key only acts for users, so the request needs the header %s", access.ActingHeader)
	default:
		return caller, nil
	}
}

func scopeOf(user *models.User, readOnly bool) access.Scope {
	scope := access.ForUser(user.ID).WithRole(user.Role)
	if readOnly {
		return scope.ReadOnly()
	}
	return scope
}

var (
	errErased      = tokens.Refuse("its user has been erased")
	errDisabled    = tokens.Refuse("its user is disabled")
	errRoleChanged = models.Errorf(models.CodeForbidden, "the user's role has changed; connect again")
)

func (g *Gate) withToken(ctx context.Context, authorization string) (access.Caller, error) {
	token, err := g.tokens.Verify(ctx, authorization)
	if err != nil {
		return access.Caller{}, err
	}
	user, err := g.users.Admit(ctx, token.Subject, token.IssuedAt)
	if errors.Is(err, users.ErrErased) {
		return access.Caller{}, errErased
	} else if err != nil {
		return access.Caller{}, err
	}
	return access.Caller{
		User: user, Scope: scopeOf(user, token.ReadOnly), ExpiresAt: token.ExpiresAt,
		Recheck: func(ctx context.Context) error { return g.recheckToken(ctx, token, user.Role) },
	}, checkToken(token, user)
}

func checkToken(token tokens.Credential, user *models.User) error {
	switch {
	case user.Disabled:
		return errDisabled
	case user.TokensRevokedAt != nil && !token.IssuedAt.After(*user.TokensRevokedAt):
		return tokens.Refuse("it has been revoked")
	default:
		return nil
	}
}

func (g *Gate) recheckToken(ctx context.Context, token tokens.Credential, role models.UserRole) error {
	user, err := g.users.BySubject(ctx, token.Subject)
	if err != nil {
		return err
	}
	if user == nil {
		if erased, err := g.users.WasErased(ctx, token.Subject); err != nil {
			return err
		} else if erased {
			return errErased
		}
		// A restore has removed the user. The event feed tells their subscriptions, which must get CURSOR_EXPIRED.
		user = &models.User{Role: models.UserMember}
	}
	if user.Role != role {
		return errRoleChanged
	}
	return checkToken(token, user)
}

// forever stands for the expiry of a key that has none.
const forever = 100 * 365 * 24 * time.Hour

func (g *Gate) withKey(ctx context.Context, secret string) (access.Caller, error) {
	holder, err := g.checkKey(ctx, secret)
	if err != nil {
		return access.Caller{}, err
	}
	g.users.NoteUse(holder)
	caller := access.Caller{User: holder.User, Scope: scopeOf(holder.User, holder.Key.ReadOnly), Key: holder.Key, ExpiresAt: time.Now().Add(forever)}
	if holder.Key.ExpiresAt != nil {
		caller.ExpiresAt = *holder.Key.ExpiresAt
	}
	caller.Recheck = func(ctx context.Context) error {
		now, err := g.checkKey(ctx, secret)
		if err == nil && now.User.Role != holder.User.Role {
			return errRoleChanged
		}
		return err
	}
	return caller, nil
}

func (g *Gate) checkKey(ctx context.Context, secret string) (*users.KeyHolder, error) {
	switch holder, err := g.users.ByKey(ctx, secret); {
	case err != nil:
		return nil, err
	case holder == nil || !holder.Key.CoversRole(holder.User.Role):
		return nil, tokens.Refuse("the API key is unknown or has been revoked")
	case holder.Key.ExpiresAt != nil && !time.Now().Before(*holder.Key.ExpiresAt):
		return nil, tokens.Refuse("the API key has expired")
	case holder.User.Disabled:
		return nil, errDisabled
	default:
		return holder, nil
	}
}

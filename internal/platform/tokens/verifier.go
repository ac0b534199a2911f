package tokens

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Options say which tokens are good. With both a secret and a JWKS, either kind is.
type Options struct {
	Secret           []byte
	JWKSURL          string
	Issuer, Audience string
	Logger           *slog.Logger
}

// A provider's keys are public, so none of them may ever serve as an HMAC secret.
var providerMethods = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"}

// Authenticator checks tokens.
type Authenticator struct {
	parser   *jwt.Parser
	secret   []byte
	provider keyfunc.Keyfunc
	users    *users
	verified *lru.Cache[tokenDigest, *verified]
}

// New fetches the provider's keys, if there is one, and keeps them fresh until ctx ends.
func New(ctx context.Context, db *postgres.DB, opts Options) (*Authenticator, error) {
	users, err := newUsers(db)
	if err != nil {
		return nil, err
	}
	a := &Authenticator{secret: opts.Secret, users: users}
	if a.verified, err = lru.New[tokenDigest, *verified](cachedTokens); err != nil {
		return nil, err
	}
	methods := []string{}
	if len(opts.Secret) > 0 {
		methods = append(methods, jwt.SigningMethodHS256.Alg())
	}
	if opts.JWKSURL != "" {
		if a.provider, err = watchProvider(ctx, opts); err != nil {
			return nil, fmt.Errorf("cannot read the keys at --jwks-url: %w", err)
		}
		methods = append(methods, providerMethods...)
	}
	rules := []jwt.ParserOption{jwt.WithValidMethods(methods), jwt.WithExpirationRequired(), jwt.WithLeeway(clockSkew), jwt.WithIssuer(opts.Issuer)}
	if opts.Audience != "" {
		rules = append(rules, jwt.WithAudience(opts.Audience))
	}
	a.parser = jwt.NewParser(rules...)
	return a, nil
}

func watchProvider(ctx context.Context, opts Options) (keyfunc.Keyfunc, error) {
	const timeout = 5 * time.Second
	return keyfunc.NewDefaultOverrideCtx(ctx, []string{opts.JWKSURL}, keyfunc.Override{
		HTTPTimeout:               timeout,
		NoErrorReturnFirstHTTPReq: new(false),
		// An unknown key id may mean a rotation. Forged ones must not flood the provider.
		RefreshUnknownKID: rate.NewLimiter(rate.Every(time.Minute), 5),
		RateLimitWaitMax:  timeout,
		RefreshErrorHandlerFunc: func(string) func(context.Context, error) {
			return func(_ context.Context, err error) {
				opts.Logger.Warn("cannot refresh the identity provider's keys; keeping the old ones", "error", err)
			}
		},
	})
}

// Authenticate reads the value of an Authorization header. A missing or bad token is UNAUTHENTICATED.
func (a *Authenticator) Authenticate(ctx context.Context, authorization string) (Identity, error) {
	scheme, token, _ := strings.Cut(strings.TrimSpace(authorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return Identity{}, models.Errorf(models.CodeUnauthenticated,
			`a token is needed, as "Authorization: Bearer TOKEN"; "thoughtline token --user NAME" prints one`)
	}
	good, err := a.verify(ctx, strings.TrimSpace(token))
	if err != nil {
		return Identity{}, err
	}
	user, err := a.users.named(ctx, good.subject)
	return Identity{User: user, ReadOnly: good.readOnly, ExpiresAt: good.expiresAt}, err
}

// ForgetUsers drops what is remembered of users, whom a restored database may lack.
func (a *Authenticator) ForgetUsers() { a.users.known.Purge() }

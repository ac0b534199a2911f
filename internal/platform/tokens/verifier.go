// Package tokens signs and verifies the JWTs that clients send as bearer tokens.
package tokens

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/thoughtline/thoughtline/models"
)

// Options say which tokens are valid. With both a secret and a JWKS URL, both kinds of token are accepted.
type Options struct {
	Secret           []byte
	JWKSURL          string
	Issuer, Audience string
	Logger           *slog.Logger
}

// A provider's keys are public, so none of them may ever serve as an HMAC secret.
var providerMethods = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"}

// Verifier checks tokens.
type Verifier struct {
	parser   *jwt.Parser
	secret   []byte
	provider keyfunc.Keyfunc
	cache    *lru.Cache[tokenDigest, *verifiedToken]
}

// NewVerifier fetches the identity provider's keys, if there is a provider, and refreshes them until ctx ends.
func NewVerifier(ctx context.Context, opts Options) (_ *Verifier, err error) {
	v := &Verifier{secret: opts.Secret}
	if v.cache, err = lru.New[tokenDigest, *verifiedToken](cachedTokens); err != nil {
		return nil, err
	}
	methods := []string{}
	if len(opts.Secret) > 0 {
		methods = append(methods, jwt.SigningMethodHS256.Alg())
	}
	if opts.JWKSURL != "" {
		if v.provider, err = watchProvider(ctx, opts); err != nil {
			return nil, fmt.Errorf("cannot read the keys at --jwks-url: %w", err)
		}
		if keys, err := v.provider.Storage().KeyReadAll(ctx); err != nil || len(keys) == 0 {
			return nil, errors.New("the document at --jwks-url has no keys; pass the address that the provider's openid-configuration gives as jwks_uri")
		}
		methods = append(methods, providerMethods...)
	}
	rules := []jwt.ParserOption{jwt.WithValidMethods(methods), jwt.WithExpirationRequired(), jwt.WithLeeway(clockSkew), jwt.WithIssuer(opts.Issuer)}
	if opts.Audience != "" {
		rules = append(rules, jwt.WithAudience(opts.Audience))
	}
	v.parser = jwt.NewParser(rules...)
	return v, nil
}

func watchProvider(ctx context.Context, opts Options) (keyfunc.Keyfunc, error) {
	const timeout = 5 * time.Second
	return keyfunc.NewDefaultOverrideCtx(ctx, []string{opts.JWKSURL}, keyfunc.Override{
		HTTPTimeout:               timeout,
		NoErrorReturnFirstHTTPReq: new(false),
		// An unknown key id may mean that the provider has rotated its keys. The limit keeps forged ids from
		// flooding the provider.
		RefreshUnknownKID: rate.NewLimiter(rate.Every(time.Minute), 5),
		RateLimitWaitMax:  timeout,
		RefreshErrorHandlerFunc: func(string) func(context.Context, error) {
			return func(_ context.Context, err error) {
				opts.Logger.Warn("cannot refresh the identity provider's keys; keeping the old ones", "error", err)
			}
		},
	})
}

// Credential is what a valid token says.
type Credential struct {
	Subject  models.Text
	ReadOnly bool
	// IssuedAt is zero if the token does not say.
	IssuedAt  time.Time
	ExpiresAt time.Time
}

// Bearer returns the token in the value of an Authorization header.
func Bearer(authorization string) (token string, ok bool) {
	scheme, token, _ := strings.Cut(strings.TrimSpace(authorization), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// Verify checks the value of an Authorization header. A missing or invalid token is UNAUTHENTICATED.
func (v *Verifier) Verify(ctx context.Context, authorization string) (Credential, error) {
	token, isBearer := Bearer(authorization)
	if !isBearer {
		return Credential{}, models.Errorf(models.CodeUnauthenticated,
			`a token is needed, as "Authorization: Bearer TOKEN"; "thoughtline token --user NAME" prints one`)
	}
	checked, err := v.verify(ctx, token)
	if err != nil {
		return Credential{}, err
	}
	return checked.Credential, nil
}

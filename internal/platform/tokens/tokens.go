package tokens

import (
	"errors"
	"fmt"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/thoughtline/thoughtline/models"
)

type claims struct {
	jwt.RegisteredClaims
	grants
	// Cognito's access tokens name their application in client_id, and Clerk's tokens in azp. Neither has aud.
	ClientID        any `json:"client_id,omitempty"`
	AuthorizedParty any `json:"azp,omitempty"`
}

// GetAudience implements jwt.Claims. A token that has aud is judged by that alone, because its client may
// have asked for it in order to call another service.
func (c *claims) GetAudience() (jwt.ClaimStrings, error) {
	if len(c.Audience) > 0 {
		return c.Audience, nil
	}
	var audience jwt.ClaimStrings
	for _, claim := range []any{c.ClientID, c.AuthorizedParty} {
		if name, ok := claim.(string); ok {
			audience = append(audience, name)
		}
	}
	return audience, nil
}

// clockSkew lets in a fresh token from a provider whose clock is a little ahead.
const clockSkew = time.Minute

// Validate is called by the parser after its own checks, which allow for clockSkew. Expiry gets no such grace.
func (c *claims) Validate() error {
	if c.ExpiresAt != nil && !time.Now().Before(c.ExpiresAt.Time) {
		return jwt.ErrTokenExpired
	}
	return checkSubject(c.Subject)
}

var errBadSubject = fmt.Errorf("a user's name, the sub claim, must have 1 to %d characters", models.MaxSubjectChars)

func checkSubject(subject string) error {
	if subject == "" || models.Text(subject).Length() > models.MaxSubjectChars {
		return errBadSubject
	}
	return nil
}

// Grant describes a token to sign.
type Grant struct {
	Subject          string
	ReadOnly         bool
	TTL              time.Duration
	Issuer, Audience string
}

// Sign makes an HS256 token.
func Sign(secret []byte, grant Grant) (string, error) {
	if err := checkSubject(grant.Subject); err != nil {
		return "", err
	}
	if grant.TTL <= 0 {
		return "", errors.New("a token's lifetime must be positive")
	}
	now := time.Now()
	c := claims{RegisteredClaims: jwt.RegisteredClaims{
		Subject: grant.Subject, Issuer: grant.Issuer, IssuedAt: jwt.NewNumericDate(now),
		// The claim holds whole seconds; rounding up never cuts the lifetime short.
		ExpiresAt: jwt.NewNumericDate(now.Add(grant.TTL + time.Second - 1)),
	}}
	if grant.Audience != "" {
		c.Audience = jwt.ClaimStrings{grant.Audience}
	}
	if grant.ReadOnly {
		c.Scope = ReadScope
	}
	return jwt.NewWithClaims(jwt.SigningMethodHS256, &c).SignedString(secret)
}

// explainRejection says what is wrong with a token, without quoting any of it.
func explainRejection(err error) error {
	reason := "it is not signed with a key and an algorithm that this server accepts"
	switch {
	case errors.Is(err, jwt.ErrTokenMalformed):
		reason = "it is not a JWT"
	case errors.Is(err, jwt.ErrTokenExpired):
		reason = "it has expired"
	case errors.Is(err, jwt.ErrTokenNotValidYet):
		reason = "it is not valid yet"
	case errors.Is(err, jwt.ErrTokenRequiredClaimMissing):
		reason = "it lacks a required claim (exp, or the configured iss or aud)"
	case errors.Is(err, jwt.ErrTokenInvalidIssuer):
		reason = "it is from another issuer"
	case errors.Is(err, jwt.ErrTokenInvalidAudience):
		reason = "it is for another audience"
	case errors.Is(err, errBadSubject):
		reason = errBadSubject.Error()
	}
	return Refuse(reason)
}

// Refuse returns the UNAUTHENTICATED error for a token or key that is not accepted.
func Refuse(reason string) error {
	return models.Errorf(models.CodeUnauthenticated, "the token was refused: %s", reason)
}

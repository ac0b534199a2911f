package tokens

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/thoughtline/thoughtline/models"
)

// ReadScope makes a token read-only.
const ReadScope = "thoughtline:read"

const maxSubjectChars = 255

type claims struct {
	jwt.RegisteredClaims
	Scope scopes `json:"scope,omitempty"`
	// Scp is where Entra ID and Okta put the scopes.
	Scp scopes `json:"scp,omitempty"`
}

func (c *claims) readOnly() bool {
	return slices.Contains(strings.Fields(string(c.Scope+" "+c.Scp)), ReadScope)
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

var errBadSubject = fmt.Errorf("a user's name, the sub claim, must have 1 to %d characters", maxSubjectChars)

func checkSubject(subject string) error {
	if subject == "" || models.Text(subject).Length() > maxSubjectChars {
		return errBadSubject
	}
	return nil
}

// scopes is a list of OAuth scopes, separated by spaces. Providers send either such a string or a JSON array.
type scopes string

func (s *scopes) UnmarshalJSON(data []byte) error {
	var list jwt.ClaimStrings
	err := json.Unmarshal(data, &list)
	*s = scopes(strings.Join(list, " "))
	return err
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
	return jwt.NewWithClaims(jwt.SigningMethodHS256, c).SignedString(secret)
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
	return models.Errorf(models.CodeUnauthenticated, "the token was refused: %s", reason)
}

package tokens

import (
	"context"
	"crypto/sha256"
	"reflect"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/thoughtline/thoughtline/models"
)

const cachedTokens = 5000

type tokenDigest = [sha256.Size]byte

// verified is what a good token said, and the key that vouched for it.
type verified struct {
	subject   models.Text
	readOnly  bool
	expiresAt time.Time

	header *jwt.Token
	key    any
}

// verify checks a token's signature once. Its expiry, and that its key is still in use, it checks every time.
func (a *Authenticator) verify(ctx context.Context, text string) (*verified, error) {
	digest := sha256.Sum256([]byte(text))
	if known, ok := a.verified.Get(digest); ok && time.Now().Before(known.expiresAt) {
		if key, err := a.keyFor(ctx, known.header); err == nil && reflect.DeepEqual(key, known.key) {
			return known, nil
		}
	}
	var c claims
	var key any
	token, err := a.parser.ParseWithClaims(text, &c, func(token *jwt.Token) (_ any, err error) {
		key, err = a.keyFor(ctx, token)
		return key, err
	})
	if err != nil {
		a.verified.Remove(digest)
		return nil, refusal(err)
	}
	good := &verified{
		subject: models.Text(c.Subject), readOnly: c.readOnly(), expiresAt: c.ExpiresAt.Time,
		header: &jwt.Token{Method: token.Method, Header: token.Header}, key: key,
	}
	a.verified.Add(digest, good)
	return good, nil
}

func (a *Authenticator) keyFor(ctx context.Context, token *jwt.Token) (any, error) {
	if token.Method == jwt.SigningMethodHS256 {
		return a.secret, nil
	}
	return a.provider.KeyfuncCtx(ctx)(token)
}

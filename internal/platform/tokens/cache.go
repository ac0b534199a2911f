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

// verifiedToken is a cached token, with the key that its signature was checked against.
type verifiedToken struct {
	Credential

	header *jwt.Token
	key    any
}

// verify checks a token's signature only the first time. It checks every time that the token has not expired and
// that its key is still in use.
func (v *Verifier) verify(ctx context.Context, text string) (*verifiedToken, error) {
	digest := sha256.Sum256([]byte(text))
	if known, ok := v.cache.Get(digest); ok && time.Now().Before(known.ExpiresAt) {
		if key, err := v.keyFor(ctx, known.header); err == nil && reflect.DeepEqual(key, known.key) {
			return known, nil
		}
	}
	var c claims
	var key any
	token, err := v.parser.ParseWithClaims(text, &c, func(token *jwt.Token) (_ any, err error) {
		key, err = v.keyFor(ctx, token)
		return key, err
	})
	if err != nil {
		v.cache.Remove(digest)
		return nil, explainRejection(err)
	}
	checked := &verifiedToken{
		Credential: Credential{Subject: models.Text(c.Subject), ReadOnly: c.readOnly(), IssuedAt: models.Deref(c.IssuedAt).Time, ExpiresAt: c.ExpiresAt.Time},
		header:     &jwt.Token{Method: token.Method, Header: token.Header}, key: key,
	}
	v.cache.Add(digest, checked)
	return checked, nil
}

func (v *Verifier) keyFor(ctx context.Context, token *jwt.Token) (any, error) {
	if token.Method == jwt.SigningMethodHS256 {
		return v.secret, nil
	}
	return v.provider.KeyfuncCtx(ctx)(token)
}

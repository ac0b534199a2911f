package files

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// AddressPrefix is the path that a file's id follows in its address.
const AddressPrefix = "/files/"

const (
	// An address expires at the end of the next hour. It is the same for a whole hour, so browsers can cache the file.
	addressPeriod = time.Hour
	// keyLifetime is how long replicas may disagree after a restore or an operator has replaced the key.
	keyLifetime = 10 * time.Second
)

type signingKey struct {
	secret   []byte
	loadedAt time.Time
}

type cachedKey = atomic.Pointer[signingKey]

// A Grant is what a signed address allows: that one user read one file until some time. Owner differs from Actor
// if the address was asked for while acting for a user.
type Grant struct {
	File, Actor, Owner uuid.UUID
	Expires            time.Time
}

func (s *Store) sign(ctx context.Context, grant Grant) (_ string, err error) {
	key := s.key.Load()
	if key == nil || time.Since(key.loadedAt) > keyLifetime {
		defer failure.Wrap(&err, "load the key for files' addresses")
		key = &signingKey{loadedAt: time.Now()}
		if err := postgres.Prepared(s.db.Reads, s.db.Reads.NewRaw("SELECT secret FROM file_signing_key")).Scan(ctx, &key.secret); err != nil {
			return "", err
		}
		s.key.Store(key)
	}
	mac := hmac.New(sha256.New, key.secret)
	_, _ = fmt.Fprintln(mac, grant.File, grant.Actor, grant.Owner, grant.Expires.Unix())
	return hex.EncodeToString(mac.Sum(nil)), nil
}

// Address returns an address at which the scope's actor can fetch the file without a token. It must never be logged.
func (s *Store) Address(ctx context.Context, scope access.Scope, file uuid.UUID) (string, error) {
	grant := Grant{File: file, Actor: scope.Actor(), Owner: scope.Owner(), Expires: time.Now().Truncate(addressPeriod).Add(2 * addressPeriod)}
	signature, err := s.sign(ctx, grant)
	return fmt.Sprintf("%s%s?user=%s&for=%s&expires=%d&signature=%s", AddressPrefix, file, grant.Actor, grant.Owner, grant.Expires.Unix(), signature), err
}

// Verify returns what an address grants. It is FORBIDDEN if the address has been altered or has expired.
func (s *Store) Verify(ctx context.Context, file string, query url.Values) (grant Grant, err error) {
	// A part that cannot be read stays zero, and then does not match below.
	grant.File, _ = uuid.Parse(file)
	grant.Actor, _ = uuid.Parse(query.Get("user"))
	grant.Owner, _ = uuid.Parse(query.Get("for"))
	expires, _ := strconv.ParseInt(query.Get("expires"), 10, 64)
	grant.Expires = time.Unix(expires, 0)
	switch signature, err := s.sign(ctx, grant); {
	case err != nil:
		return grant, err
	case !hmac.Equal([]byte(signature), []byte(query.Get("signature"))):
		return grant, models.Errorf(models.CodeForbidden, "the file's address is not valid; use File.url unchanged")
	case time.Now().After(grant.Expires):
		return grant, models.Errorf(models.CodeForbidden, "the file's address has expired; query File.url again")
	default:
		return grant, nil
	}
}

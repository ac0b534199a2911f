package api_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const viewer = `{ viewer { id subject } }`

// sign returns a valid token for ada, with the changes applied to its claims. A nil value removes a
// claim.
func sign(t *testing.T, method jwt.SigningMethod, key any, keyID string, changes V) string {
	t.Helper()
	claims := jwt.MapClaims{"sub": "ada", "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, changes)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	token := jwt.NewWithClaims(method, claims)
	token.Header["kid"] = keyID
	signed, err := token.SignedString(key)
	require.NoError(t, err)
	return signed
}

func assertRefused(t *testing.T, s *apitest.Server, token, reason string) {
	t.Helper()
	client := s.WithToken(token)
	response := client.Do(viewer, nil)
	assert.Equal(t, http.StatusUnauthorized, response.Status, reason)
	assert.Equal(t, "UNAUTHENTICATED", response.Code(), reason)
	assert.Contains(t, response.Get("errors.0.message").String(), reason)
	_, err := client.Connect(t.Context())
	assert.ErrorContains(t, err, "4403", reason)
}

func TestBadTokensAreRefused(t *testing.T) {
	s, _ := setup(t)
	secret := []byte(apitest.Secret)
	withSecret := func(changes V) string { return sign(t, jwt.SigningMethodHS256, secret, "", changes) }
	s.WithToken(withSecret(V{"nbf": time.Now().Add(30 * time.Second).Unix()})).Must(viewer, nil)

	assertRefused(t, s, "", "a token is needed")
	assertRefused(t, s, "nonsense", "not a JWT")
	assertRefused(t, s, sign(t, jwt.SigningMethodHS256, []byte("another secret"), "", nil), "not signed with a key")
	assertRefused(t, s, sign(t, jwt.SigningMethodHS512, secret, "", nil), "not signed with a key")
	assertRefused(t, s, sign(t, jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, "", nil), "not signed with a key")
	assertRefused(t, s, withSecret(V{"exp": time.Now().Add(-time.Second).Unix()}), "expired")
	assertRefused(t, s, withSecret(V{"exp": nil}), "required claim")
	assertRefused(t, s, withSecret(V{"nbf": time.Now().Add(time.Hour).Unix()}), "not valid yet")
	assertRefused(t, s, withSecret(V{"sub": nil}), "sub claim")
	assertRefused(t, s, withSecret(V{"sub": strings.Repeat("x", 256)}), "sub claim")
}

func TestTheReadScopeInEveryForm(t *testing.T) {
	s, _ := setup(t)
	for _, claims := range []V{{"scope": "openid thoughtline:read"}, {"scope": []string{"thoughtline:read"}}, {"scp": []string{"a", "thoughtline:read"}}} {
		s.WithToken(sign(t, jwt.SigningMethodHS256, []byte(apitest.Secret), "", claims)).Fails("FORBIDDEN", apitest.CreateSession, input())
	}
	s.WithToken(sign(t, jwt.SigningMethodHS256, []byte(apitest.Secret), "", V{"scope": "openid profile"})).NewSession()
}

// provider is a fake identity provider that serves its key set.
type provider struct {
	mu   sync.Mutex
	keys []V
}

func (p *provider) addKey(t *testing.T, id string) ed25519.PrivateKey {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.keys = append(p.keys, V{"kty": "OKP", "crv": "Ed25519", "kid": id, "x": base64.RawURLEncoding.EncodeToString(public)})
	return private
}

func (p *provider) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = json.NewEncoder(w).Encode(V{"keys": p.keys})
}

func TestAProvidersTokens(t *testing.T) {
	keys := &provider{}
	key := keys.addKey(t, "one")
	site := httptest.NewServer(keys)
	t.Cleanup(site.Close)
	s, _ := setup(t, func(c *server.Config) {
		c.JWTSecret, c.JWKSURL, c.JWTIssuer, c.JWTAudience = "", site.URL, "issuer", "thoughtline"
	})
	good := V{"iss": "issuer", "aud": []string{"other", "thoughtline"}}

	ada := s.WithToken(sign(t, jwt.SigningMethodEdDSA, key, "one", good))
	thoughts := ada.Subscribe(thoughtAdded, nil)
	ada.AddThought(ada.NewSession(), "hello")
	assert.Equal(t, "hello", thoughts.Next().Get("thought.content").String())

	assertRefused(t, s, sign(t, jwt.SigningMethodEdDSA, key, "one", V{"iss": "other", "aud": "thoughtline"}), "another issuer")
	assertRefused(t, s, sign(t, jwt.SigningMethodEdDSA, key, "one", V{"iss": "issuer", "aud": "other"}), "another audience")
	assertRefused(t, s, sign(t, jwt.SigningMethodEdDSA, (&provider{}).addKey(t, "one"), "one", good), "not signed with a key")
	assertRefused(t, s, sign(t, jwt.SigningMethodHS256, []byte(key.Public().(ed25519.PublicKey)), "one", good), "not signed with a key")
	assertRefused(t, s, sign(t, jwt.SigningMethodHS256, []byte{}, "one", good), "not signed with a key")

	rotated := s.WithToken(sign(t, jwt.SigningMethodEdDSA, keys.addKey(t, "two"), "two", good))
	assert.JSONEq(t, ada.Must(viewer, nil).Raw, rotated.Must(viewer, nil).Raw)

	// A token that was accepted a moment ago is refused once its key has been withdrawn.
	keys.mu.Lock()
	keys.keys = nil
	keys.mu.Unlock()
	s.WithToken(sign(t, jwt.SigningMethodEdDSA, keys.addKey(t, "three"), "three", good)).Must(viewer, nil)
	assertRefused(t, s, ada.Token, "not signed with a key")
}

func TestATokenThatWasAcceptedStillExpires(t *testing.T) {
	s, _ := setup(t)
	var brief *apitest.Client
	apitest.Eventually(t, "a token is used in time", func() bool {
		brief = s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", TTL: time.Second}))
		return brief.Do(viewer, nil).Code() == ""
	})
	apitest.Eventually(t, "it is refused", func() bool { return brief.Do(viewer, nil).Code() != "" })
	assertRefused(t, s, brief.Token, "expired")
}

func TestSubjectsNameUsers(t *testing.T) {
	s, ada := setup(t)
	id := uuid.NewString()
	assert.JSONEq(t, `{"id":"`+id+`","subject":"`+id+`"}`, s.User(id).Must(viewer, nil).Raw)

	adasID := ada.Must(viewer, nil).Get("id").String()
	ada.NewSession()
	impostor := s.User(adasID)
	assert.NotEqual(t, adasID, impostor.Must(viewer, nil).Get("id").String(), "two subjects are two users")
	assert.Zero(t, impostor.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())

	const odd = "o'brien?|\x00名"
	newcomers := concurrently(t, 20, func(int) (apitest.Response, error) { return s.User(odd).Try(t.Context(), viewer, nil) })
	for _, response := range newcomers {
		assert.Equal(t, odd, response.Get("data.viewer.subject").String())
		assert.Equal(t, newcomers[0].Raw, response.Raw)
	}
	assert.Len(t, s.User(odd).Must(`{ dataSources { id } }`, nil).Array(), 1)
}

package api_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func signWithSecret(t *testing.T, claims V) string {
	return sign(t, jwt.SigningMethodHS256, []byte(apitest.Secret), "", claims)
}

func TestAnyVariantOfTheReadScopeMakesATokenReadOnly(t *testing.T) {
	s, _ := setup(t)
	for _, claims := range []V{
		{"scope": "openid api/thoughtline:read"},
		{"scope": "thoughtline:readonly"},
		{"scope": "openid,thoughtline:read"},
		{"scp": "Thoughtline.Read"},
		{"roles": []string{"staff", "thoughtline:read"}},
		{"roles": "thoughtline:read-only"},
		{"permissions": []string{"read:thoughtline"}},
		{"realm_access": V{"roles": []string{"thoughtline:read"}}},
		{"cognito:groups": []string{"thoughtline-readers"}},
		{"scope": "api/thoughtline:read api/billing:write"},
		{"scope": "api/thoughtline:read", "name": "thoughtline:write"},
		{"scope": "thoughtline:read thoughtline:write"},
	} {
		client := s.WithToken(signWithSecret(t, claims))
		assert.Equal(t, "FORBIDDEN", client.Do(apitest.CreateSession, input()).Code(), "%v", claims)
		client.Must(viewer, nil)
	}
	for _, claims := range []V{
		{"scope": "api/thoughtline:read api/thoughtline:write"},
		{"roles": []string{"thoughtline:read", "thoughtline:write"}},
		{"scope": "thoughtline:readwrite"},
		{"scope": "openid billing:read thread:thoughtline"},
		{"roles": 7, "permissions": V{"files": []any{true, nil}}},
	} {
		assert.Empty(t, s.WithToken(signWithSecret(t, claims)).Do(apitest.CreateSession, input()).Code(), "%v", claims)
	}
}

func TestATokenWithoutAnAudienceMayNameTheApplicationInAnotherClaim(t *testing.T) {
	s, _ := setup(t, func(c *server.Config) { c.JWTAudience = "ours" })
	for _, claims := range []V{{"client_id": "ours"}, {"azp": "ours"}, {"aud": "ours", "azp": "a frontend", "client_id": 7}} {
		s.WithToken(signWithSecret(t, claims)).Must(viewer, nil)
	}
	assertRefused(t, s, signWithSecret(t, V{"client_id": "theirs"}), "another audience")
	assertRefused(t, s, signWithSecret(t, V{"aud": "theirs", "azp": "ours"}), "another audience")
	assertRefused(t, s, signWithSecret(t, nil), "required claim")
}

// startError returns why a server with that change to its settings does not start.
func startError(t *testing.T, change func(*server.Config)) error {
	config := server.DefaultConfig()
	config.Addr, config.JWTSecret, config.Logger = "127.0.0.1:0", apitest.Secret, slog.New(slog.DiscardHandler)
	change(&config)
	running, err := server.Start(t.Context(), config)
	if err == nil {
		require.NoError(t, running.Close())
	}
	return err
}

func TestAKeySetWithoutKeysStopsTheStart(t *testing.T) {
	t.Parallel()
	database := pgtest.NewMigratedDatabase(t)
	for _, body := range []string{`{"keys": []}`, `{"issuer": "https://login.example.com/", "jwks_uri": "https://login.example.com/keys"}`} {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }))
		err := startError(t, func(c *server.Config) { c.DatabaseURL, c.JWKSURL = database, site.URL })
		site.Close()
		assert.ErrorContains(t, err, "--jwks-url has no keys", body)
	}
}

func TestAnotherProgramsMigrationTableIsNamedWithItsRemedy(t *testing.T) {
	t.Parallel()
	for name, table := range map[string]string{
		"Rails":          `CREATE TABLE schema_migrations (version varchar PRIMARY KEY); INSERT INTO schema_migrations VALUES ('20240101120000')`,
		"golang-migrate": `CREATE TABLE schema_migrations (version bigint PRIMARY KEY, dirty boolean NOT NULL); INSERT INTO schema_migrations VALUES (3, false)`,
	} {
		database := pgtest.NewDatabase(t)
		pgtest.Exec(t, database, table)
		err := startError(t, func(c *server.Config) { c.DatabaseURL = database })
		require.ErrorContains(t, err, "belongs to another program", name)
		require.ErrorContains(t, err, "search_path=thoughtline", name)

		pgtest.Exec(t, database, "CREATE SCHEMA thoughtline")
		ada := apitest.Start(t, func(c *server.Config) { c.DatabaseURL = database + "&search_path=thoughtline" }).User("ada")
		live := ada.Subscribe(thoughtAdded, nil)
		ada.AddThought(ada.NewSession(), "in a schema of its own")
		assert.Equal(t, "in a schema of its own", live.Next().Get("thought.content").String())
		assert.Equal(t, 1, pgtest.Value[int](t, database, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), name)
	}
}

package mcp_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

const discoverWithTheSDK = `
import { discoverOAuthProtectedResourceMetadata, extractWWWAuthenticateParams } from "@modelcontextprotocol/sdk/client/auth.js";
const url = process.env.THOUGHTLINE_URL + "/mcp";
const { resourceMetadataUrl } = extractWWWAuthenticateParams(await fetch(url, { method: "POST" }));
console.log(resourceMetadataUrl.pathname);
for (const options of [{ resourceMetadataUrl }, {}]) {
  const metadata = await discoverOAuthProtectedResourceMetadata(url, options);
  console.log(metadata.resource === url, metadata.authorization_servers.join());
}`

func TestAClientDiscoversTheIdentityProvider(t *testing.T) {
	public, _, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(V{"keys": []V{{"kty": "OKP", "crv": "Ed25519", "kid": "one", "x": base64.RawURLEncoding.EncodeToString(public)}}})
	}))
	t.Cleanup(provider.Close)
	s, ada := setup(t, func(c *server.Config) { c.JWKSURL, c.JWTIssuer = provider.URL, provider.URL })
	nodetest.Eval(t, s.URL, "", discoverWithTheSDK).Expect("/.well-known/oauth-protected-resource/mcp", "true "+provider.URL, "true "+provider.URL)

	behindProxy := agent{Client: ada, path: "/mcp"}.send(http.MethodPost, handshake(0), "X-Forwarded-Proto", "https")
	require.Equal(t, `Bearer resource_metadata="https`+strings.TrimPrefix(s.URL, "http")+`/.well-known/oauth-protected-resource/mcp"`,
		behindProxy.Header.Get("WWW-Authenticate"))
}

func TestWithoutAnIdentityProviderThereIsNothingToDiscover(t *testing.T) {
	s, _ := setup(t, func(c *server.Config) { c.JWTIssuer = "our own backend" })
	status, _ := s.Get("/.well-known/oauth-protected-resource/mcp")
	require.Equal(t, http.StatusNotFound, status)
}

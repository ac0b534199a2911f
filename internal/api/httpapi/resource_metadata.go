package httpapi

import (
	"fmt"
	"net/http"
	"strings"
)

// MCP clients find the identity provider through OAuth 2.0 Protected Resource Metadata (RFC 9728).
const resourceMetadataPath = "/.well-known/oauth-protected-resource"

func (a *API) routeResourceMetadata(mux *http.ServeMux) {
	if a.AuthorizationServer == "" {
		return
	}
	for _, resource := range []string{"", "/mcp"} {
		mux.HandleFunc("GET "+resourceMetadataPath+resource, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", mediaJSON)
			// The answer depends on the request's headers, so a shared cache must not keep it.
			w.Header().Set("Cache-Control", "no-store")
			_, _ = w.Write(mustEncode(map[string]any{
				"resource": publicOrigin(r) + resource, "resource_name": "Thoughtline",
				"authorization_servers": []string{a.AuthorizationServer}, "bearer_methods_supported": []string{"header"},
			}))
		})
	}
}

// mcpChallenge returns the WWW-Authenticate header for an MCP request without a valid token.
func (a *API) mcpChallenge(r *http.Request) string {
	if a.AuthorizationServer == "" {
		return "Bearer"
	}
	return fmt.Sprintf("Bearer resource_metadata=%q", publicOrigin(r)+resourceMetadataPath+"/mcp")
}

// publicOrigin returns the origin at which the client reached the server, which may be a proxy's.
func publicOrigin(r *http.Request) string {
	if proto, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ","); strings.EqualFold(strings.TrimSpace(proto), "https") {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

package httpapi

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/rs/cors"

	"github.com/thoughtline/thoughtline/internal/api/mcp"
)

// origins decides which web pages may call the server. CORS, sockets and MCP all use it.
type origins struct{ cors *cors.Cors }

func newOrigins(allowed []string) origins {
	const preflightSeconds = 600
	options := cors.Options{
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodDelete},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{requestIDHeader, "Retry-After", "WWW-Authenticate", mcp.ConnectionHeader},
		MaxAge:         preflightSeconds,
	}
	for _, origin := range allowed {
		options.AllowedOrigins = append(options.AllowedOrigins, strings.TrimSuffix(strings.TrimSpace(origin), "/"))
	}
	if len(allowed) == 0 {
		options.AllowOriginFunc = isLoopback
	}
	return origins{cors.New(options)}
}

func isLoopback(origin string) bool {
	parsed, err := url.Parse(origin)
	if err != nil {
		return false
	}
	host := strings.ToLower(parsed.Hostname())
	address, err := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && address.IsLoopback()
}

// allow accepts a request without an origin, which comes from a program, and one from the server's own pages or
// an allowed origin.
func (o origins) allow(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	parsed, err := url.Parse(origin)
	return origin == "" || err == nil && strings.EqualFold(parsed.Host, r.Host) || o.cors.OriginAllowed(r)
}

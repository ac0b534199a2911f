// Package playground serves a page for trying the API where the app, and so GraphiQL, is not built.
// Its files are embedded as they are written, and it loads nothing from another host.
package playground

import (
	"embed"
	"net/http"
	"path"
	"strings"
)

//go:embed static
var files embed.FS

// The page holds a token and shows text that others wrote, so it may run only its own files.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Go's own table defers to the system's, and browsers refuse a module of the wrong type.
var contentTypes = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

// Handler serves the page at /playground and its files beneath that.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/playground")
		switch name {
		case "":
			name = "/index.html"
		case "/", "/index.html":
			// The page's links are relative, as is this one, so that a proxy may add a prefix.
			w.Header().Set("Location", "../playground")
			w.WriteHeader(http.StatusFound)
			return
		}
		content, err := files.ReadFile("static" + name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)]+"; charset=utf-8")
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(content)
	})
}

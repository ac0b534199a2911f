package webapp

import (
	"bytes"
	"io/fs"
	"net/http"
	"regexp"
)

// The pages hold a token and show text that others wrote, so they may run only their own files and reach only this server.
const (
	sharedPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; " +
		"base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
	appPolicy = sharedPolicy + "style-src 'self'; font-src 'self'"
	// GraphiQL's editor writes style elements, and its style sheet carries its fonts.
	playgroundPolicy = sharedPolicy + "style-src 'self' 'unsafe-inline'; font-src 'self' data:"
)

var baseElement = regexp.MustCompile(`<base [^>]*>`)

func builtPage(files fs.FS, name, root, policy string) http.Handler {
	html, err := fs.ReadFile(files, name)
	if err != nil {
		return http.NotFoundHandler()
	}
	return page(html, root, policy)
}

// page serves html with root as its base. That is relative, so the page finds its files and the API under any path prefix.
func page(html []byte, root, policy string) http.Handler {
	html = bytes.Replace(baseElement.ReplaceAll(html, nil), []byte("<head>"), []byte(`<head><base href="`+root+`">`), 1)
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", cacheNever)
		_, _ = w.Write(html)
	})
}

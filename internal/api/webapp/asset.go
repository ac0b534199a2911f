package webapp

import (
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

const (
	cacheForEver = "public, max-age=31536000, immutable"
	cacheNever   = "no-cache"
)

// Go's own table defers to the system's, and browsers refuse a module of the wrong type.
var contentTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".json": "application/json", ".webmanifest": "application/manifest+json",
	".svg": "image/svg+xml", ".png": "image/png", ".ico": "image/x-icon", ".ttf": "font/ttf", ".woff2": "font/woff2",
}

// asset compresses a file as it sends it, so that no copy stays in memory.
func asset(files fs.FS, caching string) http.Handler {
	// A zstd encoder holds several times the memory of a gzip one.
	compressed, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(7))
	if err != nil {
		panic(err) // Only a wrong option fails.
	}
	return compressed(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		file, err := files.Open(name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			contentType = "application/octet-stream"
		}
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Cache-Control", caching)
		// A worker is bound by the policy that comes with its script, not by its page's.
		w.Header().Set("Content-Security-Policy", appPolicy)
		_, _ = io.Copy(w, file)
	}))
}

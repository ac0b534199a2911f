// Package web holds the built app for the server to serve.
package web

import (
	"embed"
	"io/fs"
)

// The folder's .gitkeep lets this compile where the app has not been built.
//
//go:embed all:dist
var dist embed.FS

// App is what Vite wrote. It has no files unless `make app` ran before the Go build.
func App() fs.FS {
	app, err := fs.Sub(dist, "dist/app")
	if err != nil {
		panic(err) // Only a malformed name fails.
	}
	return app
}

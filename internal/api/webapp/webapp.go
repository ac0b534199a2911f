// Package webapp serves what a browser opens: the app and the playground, or
// their stand-ins in a binary that was built without Node.
package webapp

import (
	_ "embed"
	"io/fs"
	"net/http"
	"path"

	"github.com/thoughtline/thoughtline/internal/api/playground"
)

const (
	appPage        = "index.html"
	playgroundPage = "playground.html"
)

//go:embed unbuilt.html
var unbuiltPage []byte

// appRoutes gives each of the app's addresses with the way from it back to the root.
var appRoutes = map[string]string{
	"/{$}": "./", "/thinking": "./", "/thinking/{id}": "../", "/conversations/{id}": "../", "/team": "./", "/team/{page}": "../",
}

// Built reports whether files hold the app.
func Built(files fs.FS) bool {
	_, err := fs.Stat(files, appPage)
	return err == nil
}

// Register adds the routes. files is the output of the app's build, or empty.
func Register(mux *http.ServeMux, files fs.FS) {
	mux.Handle("GET /thinking/{$}", redirect("../thinking"))
	if Built(files) {
		registerApp(mux, files)
	} else {
		registerStandIns(mux)
	}
}

func registerApp(mux *http.ServeMux, files fs.FS) {
	for route, root := range appRoutes {
		mux.Handle("GET "+route, builtPage(files, appPage, root, appPolicy))
	}
	mux.Handle("GET /playground", builtPage(files, playgroundPage, "./", playgroundPolicy))
	mux.Handle("GET /playground/{$}", redirect("../playground"))
	mux.Handle("GET /assets/", asset(files, cacheForEver))

	// Files such as the icon keep their names from one build to the next.
	unhashed, _ := fs.ReadDir(files, ".")
	for _, file := range unhashed {
		if !file.IsDir() && path.Ext(file.Name()) != ".html" {
			mux.Handle("GET /"+file.Name(), asset(files, cacheNever))
		}
	}
}

func registerStandIns(mux *http.ServeMux) {
	for route, root := range appRoutes {
		mux.Handle("GET "+route, page(unbuiltPage, root, appPolicy))
	}
	mux.Handle("GET /playground", playground.Handler())
	mux.Handle("GET /playground/", playground.Handler())
}

// redirect keeps the address relative, which http.Redirect would not, so that a proxy may add a prefix.
func redirect(to string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		location := to
		if r.URL.RawQuery != "" {
			location += "?" + r.URL.RawQuery
		}
		w.Header().Set("Location", location)
		w.WriteHeader(http.StatusFound)
	})
}

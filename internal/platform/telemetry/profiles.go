//go:build pprof

package telemetry

import (
	"cmp"
	"net/http"
	_ "net/http/pprof" // Only a build with this tag has the routes.
	"os"
)

func init() {
	// The error is ignored, because a second process, such as `thoughtline token`, finds the port
	// in use.
	go func() { _ = http.ListenAndServe(cmp.Or(os.Getenv("PPROF_ADDR"), "127.0.0.1:6060"), nil) }()
}

//go:build pprof

package telemetry

import (
	"net/http"
	_ "net/http/pprof" // Only a build with this tag has the routes.
)

func init() {
	// The error is ignored, because a second process, such as `thoughtline token`, finds the port
	// in use.
	go func() { _ = http.ListenAndServe("127.0.0.1:6060", nil) }()
}

//go:build pprof

package telemetry

import (
	"net/http"
	_ "net/http/pprof" // Only a build with this tag has the routes.
)

func init() {
	// A second process, such as `thoughtline token`, finds the port taken and does without.
	go func() { _ = http.ListenAndServe("127.0.0.1:6060", nil) }()
}

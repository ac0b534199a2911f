// Package release says which release of Thoughtline this program is.
package release

import (
	"runtime/debug"
	"strings"
)

// version is set by the linker in release builds, from the file VERSION.
var version string

// Version returns the release's number, such as 0.1.0. For any other build it returns Go's
// pseudo-version of the commit, or "(devel)".
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "(devel)"
}

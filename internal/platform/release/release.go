// Package release says which release of Thoughtline this program is.
package release

import (
	"runtime/debug"
	"strings"
)

// version is set by the linker, from the file VERSION, in the builds that are shipped.
var version string

// Version is a release's number, such as 0.1.0. For any other build it is Go's name for the commit, or "(devel)".
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "(devel)"
}

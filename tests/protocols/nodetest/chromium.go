package nodetest

import (
	"os/exec"
	"testing"
)

// tools/setup/detect.sh and web/e2e/support/chromium.ts look for the same programs in the same order.
var chromiumNames = []string{
	"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
}

// Chromium returns the path of the browser for a script to drive.
func Chromium(t testing.TB) string {
	t.Helper()
	for _, name := range chromiumNames {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("this test needs chromium or google-chrome on PATH; make setup installs one")
	return ""
}

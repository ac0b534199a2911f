// Package process runs the real thoughtline binary in tests. A package calls [Main] from its
// TestMain, and a test starts the binary with [Shell.Start] or [StartReplica].
package process

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"

	// Go's test cache tracks only imports, so this import makes it notice a change in the binary.
	_ "github.com/thoughtline/thoughtline/internal/app/cli"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// parallelTests exceeds a small machine's number of cores, because these tests mostly wait.
const parallelTests = "6"

var binDir string

// Binary returns the path of the installed binary.
func Binary() string { return filepath.Join(binDir, "thoughtline") }

// Main is like pgtest.Main, but first builds the binary.
func Main(m *testing.M) {
	// The command line is parsed later, so -test.parallel can still override this.
	_ = flag.Set("test.parallel", parallelTests)
	pgtest.Main(withBinary{m})
}

type withBinary struct{ *testing.M }

func (m withBinary) Run() int {
	var err error
	if binDir, err = os.MkdirTemp("", "thoughtline-bin-"); err == nil {
		defer func() { _ = os.RemoveAll(binDir) }()
		err = install()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.M.Run()
}

// install builds the binary into binDir, with the race detector if the tests use it.
func install() error {
	args := []string{"install", "-buildvcs=false", "-ldflags=-s -w"}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	cmd := exec.Command("go", append(args, "github.com/thoughtline/thoughtline")...)
	cmd.Env = append(os.Environ(), "GOBIN="+binDir)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go install: %w\n%s", err, output)
	}
	return os.Chmod(binDir, 0o755) // Some tests run it as another user.
}

// Dist builds the archives of a release, for the platforms given as os/arch, or by default for all of them.
// Run it from the repository's root, after the web app has been built; `make dist` does both.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const versionSymbol = "github.com/thoughtline/thoughtline/internal/platform/release.version"

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64"}

func main() {
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	if err := run(*out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(out string, wanted []string) error {
	if len(wanted) == 0 {
		wanted = platforms
	}
	for _, platform := range wanted {
		if !slices.Contains(platforms, platform) {
			return fmt.Errorf("%s is not one of %s", platform, strings.Join(platforms, ", "))
		}
	}
	if _, err := os.Stat("web/dist/app/index.html"); err != nil {
		return errors.New("the web app is not built; run make dist in the repository's root")
	}
	version, err := os.ReadFile("VERSION")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, platform := range wanted {
		t := target{version: strings.TrimSpace(string(version))}
		t.os, t.arch, _ = strings.Cut(platform, "/")
		archive, err := t.archive()
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		name := t.name() + ".tar.gz"
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	// make dist has already written the clients' packages.
	for _, pattern := range []string{"thoughtline-%s.tgz", "thoughtline-%s-py3-none-any.whl"} {
		name := fmt.Sprintf(pattern, strings.TrimSpace(string(version)))
		content, err := os.ReadFile(filepath.Join(out, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// target is a release for one platform.
type target struct{ version, os, arch string }

func (t target) name() string { return "thoughtline-" + t.version + "-" + t.os + "-" + t.arch }

func (t target) archive() ([]byte, error) {
	linked, err := goComponents(t)
	if err != nil {
		return nil, err
	}
	bundled, err := npmComponents("web")
	if err != nil {
		return nil, err
	}
	licences, err := licenceText(slices.Concat(linked, bundled))
	if err != nil {
		return nil, err
	}
	files, err := manual(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	binary, err := t.build()
	if err != nil {
		return nil, err
	}
	// The binary has the same path as in a clone, so that the manual's commands work in both.
	return pack(t.name(), append(files, file{"THIRD-PARTY-LICENSES.txt", 0o644, licences}, file{"bin/thoughtline", 0o755, binary}))
}

func (t target) build() ([]byte, error) {
	dir, err := os.MkdirTemp("", "thoughtline-dist-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, "thoughtline")
	if _, err := t.runGo("build", "-trimpath", "-ldflags", "-s -w -X "+versionSymbol+"="+t.version, "-o", path, "."); err != nil {
		return nil, err
	}
	// The linker silently ignores -X for an unknown symbol, so the version is checked where the binary can run.
	if t.os == runtime.GOOS && t.arch == runtime.GOARCH {
		printed, err := exec.Command(path, "--version").CombinedOutput()
		if err != nil || string(printed) != "thoughtline "+t.version+"\n" {
			return nil, errors.Join(fmt.Errorf("the binary gives its version as %q", printed), err)
		}
	}
	return os.ReadFile(path)
}

func (t target) runGo(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}

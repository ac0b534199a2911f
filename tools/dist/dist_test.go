package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryLinkedModuleHasALicence(t *testing.T) {
	t.Chdir("../..")
	components, err := goComponents(target{os: runtime.GOOS, arch: runtime.GOARCH})
	require.NoError(t, err)
	text, err := licenceText(components)
	require.NoError(t, err)
	for _, part := range []string{"\nGo 1.", "The Go Authors", "\ngithub.com/jackc/pgx/v5 v5.", "--- NOTICE ---", "--- LICENSE_list ---"} {
		require.Contains(t, string(text), part)
	}
	require.NotContains(t, string(text), "pgregory.net/rapid", "only tests use it")
}

func appLicences(t *testing.T, lockedPackages string, installed map[string]string) (string, error) {
	t.Helper()
	app := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(app, "package-lock.json"), []byte(`{"packages": {"": {}, `+lockedPackages+`}}`), 0o644))
	for name, content := range installed {
		path := filepath.Join(app, "node_modules", name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	}
	components, err := npmComponents(app)
	if err != nil {
		return "", err
	}
	text, err := licenceText(components)
	return string(text), err
}

func TestTheAppsPackagesAreListedWithTheirLicences(t *testing.T) {
	text, err := appLicences(t, `"node_modules/whole": {}, "node_modules/bare": {}, "node_modules/free": {},
		"node_modules/linter": {"dev": true}, "node_modules/for-another-system": {"optional": true}`,
		map[string]string{
			"whole/package.json":  `{"name": "whole", "version": "1.0.0", "license": "MIT", "repository": {"url": "git+https://git.example/us/tools.git"}}`,
			"whole/License.txt":   "The terms of whole",
			"bare/package.json":   `{"name": "bare", "version": "2.0.0", "license": "MIT", "repository": "us/tools"}`,
			"free/package.json":   `{"name": "free", "version": "3.0.0", "license": "Unlicense"}`,
			"linter/package.json": `{"name": "linter"}`,
		})
	require.NoError(t, err)
	require.Regexp(t, `(?s)\nbare 2.0.0\n.*that of whole 1.0.0.*The terms of whole.*\nfree 3.0.0\n.*Unlicense.*\nwhole 1.0.0\n.*The terms of whole`, text)
	require.NotContains(t, text, "linter")
}

func TestAPackageWithoutALicenceStopsTheRelease(t *testing.T) {
	_, err := appLicences(t, `"node_modules/whole": {}, "node_modules/bare": {}`, map[string]string{
		"whole/package.json": `{"name": "whole", "version": "1.0.0", "license": "MIT", "repository": "us/tools"}`,
		"whole/LICENSE":      "The terms of whole",
		"bare/package.json":  `{"name": "bare", "version": "2.0.0", "license": "MIT", "repository": "them/tools"}`,
		"bare/NOTICE":        "A notice is no licence",
		"bare/license.js":    "// Nor is code",
	})
	require.EqualError(t, err, "no licence was found for bare 2.0.0")

	_, err = appLicences(t, `"node_modules/not-installed": {}`, nil)
	require.ErrorIs(t, err, os.ErrNotExist)
}

func TestTarUnpacksTheManualAndAProgramThatRuns(t *testing.T) {
	files, err := manual(os.DirFS("../.."))
	require.NoError(t, err)
	archive, err := pack("release", append(files, file{"bin/program", 0o755, []byte("#!/bin/sh\necho runs")}))
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("release.tar.gz", archive, 0o644))
	output, err := exec.Command("sh", "-c", "tar -xzf release.tar.gz && release/bin/program").CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Equal(t, "runs\n", string(output))
	for _, name := range []string{"README.md", "LICENSE", "schema.graphqls", "docs/reference/api.md", "examples/think.mjs",
		"examples/.npmrc", "clients/typescript/dist/index.js", "clients/python/src/thoughtline/py.typed"} {
		require.FileExists(t, filepath.Join("release", name))
	}
	require.NoFileExists(t, "release/examples/examples_test.go")
	require.FileExists(t, "release/examples/package-lock.json")
	require.NoDirExists(t, "release/examples/node_modules")
}

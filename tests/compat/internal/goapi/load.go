package goapi

import (
	"errors"
	"fmt"
	"go/types"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// Describe returns the declarations of every package that another module can import, except the exempt ones.
func (m Module) Describe() (API, error) {
	listed, err := m.load(packages.NeedFiles, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, pkg := range listed {
		// Go's test cache notices a change only in the files and folders that the test itself looks at.
		for _, name := range append([]string{pkg.Dir}, pkg.GoFiles...) {
			_, _ = os.Stat(name)
		}
		if pkg.Name != "main" && len(pkg.GoFiles) > 0 && !m.isHidden(pkg.PkgPath) {
			paths = append(paths, pkg.PkgPath)
		}
	}
	public, err := m.loadTypes(paths)
	if err != nil {
		return nil, err
	}
	return m.describe(public)
}

// folder returns the place of a package within the module, or false for a package of another module.
func (m Module) folder(importPath string) (string, bool) {
	return strings.CutPrefix(importPath, m.Path+"/")
}

// isHidden reports whether a package of the module is internal or exempt.
func (m Module) isHidden(importPath string) bool {
	folder, inModule := m.folder(importPath)
	return inModule && (slices.Contains(strings.Split(folder, "/"), "internal") || slices.Contains(m.Exempt, folder))
}

func (m Module) loadTypes(importPaths []string) ([]*types.Package, error) {
	if len(importPaths) == 0 {
		return nil, nil
	}
	loaded, err := m.load(packages.NeedTypes, importPaths...)
	var all []*types.Package
	for _, pkg := range loaded {
		all = append(all, pkg.Types)
	}
	return all, err
}

func (m Module) load(mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	config := &packages.Config{Dir: m.Dir, Mode: mode | packages.NeedName}
	// With the same flag as the running test, the go command reuses what it has just compiled.
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		config.BuildFlags = []string{"-race"}
	}
	loaded, err := packages.Load(config, patterns...)
	for _, pkg := range loaded {
		for _, problem := range pkg.Errors {
			err = errors.Join(err, problem)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("load %s: %w", strings.Join(patterns, " "), err)
	}
	return loaded, nil
}

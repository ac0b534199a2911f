package main

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// goComponents returns Go itself and the modules that are linked into the target's binary.
func goComponents(t target) ([]component, error) {
	toolchain, err := t.runGo("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(toolchain)), "\n")
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	packages, err := t.runGo("list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}

	dirs := map[string][]string{"Go " + strings.TrimPrefix(version, "go"): {root}}
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, moduleDir := fields[0], fields[1]
		// A package that the module copied from another project has its own licence, in its folder or a parent folder.
		for dir := fields[2]; strings.HasPrefix(dir, moduleDir); dir = filepath.Dir(dir) {
			dirs[module] = append(dirs[module], dir)
		}
	}

	var components []component
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		c := component{name: name}
		slices.Sort(dirs[name])
		for _, dir := range slices.Compact(dirs[name]) {
			files, err := legalFiles(dir)
			if err != nil {
				return nil, err
			}
			c.files = append(c.files, files...)
		}
		components = append(components, c)
	}
	return components, nil
}

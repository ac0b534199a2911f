// Package goapi records the exported Go names of a module, and compares two such records with apidiff.
//
// A record is Go source with empty function bodies, so that people can review it and any later Go can read it.
// It describes a package as another module sees it. In particular, an alias of an internal type is written as
// the type itself, with its fields and methods. apidiff alone would report every such alias as a break, and
// would not look inside it.
package goapi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Module is a Go module on disk.
type Module struct {
	// Dir is the folder that holds go.mod.
	Dir string
	// Path is the module's import path.
	Path string
	// Exempt lists the folders of importable packages that are treated like internal ones.
	Exempt []string
}

// API maps the folder of each public package, such as "graph/direct", to its declarations.
type API map[string]string

// The suffix keeps the go command and the linters from treating a record as code.
const fileSuffix = ".go.txt"

// Write stores one file for each package in dir.
func (api API) Write(dir string) error {
	for folder, source := range api {
		path := filepath.Join(dir, folder+fileSuffix)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Read returns the record that Write stored in dir.
func Read(dir string) (API, error) {
	api, files := API{}, os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		folder, isRecord := strings.CutSuffix(name, fileSuffix)
		if err != nil || !isRecord {
			return err
		}
		source, err := fs.ReadFile(files, name)
		api[folder] = string(source)
		return err
	})
	if err == nil && len(api) == 0 {
		err = errors.New("no package is recorded")
	}
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", dir, err)
	}
	return api, nil
}

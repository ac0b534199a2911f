package goapi

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

// BreakingChanges returns a sorted line for each change that could stop a user of the released API from compiling.
func (m Module) BreakingChanges(released, current API) ([]string, error) {
	dependencies, err := m.loadDependencies(released, current)
	if err != nil {
		return nil, err
	}
	before, err := m.typeCheck(released, dependencies)
	if err != nil {
		return nil, fmt.Errorf("type-check the released API: %w", err)
	}
	after, err := m.typeCheck(current, dependencies)
	if err != nil {
		return nil, fmt.Errorf("type-check the current API: %w", err)
	}
	var breaks []string
	for _, change := range apidiff.ModuleChanges(before, after).Changes {
		if !change.Compatible {
			breaks = append(breaks, strings.TrimPrefix(change.Message, "./"))
		}
	}
	slices.Sort(breaks)
	return breaks, nil
}

// loadDependencies loads the packages of other modules that the records import, at their current versions.
func (m Module) loadDependencies(records ...API) ([]*types.Package, error) {
	paths := map[string]bool{}
	for _, api := range records {
		for folder, source := range api {
			file, err := parser.ParseFile(token.NewFileSet(), folder+fileSuffix, source, parser.ImportsOnly)
			if err != nil {
				return nil, err
			}
			for _, spec := range file.Imports {
				path := strings.Trim(spec.Path.Value, `"`)
				if _, inModule := m.folder(path); !inModule {
					paths[path] = true
				}
			}
		}
	}
	return m.loadTypes(slices.Sorted(maps.Keys(paths)))
}

func (m Module) typeCheck(api API, dependencies []*types.Package) (*apidiff.Module, error) {
	importer := &recordImporter{module: m, api: api, files: token.NewFileSet(), known: map[string]*types.Package{}}
	for _, pkg := range dependencies {
		importer.known[pkg.Path()] = pkg
	}
	checked := &apidiff.Module{Path: m.Path}
	for _, folder := range slices.Sorted(maps.Keys(api)) {
		pkg, err := importer.Import(m.Path + "/" + folder)
		if err != nil {
			return nil, err
		}
		checked.Packages = append(checked.Packages, pkg)
	}
	return checked, nil
}

// recordImporter is a types.Importer that takes the module's own packages from a record.
type recordImporter struct {
	module Module
	api    API
	files  *token.FileSet
	known  map[string]*types.Package
}

func (r *recordImporter) Import(path string) (*types.Package, error) {
	if pkg, seen := r.known[path]; seen {
		if pkg == nil {
			return nil, fmt.Errorf("%s imports itself", path)
		}
		return pkg, nil
	}
	r.known[path] = nil
	folder, _ := r.module.folder(path)
	file, err := parser.ParseFile(r.files, folder+fileSuffix, r.api[folder], parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: r, IgnoreFuncBodies: true}
	r.known[path], err = config.Check(path, r.files, []*ast.File{file}, nil)
	return r.known[path], err
}

package main

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// optionalDirective marks a function that does its job whether or not the fields that it reads were loaded.
const optionalDirective = "//columns:optional"

// source knows which functions and fields each of the module's functions mentions. A function counts as reading
// everything that can be reached through those mentions, which errs on the side of loading too much.
type source struct {
	packages map[string]*types.Package
	// mentions has an entry for each function and each package-level variable.
	mentions map[types.Object][]types.Object
	methods  map[string][]*types.Func
	// columns has, for each field of a stored model, the fields that must be loaded for it.
	columns map[types.Object][]string
}

func loadSource(root string) (*source, error) {
	imports, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps}, root)
	if err != nil {
		return nil, err
	}
	var ours []string
	for pkg := range packages.Postorder(imports) {
		if strings.HasPrefix(pkg.PkgPath, module+"/") {
			ours = append(ours, pkg.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, ours...)
	if err != nil {
		return nil, err
	}
	s := &source{
		packages: map[string]*types.Package{}, mentions: map[types.Object][]types.Object{},
		methods: map[string][]*types.Func{}, columns: map[types.Object][]string{},
	}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, errors.New(pkg.Errors[0].Error())
		}
		s.packages[pkg.PkgPath] = pkg.Types
		for _, file := range pkg.Syntax {
			if !ast.IsGenerated(file) {
				s.addFile(file, pkg.TypesInfo)
			}
		}
	}
	models := s.packages[module+"/models"].Scope()
	stored := models.Lookup("Node").Type().Underlying().(*types.Interface)
	for _, name := range models.Names() {
		if named, ok := models.Lookup(name).(*types.TypeName); ok && types.Implements(types.NewPointer(named.Type()), stored) {
			s.addColumns(types.Unalias(named.Type()).(*types.Named))
		}
	}
	return s, nil
}

func (s *source) addFile(file *ast.File, info *types.Info) {
	for _, declaration := range file.Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			function := info.Defs[declaration.Name].(*types.Func)
			isOptional := declaration.Doc != nil && slices.ContainsFunc(declaration.Doc.List, func(c *ast.Comment) bool { return c.Text == optionalDirective })
			// AfterScanRow only measures what was loaded.
			if isOptional || function.Name() == "AfterScanRow" {
				continue
			}
			s.mentions[function] = mentionsIn(declaration, info)
			if declaration.Recv != nil {
				s.methods[function.Name()] = append(s.methods[function.Name()], function)
			}
		case *ast.GenDecl:
			for _, spec := range declaration.Specs {
				if variables, ok := spec.(*ast.ValueSpec); ok {
					for _, name := range variables.Names {
						s.mentions[info.Defs[name]] = mentionsIn(variables, info)
					}
				}
			}
		}
	}
}

// mentionsIn leaves out the fields that the code only sets.
func mentionsIn(code ast.Node, info *types.Info) (mentioned []types.Object) {
	set := map[*ast.Ident]bool{}
	for node := range ast.Preorder(code) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				if selector, ok := target.(*ast.SelectorExpr); ok && node.Tok == token.ASSIGN {
					set[selector.Sel] = true
				}
			}
		case *ast.KeyValueExpr:
			if key, ok := node.Key.(*ast.Ident); ok {
				set[key] = true
			}
		case *ast.Ident:
			if used := info.Uses[node]; used != nil && !set[node] {
				mentioned = append(mentioned, origin(used))
			}
		}
	}
	return mentioned
}

// origin returns the declaration behind a member of an instance of a generic type.
func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	default:
		return object
	}
}

// addColumns notes the fields of a stored model. Fields whose `loads` tags are equal are loaded together.
func (s *source) addColumns(model *types.Named) {
	fields := model.Underlying().(*types.Struct)
	tagOf := func(i int) string { return reflect.StructTag(fields.Tag(i)).Get("loads") }
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if field.Embedded() {
			s.addColumns(types.Unalias(field.Type()).(*types.Named))
			continue
		}
		s.columns[field] = nil
		for other := range fields.NumFields() {
			if other == i || tagOf(i) != "" && tagOf(other) == tagOf(i) {
				s.columns[field] = append(s.columns[field], model.Obj().Name()+"."+fields.Field(other).Name())
			}
		}
	}
}

// implementations returns the methods that a call of an interface's method may run.
func (s *source) implementations(abstract types.Type, name string) (methods []types.Object) {
	for _, method := range s.methods[name] {
		receiver := method.Signature().Recv().Type()
		if pointer, ok := receiver.(*types.Pointer); ok {
			receiver = pointer.Elem()
		}
		// An embedded or generic type may serve an interface that it does not implement by itself. Only
		// resolvers are certain to be neither, and their methods share names with those of the stores.
		if !strings.HasSuffix(abstract.String(), "Resolver") || types.Implements(types.NewPointer(receiver), abstract.Underlying().(*types.Interface)) {
			methods = append(methods, method)
		}
	}
	return methods
}

// readsFrom lists the models' fields that can be reached from the given code, in order.
func (s *source) readsFrom(pending []types.Object) []string {
	seen, read := map[types.Object]bool{}, map[string]bool{}
	for len(pending) > 0 {
		object := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; seen[object] {
			continue
		}
		seen[object] = true
		for _, name := range s.columns[object] {
			read[name] = true
		}
		pending = append(pending, s.mentions[object]...)
		if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()) {
			pending = append(pending, s.implementations(method.Signature().Recv().Type(), method.Name())...)
		}
	}
	return slices.Sorted(maps.Keys(read))
}

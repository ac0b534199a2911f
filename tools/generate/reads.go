package main

import (
	"bytes"
	"fmt"
	"go/format"
	"go/types"
	"os"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/codegen"
)

// writeReads lists, for each field of the schema, the models' fields that its code may read.
func writeReads(objects codegen.Objects) error {
	source, err := loadSource("./graph")
	if err != nil {
		return fmt.Errorf("gqlgen's code is written, but %s needs resolvers that compile; mend them and generate again: %w", readsFile, err)
	}
	var file bytes.Buffer
	fmt.Fprintf(&file, "%s\n\npackage generated\n\n", notice)
	file.WriteString("// reads lists the models' fields that each field of the schema may read.\nvar reads = map[string][]string{\n")
	for _, object := range objects {
		// A mutation loads whole rows, because it may write them back. An event is shared among subscribers.
		if object.Root && object.Name != "Query" {
			continue
		}
		for _, field := range object.Fields {
			start, err := source.codeOf(field)
			if err != nil {
				return fmt.Errorf("%s.%s: %w", object.Name, field.Name, err)
			}
			names := source.readsFrom(start)
			for i, name := range names {
				names[i] = strconv.Quote(name)
			}
			fmt.Fprintf(&file, "%q: {%s},\n", object.Name+"."+field.Name, strings.Join(names, ", "))
		}
	}
	file.WriteString("}\n")
	formatted, err := format.Source(file.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile(readsFile, formatted, 0o644) //nolint:gosec // Source files are readable by everyone.
}

// codeOf returns the struct's field, the method or the resolvers that a field of the schema is bound to.
func (s *source) codeOf(field *codegen.Field) ([]types.Object, error) {
	if field.IsResolver {
		resolver := s.packages[module+"/graph/generated"].Scope().Lookup(field.Object.Name + "Resolver")
		return s.implementations(resolver.Type(), field.GoFieldName), nil
	}
	// gqlgen has loaded its own copy of the type, so the type is looked up by name.
	named, _ := types.Unalias(field.Object.Type).(*types.Named)
	if named == nil || s.packages[named.Obj().Pkg().Path()] == nil || field.Object.Root {
		return nil, nil // This is introspection.
	}
	pkg := s.packages[named.Obj().Pkg().Path()]
	bound, _, _ := types.LookupFieldOrMethod(pkg.Scope().Lookup(named.Obj().Name()).Type(), true, pkg, field.GoFieldName)
	if bound == nil {
		return nil, fmt.Errorf("%s has no field or method %s", named, field.GoFieldName)
	}
	return []types.Object{origin(bound)}, nil
}

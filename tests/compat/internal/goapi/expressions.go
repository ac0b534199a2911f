package goapi

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// expr writes a type as Go source. types.TypeString would do, if it could give a type another name.
func (p *printer) expr(t types.Type) string {
	switch t := t.(type) {
	case *types.Alias:
		// Only the aliases of other modules are kept, since their targets may not be importable.
		if pkg := t.Obj().Pkg(); pkg != nil {
			if _, inModule := p.module.folder(pkg.Path()); inModule {
				return p.expr(t.Rhs())
			}
		}
		return p.qualified(t.Obj()) + p.typeArgs(t.TypeArgs())
	case *types.Named:
		return p.named(t, false)
	case *types.Pointer:
		elem := p.expr(t.Elem())
		if elem == placeholder {
			return placeholder // An internal pointer may become an interface or a value.
		}
		return "*" + elem
	case *types.Slice:
		return "[]" + p.expr(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), p.expr(t.Elem()))
	case *types.Map:
		return "map[" + p.expr(t.Key()) + "]" + p.expr(t.Elem())
	case *types.Chan:
		keyword := map[types.ChanDir]string{types.SendRecv: "chan", types.SendOnly: "chan<-", types.RecvOnly: "<-chan"}[t.Dir()]
		return keyword + " (" + p.expr(t.Elem()) + ")"
	case *types.Signature:
		return "func" + p.signature(t)
	case *types.Struct:
		return p.structType(t)
	case *types.Interface:
		return p.interfaceType(t)
	case *types.Union:
		return p.union(t)
	default: // These are the basic types and the type parameters.
		return t.String()
	}
}

func (p *printer) named(t *types.Named, embedded bool) string {
	name := t.Obj()
	hidden := p.module.isHiddenType(name)
	switch {
	case p.aliases[name] != nil:
		return p.qualified(p.aliases[name]) + p.typeArgs(t.TypeArgs())
	case hidden && !embedded:
		p.usesPlaceholder = true
		return placeholder
	case hidden, name.Pkg() != nil && !name.Exported():
		// An embedded type lends its fields and methods to a public one, so they are recorded even if it is internal.
		if !slices.Contains(p.unexported, name) {
			p.unexported = append(p.unexported, name)
		}
		return p.unexportedName(name) + p.typeArgs(t.TypeArgs())
	default:
		return p.qualified(name) + p.typeArgs(t.TypeArgs())
	}
}

func (p *printer) unexportedName(name *types.TypeName) string {
	if name.Pkg() == p.pkg {
		return name.Name()
	}
	return name.Pkg().Name() + "_" + name.Name()
}

// qualified writes a type's name, and imports its package under a name that is still free.
func (p *printer) qualified(name *types.TypeName) string {
	pkg := name.Pkg()
	if pkg == nil || pkg == p.pkg {
		return name.Name()
	}
	importName := pkg.Name()
	for p.imports[importName] != "" && p.imports[importName] != pkg.Path() {
		importName += "_"
	}
	p.imports[importName] = pkg.Path()
	return importName + "." + name.Name()
}

func (p *printer) embedded(t types.Type) string {
	switch target := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + p.embedded(target.Elem())
	case *types.Named:
		return p.named(target, true)
	default:
		return p.expr(t)
	}
}

func (p *printer) structType(t *types.Struct) string {
	var fields []string
	blocksComparison := false
	for field := range t.Fields() {
		switch {
		case field.Embedded():
			fields = append(fields, p.embedded(field.Type()))
		case field.Exported():
			fields = append(fields, field.Name()+" "+p.expr(field.Type()))
		case !types.Comparable(field.Type()):
			blocksComparison = true
		}
	}
	if blocksComparison {
		fields = append(fields, "_ func() // An unexported field makes the struct incomparable.")
	}
	return "struct" + inBraces(fields)
}

func (p *printer) interfaceType(t *types.Interface) string {
	var elements []string
	for embedded := range t.EmbeddedTypes() {
		elements = append(elements, p.embedded(embedded))
	}
	if t.IsImplicit() { // The constraint in [S ~string] is such an interface.
		return elements[0]
	}
	for method := range t.ExplicitMethods() {
		elements = append(elements, method.Name()+p.signature(method.Signature()))
	}
	return "interface" + inBraces(elements)
}

func (p *printer) union(t *types.Union) string {
	var terms []string
	for term := range t.Terms() {
		text := p.expr(term.Type())
		if term.Tilde() {
			text = "~" + text
		}
		terms = append(terms, text)
	}
	return strings.Join(terms, " | ")
}

// signature leaves out the names of parameters and results, which callers do not depend on.
func (p *printer) signature(t *types.Signature) string {
	params := p.tuple(t.Params())
	if last := len(params) - 1; t.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	return "(" + strings.Join(params, ", ") + ") (" + strings.Join(p.tuple(t.Results()), ", ") + ")"
}

func (p *printer) tuple(t *types.Tuple) []string {
	var items []string
	for variable := range t.Variables() {
		items = append(items, p.expr(variable.Type()))
	}
	return items
}

func (p *printer) typeParams(list *types.TypeParamList) string {
	var params []string
	for param := range list.TypeParams() {
		params = append(params, param.Obj().Name()+" "+p.expr(param.Constraint()))
	}
	return inBrackets(params)
}

func (p *printer) typeArgs(list *types.TypeList) string {
	var args []string
	for arg := range list.Types() {
		args = append(args, p.expr(arg))
	}
	return inBrackets(args)
}

func inBrackets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func inBraces(lines []string) string {
	if len(lines) == 0 {
		return "{}"
	}
	return " {\n" + strings.Join(lines, "\n") + "\n}"
}

package goapi

import (
	"cmp"
	"fmt"
	"go/constant"
	"go/format"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
)

// placeholder stands for every type that another module cannot name, so those types may change freely.
const placeholder = "internalType"

// The type checker requires a generic function to have a body, even where it ignores bodies.
const emptyBody = " {}"

func (m Module) describe(public []*types.Package) (API, error) {
	slices.SortFunc(public, func(a, b *types.Package) int { return cmp.Compare(a.Path(), b.Path()) })
	api, aliases := API{}, m.aliasesOfHiddenTypes(public)
	for _, pkg := range public {
		p := &printer{module: m, pkg: pkg, aliases: aliases, imports: map[string]string{}}
		source, err := format.Source([]byte(p.file()))
		if err != nil {
			return nil, fmt.Errorf("format the declarations of %s: %w", pkg.Path(), err)
		}
		folder, _ := m.folder(pkg.Path())
		api[folder] = string(source)
	}
	return api, nil
}

// aliasesOfHiddenTypes maps each internal type that has a public alias to the first such alias.
func (m Module) aliasesOfHiddenTypes(public []*types.Package) map[*types.TypeName]*types.TypeName {
	aliases := map[*types.TypeName]*types.TypeName{}
	for _, pkg := range public {
		for _, object := range exported(pkg) {
			alias, isAlias := object.Type().(*types.Alias)
			if !isAlias || alias.Obj() != object {
				continue
			}
			target, isNamed := types.Unalias(alias).(*types.Named)
			if isNamed && m.isHiddenType(target.Obj()) && aliases[target.Obj()] == nil && forwardsTypeParams(alias, target) {
				aliases[target.Obj()] = alias.Obj()
			}
		}
	}
	return aliases
}

func (m Module) isHiddenType(name *types.TypeName) bool {
	return name.Pkg() != nil && m.isHidden(name.Pkg().Path())
}

// forwardsTypeParams is true for `type A[T any] = B[T]` and `type A = B`, but not for `type A = B[int]`.
func forwardsTypeParams(alias *types.Alias, target *types.Named) bool {
	return slices.EqualFunc(slices.Collect(alias.TypeParams().TypeParams()), slices.Collect(target.TypeArgs().Types()),
		func(param *types.TypeParam, arg types.Type) bool { return param == arg })
}

func exported(pkg *types.Package) []types.Object {
	var objects []types.Object
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			objects = append(objects, object)
		}
	}
	return objects
}

// printer writes the declarations of one package.
type printer struct {
	module  Module
	pkg     *types.Package
	aliases map[*types.TypeName]*types.TypeName

	// The printer collects these while it writes type expressions.
	imports         map[string]string // The keys are the packages' names, and the values their paths.
	unexported      []*types.TypeName // Users reach the fields and methods of these types through exported names.
	usesPlaceholder bool
}

func (p *printer) file() string {
	var declarations []string
	for _, object := range exported(p.pkg) {
		declarations = append(declarations, p.declaration(object))
	}
	// The list can grow while the loop runs.
	for i := 0; i < len(p.unexported); i++ {
		named := p.unexported[i].Type().(*types.Named)
		declarations = append(declarations, p.definedType(p.unexportedName(named.Obj()), named.TypeParams(), named))
	}
	if p.usesPlaceholder {
		declarations = append(declarations, "// "+placeholder+" stands for any internal type.\ntype "+placeholder+" struct{}")
	}
	return "package " + p.pkg.Name() + "\n\n" + p.importBlock() + strings.Join(declarations, "\n\n") + "\n"
}

func (p *printer) importBlock() string {
	if len(p.imports) == 0 {
		return ""
	}
	var specs []string
	for _, name := range slices.Sorted(maps.Keys(p.imports)) {
		spec := fmt.Sprintf("%q", p.imports[name])
		if name != path.Base(p.imports[name]) {
			spec = name + " " + spec
		}
		specs = append(specs, spec)
	}
	return "import (\n" + strings.Join(specs, "\n") + "\n)\n\n"
}

func (p *printer) declaration(object types.Object) string {
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return p.constant(object)
	case *types.Func:
		return "func " + name + p.typeParams(object.Signature().TypeParams()) + p.signature(object.Signature()) + emptyBody
	case *types.Var:
		return "var " + name + " " + p.expr(object.Type())
	}
	if named, ok := object.Type().(*types.Named); ok {
		return p.definedType(name, named.TypeParams(), named)
	}
	alias := object.Type().(*types.Alias)
	if target, ok := types.Unalias(alias).(*types.Named); ok && p.aliases[target.Obj()] == object {
		return p.definedType(name, alias.TypeParams(), target)
	}
	return "type " + name + p.typeParams(alias.TypeParams()) + " = " + p.expr(alias.Rhs())
}

func (p *printer) constant(c *types.Const) string {
	value := c.Val().ExactString()
	if c.Val().Kind() == constant.Float {
		value = "1.0 * " + value // The exact form is a fraction, which Go would otherwise divide as integers.
	}
	if basic, ok := c.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		return "const " + c.Name() + " = " + value
	}
	return "const " + c.Name() + " " + p.expr(c.Type()) + " = " + value
}

// definedType declares a type and its exported methods under the given name.
func (p *printer) definedType(name string, params *types.TypeParamList, named *types.Named) string {
	var methods []string
	for method := range named.Origin().Methods() {
		// An unexported method is kept only where it can make the type satisfy a public interface.
		if method.Exported() || p.isInPublicInterface(method.Name()) {
			methods = append(methods, p.method(name, method))
		}
	}
	slices.Sort(methods)
	return strings.Join(append([]string{"type " + name + p.typeParams(params) + " " + p.expr(named.Underlying())}, methods...), "\n")
}

func (p *printer) isInPublicInterface(method string) bool {
	return slices.ContainsFunc(exported(p.pkg), func(object types.Object) bool {
		methods, ok := object.Type().Underlying().(*types.Interface)
		return ok && slices.ContainsFunc(slices.Collect(methods.Methods()), func(m *types.Func) bool { return m.Name() == method })
	})
}

func (p *printer) method(receiver string, method *types.Func) string {
	signature := method.Signature()
	if _, isPointer := types.Unalias(signature.Recv().Type()).(*types.Pointer); isPointer {
		receiver = "*" + receiver
	}
	var params []string
	for param := range signature.RecvTypeParams().TypeParams() {
		params = append(params, param.Obj().Name())
	}
	return "func (" + receiver + inBrackets(params) + ") " + method.Name() + p.signature(signature) + emptyBody
}

package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

// varying lists the fields whose values change by themselves. Their aliases begin with "varies".
var varying = []string{"SessionStatistics.durationSeconds", "SessionStatistics.thoughtsPerMinute", "StorageUse.usedBytes", "Query.cursor",
	"ThinkingSession.eventCursor", "Conversation.eventCursor", "File.url"}

// anchors lists the arguments that fit only one conversation. gqlgen's executor cannot refuse them under a
// list, as the engine does, because it sees one parent at a time.
var anchors = []string{"messages.after", "messages.before", "messages.through", "messages.around"}

// operation generates one operation from the schema.
type operation struct {
	random *rand.Rand
	values map[string][]any

	variables    V
	declarations []string
	fragments    []string
	names        int
}

func (f *fixture) newOperation(number int) *operation {
	return &operation{random: rand.New(rand.NewPCG(*seed, uint64(number))), values: f.values, variables: V{}}
}

func (o *operation) oneIn(n int) bool { return o.random.IntN(n) == 0 }

func pick[T any](o *operation, choices []T) T { return choices[o.random.IntN(len(choices))] }

func (o *operation) name(prefix string) string {
	o.names++
	return fmt.Sprint(prefix, o.names)
}

// text returns the whole document.
func (o *operation) text(kind ast.Operation, selection string) string {
	var declarations string
	if len(o.declarations) > 0 {
		declarations = "(" + strings.Join(o.declarations, ", ") + ")"
	}
	return fmt.Sprintf("%s%s %s\n%s", kind, declarations, selection, strings.Join(o.fragments, "\n"))
}

func (o *operation) variable(typ string, value any) string {
	name := o.name("v")
	o.declarations, o.variables[name] = append(o.declarations, "$"+name+": "+typ), value
	return "$" + name
}

// place says where a selection is: how many levels may follow, and whether a list is above it.
type place struct {
	levels int
	inList bool
}

func (o *operation) selection(typ *ast.Definition, at place) string {
	var items []string
	for range 1 + o.random.IntN(4) {
		switch {
		case o.oneIn(12):
			items = append(items, pick(o, []string{"", o.name("a") + ": "})+"__typename")
		case at.levels > 0 && o.oneIn(6), at.levels > 0 && typ.IsAbstractType() && !o.oneIn(4):
			items = append(items, o.fragment(typ, at))
		default:
			fields := slices.DeleteFunc(slices.Clone(typ.Fields), func(field *ast.FieldDefinition) bool {
				return at.levels <= 0 && !schema.Types[field.Type.Name()].IsLeafType() || field.Name == "__schema"
			})
			if len(fields) == 0 {
				return "{ __typename }"
			}
			items = append(items, o.field(typ, pick(o, fields), at))
		}
	}
	return "{ " + strings.Join(items, " ") + " }"
}

func (o *operation) fragment(within *ast.Definition, at place) string {
	on := pick(o, slices.Concat(schema.GetPossibleTypes(within), schema.GetImplements(within)))
	if !within.IsAbstractType() {
		at.levels--
	}
	body := o.selection(on, at)
	if o.oneIn(2) {
		return "... on " + on.Name + o.directive() + " " + body
	}
	name := o.name("F")
	o.fragments = append(o.fragments, "fragment "+name+" on "+on.Name+" "+body)
	return strings.Repeat("..."+name+o.directive()+" ", 1+o.random.IntN(2))
}

func (o *operation) directive() string {
	if !o.oneIn(7) {
		return ""
	}
	condition := fmt.Sprint(o.oneIn(2))
	if o.oneIn(2) {
		condition = o.variable("Boolean!", o.oneIn(2))
	}
	return " @" + pick(o, []string{"skip", "include"}) + "(if: " + condition + ")"
}

func (o *operation) field(owner *ast.Definition, field *ast.FieldDefinition, at place) string {
	// Fields without an alias are merged with others of the same name. That is valid only if their arguments and
	// types agree.
	text := field.Name
	switch canMerge := len(field.Arguments) == 0 && !owner.IsAbstractType() && (len(owner.Interfaces) == 0 || field.Name == "id"); {
	case slices.Contains(varying, owner.Name+"."+field.Name):
		text = o.name("varies") + ": " + text
	case !canMerge || o.oneIn(4):
		text = o.name("a") + ": " + text
	}
	text += o.arguments(field, at) + o.directive()
	if value := schema.Types[field.Type.Name()]; !value.IsLeafType() {
		text += " " + o.selection(value, place{at.levels - 1, at.inList || field.Type.Elem != nil})
	}
	return text
}

func (o *operation) arguments(field *ast.FieldDefinition, at place) string {
	var given []string
	for _, argument := range field.Arguments {
		required := argument.Type.NonNull && argument.DefaultValue == nil
		if !required && !o.oneIn(1+len(field.Arguments)) || at.inList && slices.Contains(anchors, field.Name+"."+argument.Name) {
			continue
		}
		value := o.value(field, argument)
		literal, _ := json.Marshal(value)
		if _, isObject := value.(V); isObject || o.oneIn(2) {
			literal = []byte(o.variable(argument.Type.String(), value))
		} else if schema.Types[argument.Type.Name()].Kind == ast.Enum {
			literal = []byte(strings.Trim(string(literal), `"`))
		}
		given = append(given, argument.Name+": "+string(literal))
	}
	if len(given) == 0 {
		return ""
	}
	return "(" + strings.Join(given, ", ") + ")"
}

// value falls back on the argument's type, so that a new argument needs no entry in the fixture.
func (o *operation) value(field *ast.FieldDefinition, argument *ast.ArgumentDefinition) any {
	typ := schema.Types[argument.Type.Name()]
	switch {
	case !argument.Type.NonNull && o.oneIn(8):
		return nil
	case typ.Name == "ID" && o.oneIn(15):
		return "not an id"
	case o.values[field.Name+"."+argument.Name] != nil:
		return pick(o, o.values[field.Name+"."+argument.Name])
	case o.values[argument.Name] != nil:
		return pick(o, o.values[argument.Name])
	case typ.Kind == ast.Enum:
		return pick(o, typ.EnumValues).Name
	case typ.Kind == ast.InputObject:
		return V{}
	case typ.Name == "Boolean":
		return o.oneIn(2)
	case typ.Name == "Int":
		return o.random.IntN(4)
	default:
		return pick(o, []string{"Thought", "x"})
	}
}

// everyLeaf selects each scalar field of the type that needs no argument.
func everyLeaf(typ *ast.Definition) string {
	selection := "{ __typename"
	for _, possible := range schema.GetPossibleTypes(typ) {
		selection += " ... on " + possible.Name + " { __typename"
		for _, field := range possible.Fields {
			if schema.Types[field.Type.Name()].IsLeafType() && len(field.Arguments) == 0 && !slices.Contains(varying, possible.Name+"."+field.Name) {
				selection += " " + possible.Name + "_" + field.Name + ": " + field.Name
			}
		}
		selection += " }"
	}
	return selection + " }"
}

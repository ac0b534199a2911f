package engine

import (
	"strconv"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// Validation walks every operation and fragment in full, whether it is used or not. Together they may be this
// many times as large as one operation.
const definitionsFactor = 4

// Validation remembers each pair of different fields that share a response name. Such pairs are valid in
// separate selections, but no real query has this many.
const maxConflicts = 100_000

// size is the size of a selection set with its fragments expanded.
type size struct{ selections, depth int }

// sizer measures each fragment only once, so that it is cheap to refuse fragments that multiply one another.
type sizer struct {
	limits    models.Limits
	fragments map[string]*ast.FragmentDefinition
	// measured has nil for a fragment that is being measured.
	measured map[string]*size
	// sameName counts the fields of each response name. identical counts those that also have the same field
	// name and arguments.
	sameName, identical map[string]int
	conflicts           int
	err                 *models.Error
}

func errTooDeep(limits models.Limits) *models.Error {
	return models.LimitExceeded(limits.QueryDepth, "the query is more than %d levels deep", limits.QueryDepth)
}

// checkSize runs before validation, whose cost grows with the square of the fields.
func checkSize(doc *ast.QueryDocument, limits models.Limits) *models.Error {
	s := &sizer{
		limits: limits, fragments: map[string]*ast.FragmentDefinition{}, measured: map[string]*size{},
		sameName: map[string]int{}, identical: map[string]int{},
	}
	var sets []ast.SelectionSet
	for _, operation := range doc.Operations {
		sets = append(sets, operation.SelectionSet)
	}
	for _, fragment := range doc.Fragments {
		if s.fragments[fragment.Name] != nil {
			return models.BadInput("query", "there can be only one fragment named %q", fragment.Name)
		}
		s.fragments[fragment.Name] = fragment
		sets = append(sets, fragment.SelectionSet)
	}
	total := 0
	for _, set := range sets {
		total += s.measure(set).selections
	}
	if limit := definitionsFactor * limits.QueryFields; s.err == nil && total > limit {
		return models.LimitExceeded(limit, "the document's operations and fragments have more than %d fields in all", limit)
	}
	return s.err
}

func (s *sizer) measure(set ast.SelectionSet) size {
	var total size
	for _, selection := range set {
		var inner size
		switch selection := selection.(type) {
		case *ast.Field:
			inner = s.measure(selection.SelectionSet)
			inner.depth++
			s.countConflicts(selection)
		case *ast.InlineFragment:
			inner = s.measure(selection.SelectionSet)
		case *ast.FragmentSpread:
			inner = s.measureFragment(selection.Name)
		}
		total = size{total.selections + 1 + inner.selections, max(total.depth, inner.depth)}
		switch {
		case s.err != nil:
			return size{}
		case total.depth > s.limits.QueryDepth:
			s.err = errTooDeep(s.limits)
		case s.conflicts > maxConflicts:
			s.err = models.LimitExceeded(maxConflicts, "more than %d pairs of different fields share a name; give them aliases", maxConflicts)
		case total.selections > s.limits.QueryFields:
			s.err = models.LimitExceeded(s.limits.QueryFields,
				"the query has more than %d fields, counting a fragment each time that it is spread", s.limits.QueryFields)
		}
	}
	return total
}

func (s *sizer) countConflicts(field *ast.Field) {
	words := []string{field.Alias, field.Name}
	for _, argument := range field.Arguments {
		words = appendWords(append(words, argument.Name), argument.Value)
	}
	key := strings.Join(words, "\xff")
	s.conflicts += s.sameName[field.Alias] - s.identical[key]
	s.sameName[field.Alias]++
	s.identical[key]++
}

// appendWords flattens a value in one pass. The value's own String method would copy the text at every level.
func appendWords(words []string, value *ast.Value) []string {
	words = append(words, strconv.Itoa(int(value.Kind)), value.Raw)
	for _, child := range value.Children {
		words = appendWords(append(words, child.Name), child.Value)
	}
	return append(words, "")
}

func (s *sizer) measureFragment(name string) size {
	known, seen := s.measured[name]
	switch {
	case s.err != nil || s.fragments[name] == nil:
		return size{}
	case seen && known == nil:
		s.err = models.BadInput("query", "the fragment %q is spread within itself", name)
		return size{}
	case !seen:
		s.measured[name] = nil
		s.measured[name] = new(s.measure(s.fragments[name].SelectionSet))
	}
	return *s.measured[name]
}

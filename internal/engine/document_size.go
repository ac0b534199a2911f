package graph

import (
	"strconv"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// Validation walks every operation and fragment in full, used or not. Together
// they may be this many times as large as one operation.
const definitionsFactor = 4

// Validation writes down each pair of fields that share a response name and
// differ. Such pairs are fine where they lie apart, but no real query has this many.
const maxClashes = 100_000

// size is that of a selection set with its fragments spread out.
type size struct{ selections, depth int }

// sizer measures each fragment once, so that fragments that multiply one another cost nothing to refuse.
type sizer struct {
	limits    models.Limits
	fragments map[string]*ast.FragmentDefinition
	// measured has nil for a fragment that is being measured.
	measured map[string]*size
	// namesakes counts the fields of each response name, and twins those that also ask the same.
	namesakes, twins map[string]int
	clashes          int
	err              *models.Error
}

func errTooDeep(limits models.Limits) *models.Error {
	return models.LimitExceeded(limits.QueryDepth, "the query is more than %d levels deep", limits.QueryDepth)
}

// checkSize runs before validation, whose cost grows with the square of the fields.
func checkSize(doc *ast.QueryDocument, limits models.Limits) *models.Error {
	s := &sizer{
		limits: limits, fragments: map[string]*ast.FragmentDefinition{}, measured: map[string]*size{},
		namesakes: map[string]int{}, twins: map[string]int{},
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
			s.countClashes(selection)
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
		case s.clashes > maxClashes:
			s.err = models.LimitExceeded(maxClashes, "more than %d pairs of different fields share a name; give them aliases", maxClashes)
		case total.selections > s.limits.QueryFields:
			s.err = models.LimitExceeded(s.limits.QueryFields,
				"the query has more than %d fields, counting a fragment each time that it is spread", s.limits.QueryFields)
		}
	}
	return total
}

func (s *sizer) countClashes(field *ast.Field) {
	words := []string{field.Alias, field.Name}
	for _, argument := range field.Arguments {
		words = appendWords(append(words, argument.Name), argument.Value)
	}
	asked := strings.Join(words, "\xff")
	s.clashes += s.namesakes[field.Alias] - s.twins[asked]
	s.namesakes[field.Alias]++
	s.twins[asked]++
}

// appendWords spells a value out in one pass; its String method copies at every level.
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

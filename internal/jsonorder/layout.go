package jsonorder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A layout holds what jsonb forgets about a value. It is part of the database format.
//
// It is a list of entries, separated by spaces. Each begins with the place of an object or a number among all the
// objects and numbers of the text, counted from 0 in the order in which they were written, and a colon:
//
//	0:1,0,2   the object's members were written in this order of their ranks, which compareKeys defines
//	3:1e21    the number was written so
//
// Whatever jsonb returns as it was written has no entry, so most small values have no layout at all.

// compareKeys is the order of jsonb.
func compareKeys(a, b value) int {
	return cmp.Or(cmp.Compare(len(a.key), len(b.key)), strings.Compare(a.key, b.key))
}

func (v *value) isNumber() bool { return v.text[0] == '-' || v.text[0] >= '0' && v.text[0] <= '9' }

// walkPlaces visits the objects and the numbers.
func (v *value) walkPlaces(visit func(place int, v *value)) {
	place := 0
	v.walk(func(v *value) {
		if v.isObject() || v.isNumber() {
			visit(place, v)
			place++
		}
	})
}

// Layout returns the layout of normalised text. It is empty if jsonb would change nothing but white space.
func Layout(text string) string {
	if text == "" || text == "{}" || strings.HasPrefix(text, `"`) {
		return ""
	}
	root, ok := parseValid(text)
	if !ok {
		return ""
	}
	var entries []string
	root.walkPlaces(func(place int, v *value) {
		if entry := v.layoutEntry(); entry != "" {
			entries = append(entries, strconv.Itoa(place)+":"+entry)
		}
	})
	return strings.Join(entries, " ")
}

func (v *value) layoutEntry() string {
	if v.isNumber() {
		isNegativeZero := v.text[0] == '-' && strings.Trim(v.text, "-0.") == ""
		if isNegativeZero || strings.ContainsAny(v.text, "eE") {
			return v.text
		}
		return ""
	}
	// These two characters are escaped in the database, which moves their keys.
	isEscaped := func(member value) bool { return strings.ContainsAny(member.key, "\x00\uFDD0") }
	if len(v.items) < 2 || slices.IsSortedFunc(v.items, compareKeys) && !slices.ContainsFunc(v.items, isEscaped) {
		return ""
	}
	sorted, ranks := slices.SortedFunc(slices.Values(v.items), compareKeys), make([]string, len(v.items))
	for i, member := range v.items {
		rank, _ := slices.BinarySearchFunc(sorted, member, compareKeys)
		ranks[i] = strconv.Itoa(rank)
	}
	return strings.Join(ranks, ",")
}

// Restore returns the text that was written, given what jsonb made of it and its layout. Whatever the layout says,
// the result has the same keys and values, because SQL or an earlier release may have changed those since.
func Restore(stored, layout string) string {
	root, ok := parseValid(stored)
	if !ok {
		return stored
	}
	root.walkPlaces(func(place int, v *value) {
		if rest, found := strings.CutPrefix(layout, strconv.Itoa(place)+":"); found {
			var entry string
			entry, layout, _ = strings.Cut(rest, " ")
			v.restore(entry)
		}
	})
	return root.String()
}

func (v *value) restore(entry string) {
	if v.isNumber() {
		// A number that is too large reads as an infinity on both sides.
		written, _ := strconv.ParseFloat(entry, 64)
		if stored, _ := strconv.ParseFloat(v.text, 64); written == stored {
			if number, ok := parseValid(entry); ok && number.isNumber() {
				v.text = entry
			}
		}
		return
	}
	sorted, written := slices.SortedFunc(slices.Values(v.items), compareKeys), make([]value, 0, len(v.items))
	for digits := range strings.SplitSeq(entry, ",") {
		rank, err := strconv.Atoi(digits)
		if err != nil || rank < 0 || rank >= len(sorted) || sorted[rank].text == "" {
			return
		}
		written, sorted[rank] = append(written, sorted[rank]), value{}
	}
	if len(written) == len(v.items) {
		v.items = written
	}
}

package models

import (
	"database/sql/driver"
	"encoding/json"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
)

// This file holds the form that JSON has in the database. The columns are jsonb, which can be indexed and which
// release 0.1.0 reads, but which sorts keys and respells numbers. A value's layout (see package jsonorder) is
// therefore stored with it: under layoutKey in an object, and beside the value in a part.

// layoutKey begins with a Unicode noncharacter. Its value is an array of the layout and, if the user's own object
// has this key too, of the user's value.
const layoutKey = "\uFDD1layout"

var (
	// These encode NUL as Text does, for JSON's escaped form of it. The first pair keeps an escaped
	// backslash from being read as the start of `\u0000`.
	jsonEscaper   = strings.NewReplacer(`\\`, `\\`, `\u0000`, escapedNUL, escapeMark, escapedMark)
	jsonUnescaper = strings.NewReplacer(escapedNUL, `\u0000`, escapedMark, escapeMark)
)

// Value implements driver.Valuer. Returning a string keeps the value away from
// bun's JSON writer, which corrupts NUL.
func (j JSON) Value() (driver.Value, error) { return j.withLayout().escaped(), nil }

// Scan implements sql.Scanner.
func (j *JSON) Scan(src any) error {
	s, err := scanEscaped(src, jsonUnescaper)
	*j = JSON(s).restored()
	return err
}

// Comparable returns the value for SQL's operators on jsonb, to which the order of keys makes no difference. It is
// nil for a nil value.
func (j *JSON) Comparable() *string {
	if j == nil {
		return nil
	}
	return new(j.escaped())
}

func (j JSON) escaped() string {
	s := string(j)
	if strings.Contains(s, `\u0000`) || strings.Contains(s, escapeMark) {
		return jsonEscaper.Replace(s)
	}
	return s
}

func isLayout(member jsonorder.Member) bool { return member.Key == layoutKey }

func (j JSON) withLayout() JSON {
	if !strings.HasPrefix(string(j), "{") {
		return j
	}
	layout := jsonorder.Layout(string(j))
	if strings.Contains(string(j), layoutKey) {
		members := jsonorder.ParseObject(string(j))
		if own := slices.IndexFunc(members, isLayout); own >= 0 {
			members[own].Value = `["` + layout + `",` + members[own].Value + `]`
			return JSON(members.String())
		}
	}
	if layout == "" {
		return j
	}
	return JSON(`{"`+layoutKey+`":["`+layout+`"],`) + j[1:]
}

func (j JSON) restored() JSON {
	if !strings.Contains(string(j), layoutKey) {
		return j
	}
	members := jsonorder.ParseObject(string(j))
	var held []JSON
	if json.Unmarshal([]byte(members.Get(layoutKey)), &held) != nil || len(held) == 0 {
		return j
	}
	layout, _ := held[0].AsText()
	if at := slices.IndexFunc(members, isLayout); len(held) > 1 {
		members[at].Value = string(held[1])
	} else {
		members = slices.Delete(members, at, at+1)
	}
	return JSON(jsonorder.Restore(members.String(), string(layout)))
}

// storedPart is a part with the layouts of its JSON values.
type storedPart struct {
	Part
	Layouts partLayouts `json:"layouts,omitzero"`
}

type partLayouts struct {
	Meta   string `json:"metadata,omitzero"`
	Input  string `json:"input,omitzero"`
	Output string `json:"output,omitzero"`
	Data   string `json:"data,omitzero"`
}

func storePart(p *Part) storedPart {
	layoutOf := func(value *JSON) string { return jsonorder.Layout(string(Deref(value))) }
	return storedPart{*p, partLayouts{layoutOf(p.Meta), layoutOf(p.Input), layoutOf(p.Output), layoutOf(p.Data)}}
}

func (s *storedPart) restored() Part {
	restore := func(value *JSON, layout string) {
		if value != nil && layout != "" {
			*value = JSON(jsonorder.Restore(string(*value), layout))
		}
	}
	restore(s.Meta, s.Layouts.Meta)
	restore(s.Input, s.Layouts.Input)
	restore(s.Output, s.Layouts.Output)
	restore(s.Data, s.Layouts.Data)
	return s.Part
}

// Value implements driver.Valuer.
func (p *Part) Value() (driver.Value, error) { return jsonValue(storePart(p)) }

// Scan implements sql.Scanner.
func (p *Part) Scan(src any) error {
	var stored storedPart
	err := scanJSON(src, &stored)
	*p = stored.restored()
	return err
}

// Value implements driver.Valuer.
func (p Parts) Value() (driver.Value, error) {
	stored := make([]storedPart, len(p))
	for i := range p {
		stored[i] = storePart(&p[i])
	}
	return jsonValue(stored)
}

// Scan implements sql.Scanner.
func (p *Parts) Scan(src any) error {
	var stored []storedPart
	err := scanJSON(src, &stored)
	*p = make(Parts, len(stored))
	for i := range stored {
		(*p)[i] = stored[i].restored()
	}
	return err
}

// jsonValue stores a value of the server's own, without a layout.
func jsonValue(v any) (driver.Value, error) {
	encoded, err := EncodeJSON(v)
	return encoded.escaped(), err
}

func scanJSON(src, into any) error {
	s, err := scanEscaped(src, jsonUnescaper)
	if err != nil || s == "" {
		return err
	}
	return json.Unmarshal([]byte(s), into)
}

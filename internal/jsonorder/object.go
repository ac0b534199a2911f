package jsonorder

import "slices"

// Member is a key of an object, with the JSON text of its value.
type Member struct{ Key, Value string }

// Object is a JSON object whose members keep their order.
type Object []Member

// ParseObject splits an object into its members. It returns nil for any other text.
func ParseObject(text string) Object {
	root, ok := parseValid(text)
	if !ok || !root.isObject() {
		return nil
	}
	members := make(Object, len(root.items))
	for i := range root.items {
		members[i] = Member{root.items[i].key, root.items[i].String()}
	}
	return members
}

// Get returns the value of a key, or "" if the object lacks it.
func (o Object) Get(key string) string {
	if at := slices.IndexFunc(o, func(member Member) bool { return member.Key == key }); at >= 0 {
		return o[at].Value
	}
	return ""
}

// Keys lists the keys in their order.
func (o Object) Keys() []string {
	keys := make([]string, len(o))
	for i, member := range o {
		keys[i] = member.Key
	}
	return keys
}

// Merge returns the object with the patch's members. A key that it has keeps its place, a new one comes last, and
// a null value removes its key.
func (o Object) Merge(patch ...Member) Object {
	merged, places := slices.Clone(o), make(map[string]int, len(o))
	for i, member := range o {
		places[member.Key] = i
	}
	for _, member := range patch {
		if member.Value == "null" {
			member.Value = ""
		}
		if place, found := places[member.Key]; found {
			merged[place] = member
		} else {
			places[member.Key], merged = len(merged), append(merged, member)
		}
	}
	return slices.DeleteFunc(merged, func(member Member) bool { return member.Value == "" })
}

// String returns the object's JSON text.
func (o Object) String() string {
	root := value{text: "{", items: make([]value, len(o))}
	for i, member := range o {
		root.items[i] = value{quotedKey: quote(member.Key), text: member.Value}
	}
	return root.String()
}

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) { return []byte(o.String()), nil }

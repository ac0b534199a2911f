package llm

import (
	"encoding/json"
	"slices"
	"strings"
)

// block is an item of OpenRouter's reasoning_details or LiteLLM's thinking_blocks, or a fragment of one.
type block map[string]json.RawMessage

// streamedFields are the fields whose text arrives in fragments. Any other field arrives complete.
var streamedFields = []string{"text", "summary", "thinking"}

// signedReasoning reassembles streamed reasoning blocks. A provider verifies their signatures when
// it gets them back, so they must be exactly as it made them.
type signedReasoning struct {
	blocks  map[string][]*assembledBlock
	changed bool
}

type assembledBlock struct {
	fields block
	texts  map[string]*strings.Builder
}

// add merges fragments into the blocks under a metadata key, and returns the number of bytes kept.
func (s *signedReasoning) add(key string, fragments []block) (bytes int) {
	const blockOverhead = 100
	for _, fragment := range fragments {
		if s.blocks == nil {
			s.blocks = map[string][]*assembledBlock{}
		}
		list := s.blocks[key]
		if len(list) == 0 || !list[len(list)-1].continuedBy(fragment) {
			list = append(list, &assembledBlock{fields: block{}, texts: map[string]*strings.Builder{}})
			bytes += blockOverhead
		}
		s.blocks[key], s.changed = list, true
		bytes += list[len(list)-1].add(fragment)
	}
	return bytes
}

func isBlank(value json.RawMessage) bool {
	return len(value) == 0 || string(value) == "null" || string(value) == `""`
}

// continuedBy reports whether a fragment belongs to the block: it has the same type and index, and
// no signature or encrypted data has closed the block yet.
func (b *assembledBlock) continuedBy(fragment block) bool {
	return string(b.fields["type"]) == string(fragment["type"]) && string(b.fields["index"]) == string(fragment["index"]) &&
		isBlank(b.fields["signature"]) && isBlank(b.fields["data"])
}

func (b *assembledBlock) add(fragment block) (bytes int) {
	for name, value := range fragment {
		var text string
		switch {
		case slices.Contains(streamedFields, name) && json.Unmarshal(value, &text) == nil:
			if b.texts[name] == nil {
				b.texts[name] = &strings.Builder{}
			}
			b.texts[name].WriteString(text)
			bytes += len(text)
		case isBlank(b.fields[name]):
			b.fields[name] = value
			bytes += len(value)
		}
	}
	return bytes
}

func (s *signedReasoning) metadata() map[string]any {
	metadata := map[string]any{}
	for key, list := range s.blocks {
		var blocks []map[string]any
		for _, whole := range list {
			fields := map[string]any{}
			for name, value := range whole.fields {
				fields[name] = DecodeJSON(value)
			}
			for name, text := range whole.texts {
				fields[name] = text.String()
			}
			blocks = append(blocks, fields)
		}
		metadata[key] = blocks
	}
	return metadata
}

// DecodeJSON decodes valid JSON without rounding its numbers, for use with models.EncodeJSON. It
// returns nil for invalid JSON.
func DecodeJSON(text []byte) any {
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

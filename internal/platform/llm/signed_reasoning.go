package llm

import (
	"encoding/json"
	"slices"
	"strings"
)

// block is an item of OpenRouter's reasoning_details or LiteLLM's thinking_blocks, or a fragment of one.
type block map[string]json.RawMessage

// growingFields arrive in pieces. Any other field is whole when it comes.
var growingFields = []string{"text", "summary", "thinking"}

// signedReasoning puts streamed blocks together again. A provider checks their
// signatures when it gets them back, so they must be exactly as it made them.
type signedReasoning struct {
	blocks  map[string][]*wholeBlock
	changed bool
}

type wholeBlock struct {
	fields block
	texts  map[string]*strings.Builder
}

// add returns the bytes that it kept.
func (s *signedReasoning) add(key string, fragments []block) (bytes int) {
	const blockOverhead = 100
	for _, fragment := range fragments {
		if s.blocks == nil {
			s.blocks = map[string][]*wholeBlock{}
		}
		list := s.blocks[key]
		if len(list) == 0 || !list[len(list)-1].continuedBy(fragment) {
			list = append(list, &wholeBlock{fields: block{}, texts: map[string]*strings.Builder{}})
			bytes += blockOverhead
		}
		s.blocks[key], s.changed = list, true
		bytes += list[len(list)-1].add(fragment)
	}
	return bytes
}

func blank(value json.RawMessage) bool {
	return len(value) == 0 || string(value) == "null" || string(value) == `""`
}

// continuedBy holds for a fragment of the same type and index, until a signature or encrypted data has closed the block.
func (b *wholeBlock) continuedBy(fragment block) bool {
	return string(b.fields["type"]) == string(fragment["type"]) && string(b.fields["index"]) == string(fragment["index"]) &&
		blank(b.fields["signature"]) && blank(b.fields["data"])
}

func (b *wholeBlock) add(fragment block) (bytes int) {
	for name, value := range fragment {
		var text string
		switch {
		case slices.Contains(growingFields, name) && json.Unmarshal(value, &text) == nil:
			if b.texts[name] == nil {
				b.texts[name] = &strings.Builder{}
			}
			b.texts[name].WriteString(text)
			bytes += len(text)
		case blank(b.fields[name]):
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
				fields[name] = Decode(value)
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

// Decode reads valid JSON with its numbers whole, ready for models.EncodeJSON.
func Decode(text []byte) any {
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

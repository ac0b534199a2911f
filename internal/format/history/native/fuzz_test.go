package native_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
)

// FuzzRead checks that whatever can be read is written as V2 that reads back as itself.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"schema":2,"nodes":{},"rootId":null,"worldLine":[]}`,
		`{"schema":3}`,
		`{"id":1,"timestamp":1740000000,"items":[{"id":"a","message":{"role":"user","content":"Hi"},"versions":{}},{"type":"separator"},7,
			{"id":"a","currentVersion":"x","versions":{"2":{"content":null},"1":{"content":[{"type":"text","text":"\u0000"}],"token":3}}}]}`,
		`{"schema":2,"id":"c","rootId":"a","worldLine":["a","z"],"bookmarks":["b","z"],"odd":[1e400],"nodes":{
			"b":{"role":"tool","children":["a","b"],"versions":{"v":{"message":{"content":"4","tool_call_id":"c"}}}},
			"a":{"role":"assistant","children":["b","z"],"versions":{"v":{"usage":{"prompt_tokens":-1,"total_tokens":2},
				"message":{"content":[{"type":"file","file":{"file_id":"f"}},{"type":"input_audio","input_audio":{"data":"AA","format":"wav"}},{}],
				"tool_calls":[{"id":"c","function":{"name":"add","arguments":"{"}}]}}}},"a":{}}}`,
		`{"schema":2,"id":"c","rootId":"r","worldLine":[],"bookmarks":{"x":""},"nodes":{
			"r":{"type":"separator","children":["x","y"],"thoughtline":{"joinsRoots":true}},"y":{"type":"separator","parent":"r"},
			"x":{"role":"user","children":[],"thoughtline":{"lastActive":2,"metadata":{"v2":1}},"versions":{"v":{"message":{"content":"a"},
				"thoughtline":{"status":"STREAMING","parts":[{"kind":"text","text":"a"},{"kind":"data","type":"t"}],
				"sessions":[{"id":"s","status":"ACTIVE","thoughts":[{"content":"t","revisesThoughtNumber":9}]}]}}}}}}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if !json.Valid([]byte(file)) || !utf8.ValidString(file) {
			return
		}
		first, err := convert(file)
		if err != nil {
			return
		}
		again, err := convert(file)
		require.NoError(t, err)
		require.Equal(t, first, again)
		require.True(t, json.Valid([]byte(first)))
		second, err := convert(first)
		require.NoError(t, err)
		require.Equal(t, first, second)
	})
}

func convert(file string) (string, error) {
	conversation, err := native.Read([]byte(file))
	if err != nil {
		return "", err
	}
	conversation.Repair()
	var out strings.Builder
	err = native.WriteWhole(&out, conversation)
	return out.String(), err
}

package jsonorder_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		` { "b" : 1 , "a" : [ 1.50 , -0 , 1E+2 , true , null , { } , [ ] ] } `: `{"b":1,"a":[1.50,-0,1E+2,true,null,{},[]]}`,
		`{"a":1,"b":2,"\u0061":3}`:         `{"a":3,"b":2}`,
		`{"\u00e9\/":"\ud800 \u003c\\\""}`: `{"é/":"` + "\uFFFD" + ` <\\\""}`,
		`"\u0000 \u2028 \uFDD0"`:           `"\u0000 \u2028 ` + "\uFDD0" + `"`,
		`12`:                               `12`,
	} {
		got, ok := jsonorder.Normalize(text)
		assert.True(t, ok, text)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{``, `{`, `{"a":1} x`, `[1,]`} {
		_, ok := jsonorder.Normalize(text)
		assert.False(t, ok, text)
	}
}

// Release 0.1.0 hashed what encoding/json made of a map.
func FuzzSortAgreesWithEncodingJSON(f *testing.F) {
	for _, seed := range []string{`{"b":{"z":1e3,"aa":[{"y":"<\n","x":null}]},"a":"\ud83d","é":0,"":1,"b\"":2}`, `[{"a":1,"a":2}]`, "\"\xff\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		normal, ok := jsonorder.Normalize(text)
		if !ok {
			return
		}
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		var decoded any
		require.NoError(t, decoder.Decode(&decoded))
		want, err := models.EncodeJSON(decoded)
		require.NoError(t, err)
		assert.Equal(t, string(want), jsonorder.Sort(normal))
	})
}

func TestLayout(t *testing.T) {
	assert.Empty(t, jsonorder.Layout(`{"b":1.50,"aa":[{"x":-1}]}`))
	assert.Equal(t, "0:1,0 2:1e2 3:-0", jsonorder.Layout(`{"aa":[{},1e2,-0],"b":1}`))
	assert.Equal(t, `{"aa":[{},1e2,-0],"b":1}`, jsonorder.Restore(`{"b": 1, "aa": [{}, 100, 0]}`, "0:1,0 2:1e2 3:-0"))
}

func TestAnOutdatedLayoutChangesNoValue(t *testing.T) {
	const stored = `{"a":5,"b":[1,2],"c":3}`
	for _, layout := range []string{"0:1,0", "0:0,0,1", "0:2,1,9", "1:1e2", "1:\"5\"", "1:5,", "0:", "x", "0:-1,0,1"} {
		assert.JSONEq(t, stored, jsonorder.Restore(stored, layout), layout)
	}
}

func TestMergeKeepsPlaces(t *testing.T) {
	object := jsonorder.ParseObject(`{"z":1,"y":2,"x":null}`).Merge(jsonorder.ParseObject(`{"b":1,"z":{"q":null},"y":null,"a":2,"c":null}`)...)
	assert.Equal(t, `{"z":{"q":null},"x":null,"b":1,"a":2}`, object.String())
}

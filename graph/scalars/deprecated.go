package scalars

import (
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/jsontext"
)

// AppendID appends a UUID as a JSON string.
//
// Deprecated: Use MarshalID.
func AppendID(text []byte, id uuid.UUID) []byte { return jsontext.AppendID(text, id) }

// AppendDateTime appends an instant as a JSON string.
//
// Deprecated: Use MarshalDateTime.
func AppendDateTime(text []byte, t time.Time) []byte { return jsontext.AppendDateTime(text, t) }

// AppendString appends a JSON string.
//
// Deprecated: Use MarshalString.
func AppendString(text []byte, s string) []byte { return jsontext.AppendString(text, s) }

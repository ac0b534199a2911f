package httpapi

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/platform/access"
)

// The close codes of graphql-transport-ws. Its client reconnects after
// closeForbidden, asking anew for its token, and after 1001 and 1013.
const (
	closeBadRequest         = 4400
	closeUnauthorized       = 4401
	closeForbidden          = 4403
	closeBadSubprotocol     = 4406
	closeInitTimeout        = 4408
	closeDuplicateOperation = 4409
	closeTooManyInits       = 4429
)

// subprotocol holds the names in which the two protocols differ.
type subprotocol struct {
	name              string
	start, stop, next string
	// legacy is subscriptions-transport-ws, whose subprotocol is confusingly named graphql-ws.
	legacy bool
}

var (
	currentProtocol = &subprotocol{name: "graphql-transport-ws", start: "subscribe", stop: "complete", next: "next"}
	legacyProtocol  = &subprotocol{name: "graphql-ws", start: "start", stop: "stop", next: "data", legacy: true}
)

type clientMessage struct {
	Type    string          `json:"type"`
	ID      json.RawMessage `json:"id"`
	Payload json.RawMessage `json:"payload"`
}

// operationID returns the id as JSON text, ready to be sent back. It returns "" if the id is not usable.
func (m clientMessage) operationID() string {
	const maxIDBytes = 1024
	var id any
	if len(m.ID) > maxIDBytes || json.Unmarshal(m.ID, &id) != nil {
		return ""
	}
	switch id.(type) {
	case string, float64:
		if id != "" {
			return string(mustEncode(id))
		}
	}
	return ""
}

// credentials finds the payload's keys Authorization and access.ActingHeader, in any letter case. A value of the
// latter that is no string is returned as empty, so that it is refused. ok is false if the payload is not an object.
func (m clientMessage) credentials() (authorization string, actingFor []string, ok bool) {
	payload := gjson.ParseBytes(m.Payload)
	if !payload.IsObject() {
		return "", nil, payload.Type == gjson.Null
	}
	for key, value := range payload.ForEach {
		if strings.EqualFold(key.Str, "Authorization") {
			authorization = cmp.Or(authorization, value.Str)
		} else if strings.EqualFold(key.Str, access.ActingHeader) {
			actingFor = append(actingFor, value.Str)
		}
	}
	return authorization, actingFor, true
}

// serverMessage leaves out an empty id and a nil payload.
func serverMessage(messageType, id string, payload jsonParts) jsonParts {
	head := `{"type":"` + messageType + `"`
	if id != "" {
		head += `,"id":` + id
	}
	if payload != nil {
		head += `,"payload":`
	}
	return payload.enclose(head, "}")
}

func (p *subprotocol) resultMessage(id string, body result) jsonParts {
	return serverMessage(p.next, id, body.encode())
}

// errorMessage ends an operation; no `complete` follows it.
func (p *subprotocol) errorMessage(id string, errs gqlerror.List) jsonParts {
	if p.legacy {
		return serverMessage("error", id, jsonParts{mustEncode(errs[0])})
	}
	return serverMessage("error", id, jsonParts{mustEncode(errs)})
}

package tokens

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/golang-jwt/jwt/v5"
)

// ReadScope makes a token read-only.
const ReadScope = "thoughtline:read"

// grants holds the claims in which identity providers put what a token may do. Only scope and scp have a
// standard form, so the others may hold any JSON.
type grants struct {
	Scope scopes `json:"scope,omitempty"`
	// Scp is where Entra ID and Okta put the scopes.
	Scp         scopes `json:"scp,omitempty"`
	Scopes      any    `json:"scopes,omitempty"`
	Roles       any    `json:"roles,omitempty"`
	Permissions any    `json:"permissions,omitempty"`
	// Keycloak and Cognito have claims of their own for roles.
	RealmAccess    any `json:"realm_access,omitempty"`
	ResourceAccess any `json:"resource_access,omitempty"`
	CognitoGroups  any `json:"cognito:groups,omitempty"`
}

// Providers add prefixes and have their own conventions, as in api/thoughtline:read, Thoughtline.Read and
// read:thoughtline. People also write thoughtline:readonly.
var (
	readVariant  = regexp.MustCompile(`(?i)thoughtline[:._/-]*read|(^|[^a-z])read([_-]?only)?[:._/-]+thoughtline`)
	writeVariant = regexp.MustCompile(`(?i)thoughtline[:._/-]*(read[:._/-]*)?write|write[:._/-]+thoughtline`)
)

// readOnly errs on the side of refusing writes. Anything that looks like ReadScope makes a token read-only,
// unless the token also has a scope for writing. The exact ReadScope in scope or scp always does.
func (g grants) readOnly() bool {
	standard := strings.Fields(string(g.Scope + " " + g.Scp))
	if slices.Contains(standard, ReadScope) {
		return true
	}
	all := appendStrings(standard, []any{g.Scopes, g.Roles, g.Permissions, g.RealmAccess, g.ResourceAccess, g.CognitoGroups})
	return slices.ContainsFunc(all, readVariant.MatchString) && !slices.ContainsFunc(all, writeVariant.MatchString)
}

// appendStrings appends every string in a decoded JSON value, at any depth.
func appendStrings(all []string, value any) []string {
	switch value := value.(type) {
	case string:
		return append(all, strings.Fields(value)...)
	case []any:
		for _, item := range value {
			all = appendStrings(all, item)
		}
	case map[string]any:
		for _, item := range value {
			all = appendStrings(all, item)
		}
	}
	return all
}

// scopes is a list of OAuth scopes, separated by spaces. Providers send either such a string or a JSON array.
type scopes string

func (s *scopes) UnmarshalJSON(data []byte) error {
	var list jwt.ClaimStrings
	err := json.Unmarshal(data, &list)
	*s = scopes(strings.Join(list, " "))
	return err
}

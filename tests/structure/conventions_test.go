package structure_test

import (
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var userParameter = regexp.MustCompile(`^(user|owner|caller)(ID)?$`)

func TestNoFunctionTakesABareUserID(t *testing.T) {
	for _, file := range serverFiles(t) {
		// The package access makes scopes from ids, and the released constructors in models set a row's owner.
		// In the others a user's id is an argument of the API, or the user is the very thing that is managed.
		if slices.Contains([]string{"internal/platform/access", "models", "graph", "internal/service/auth", "internal/store/users"}, file.pkg()) {
			continue
		}
		ast.Inspect(file.File, func(node ast.Node) bool {
			if function, ok := node.(*ast.FuncType); ok {
				for _, field := range function.Params.List {
					for _, name := range field.Names {
						isUserID := userParameter.MatchString(name.Name) && qualifiedName(field.Type) == "uuid.UUID"
						assert.False(t, isUserID, "%s has the parameter %s; take an access.Scope instead", file.path, name.Name)
					}
				}
			}
			return true
		})
	}
}

// goroutineStarters lists the files of the stores, the services and the server that may start a goroutine, with
// the reason. Any other work that outlives a request must be an events.Consumer or a job.
var goroutineStarters = map[string]string{
	"internal/service/search/lookup.go":       "A search decodes some lists while it reads the next, and waits for that before it goes on.",
	"internal/app/server/background.go":       "It starts the feed with its consumers, the job runner, and the upkeep of requests that are under way.",
	"internal/app/server/server.go":           "It serves HTTP.",
	"internal/store/events/feed.go":           "It delivers live events and runs the consumers.",
	"internal/service/transfer/import.go":     "The request waits while the file is read and stored side by side.",
	"internal/service/assistant/assistant.go": "A reply streams from the replica that was asked. It is never repeated: if the replica dies, a job fails it.",
	"internal/service/assistant/leases.go":    "A reply whose version is locked renews its lease apart from the others.",
	"internal/app/server/memory_limit.go":     "It tunes the garbage collector of its own process.",
	"internal/store/users/cache.go":           "Each replica keeps its own cache of users fresh, and records which keys it has seen.",
	"internal/service/auth/watch.go":          "Closing a stalled socket must not hold up the closing of others.",
}

func TestBackgroundWorkIsAConsumerOrAJob(t *testing.T) {
	var found []string
	for _, file := range serverFiles(t) {
		if !isWithin(file.path, "internal/store") && !isWithin(file.path, "internal/service") && !isWithin(file.path, "internal/app/server") {
			continue
		}
		ast.Inspect(file.File, func(node ast.Node) bool {
			_, isGo := node.(*ast.GoStmt)
			if method, ok := node.(*ast.SelectorExpr); (isGo || ok && method.Sel.Name == "Go") && !slices.Contains(found, file.path) {
				found = append(found, file.path)
			}
			return true
		})
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(goroutineStarters)), found)
}

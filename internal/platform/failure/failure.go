// Package failure carries an error from where it arises to the client and the log.
//
// An error that a client may see is a *models.Error, and is made where the problem is found. Any other
// error gains the name of each action that it interrupts (Wrap), and is logged once, at the edge of the
// server (Reporter).
package failure

import (
	"fmt"
	"runtime/debug"

	"github.com/thoughtline/thoughtline/models"
)

// Wrap puts the action that failed in front of *err. Defer it in a function with a named error result:
//
//	defer failure.Wrap(&err, "add a thought")
//
// An error that is meant for the client stays as it is. The action goes to the log, so it must hold no user's text.
func Wrap(err *error, action string) {
	if models.CodeOf(*err) == models.CodeInternal {
		*err = fmt.Errorf("%s: %w", action, *err)
	}
}

// FromPanic turns a recovered value into an error that holds the stack. Call it in the deferred function.
func FromPanic(value any) error { return fmt.Errorf("panic: %v\n%s", value, debug.Stack()) }

// Recover turns a panic into *err. Defer it in a goroutine that no request's own recovery covers.
func Recover(err *error) {
	if value := recover(); value != nil {
		*err = FromPanic(value)
	}
}

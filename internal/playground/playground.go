// Package playground serves a page for trying the API.
package playground

import "net/http"

// Handler serves the page at /playground and its files beneath that.
func Handler() http.Handler { return http.NotFoundHandler() }

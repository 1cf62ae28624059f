// Package site serves the web game that a desktop package carries.
package site

import "net/http"

// Handler serves the web game, or is nil if this build carries none.
func Handler() http.Handler { return nil }

// Package fonts holds the tests that shape text with the fonts installed on the system.
package fonts

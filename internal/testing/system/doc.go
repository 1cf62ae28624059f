// Package system tests the built game from outside: in a real window under Xvfb, in real browsers, and as a package.
// It is a module of its own, so that the game's own tests need only Go and its go.mod no browser driver.
package system

// Package pixels holds the tests that draw scenes in the real engine and look at the result.
package pixels

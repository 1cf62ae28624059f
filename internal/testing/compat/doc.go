// Package compat tests today's code against what earlier releases produced.
//
// Each folder in testdata is the output of one release, and never changes: if a test fails, the code is wrong.
// The folder format1 comes from commit a02a2a8.
package compat

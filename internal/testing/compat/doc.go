// Package compat tests today's code against what earlier releases produced.
//
// Each folder in testdata is the output of one release, and never changes: if a test fails, the code is wrong.
// Every released field must keep its value, though new fields may appear.
//
//	format1  commit a02a2a8: decks, tile deals, rolls, daily deals, codes, records and positions
//	format2  commit 9b0e261: positions and codes of every variant, every level, some dailies, and three players
//	server1  commit 989dc02: a server's database at schema 2, with a lobby, a game with a clock and a finished series
//
// A player is a folder of saved data (home), its backup, and what the release found on opening it (holdings.jsonl).
// A database is an SQL dump (tables.sql), and what the release answered after a restart (answers.jsonl).
//
// A new release adds a folder, with the command that made format2:
//
//	go run ./build/samples 9b0e261 internal/testing/compat/testdata/format2
package compat

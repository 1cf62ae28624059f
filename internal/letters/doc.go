// Package letters knows what text in any script is made of: which characters a reader takes for one,
// which cannot be seen, and in what order they stand on a line. It needs no fonts.
//
// A name loses its invisible characters, among them all that change the direction of text, but keeps the joiners and
// variation selectors that it needs. Sentences run left to right, so a right-to-left name is put between U+2068 and U+2069,
// and moves nothing around it. Wrapping, shortening and the caret never part a cluster.
package letters

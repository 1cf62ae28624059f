// Package dynasty is the rules of a run: Arcade pyramids with one score, until one is not cleared.
//
// A run's number fixes its deals and gifts for ever, and each ISO week has a number. A casual player (gauge.go) tries each
// deal 64 times, and must win 40 to 58 for the first pyramid, falling to none from the seventh (dealer.go). After 600 deals
// the band widens. A search (proof.go) must also clear the deal with one redeal.
package dynasty

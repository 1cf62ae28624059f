// Package fonts measures text and gives its outlines, at any size.
//
// Text is outlines rather than engine glyphs so that art, labels and icons all
// go through one rasteriser, and so that layout needs no window. What the
// built-in typefaces lack is borrowed from the system's fonts, or the browser's.
//
// A desktop looks for a font in the background, only when some text needs one, and lays the screen out again when it
// arrives. The list of fonts is kept in the user's cache folder, and can be deleted. A browser draws such text on a hidden
// canvas, and downloads nothing. Han characters take Japanese forms beside kana, Korean beside Hangul, and otherwise those
// of the system's languages, or simplified Chinese.
//
// Borrowed letters are sans serif. On a desktop, emoji are in colour only from a bitmap font. The choice of system fonts
// has been tried only on Linux.
package fonts

package fonts

import (
	_ "embed"
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmroman10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10regular"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
)

// Latin Modern has no Cyrillic. These come from the same Computer Modern designs, by cyrillic/subset.sh.
var (
	//go:embed cyrillic/body.ttf
	cyrillicBody []byte
	//go:embed cyrillic/bold.ttf
	cyrillicBold []byte
	//go:embed cyrillic/title.ttf
	cyrillicTitle []byte
)

// lastResort has Greek and symbols, which the others lack.
var lastResort = sync.OnceValue(func() *sfnt.Font { return parse(gomedium.TTF) })

// typefaces lists where each face looks for a character, in order.
var typefaces = sync.OnceValue(func() [3][]*sfnt.Font {
	return [...][]*sfnt.Font{
		Body:  {parse(lmsans10regular.TTF), parse(cyrillicBody), lastResort()},
		Bold:  {parse(lmsans10bold.TTF), parse(cyrillicBold), lastResort()},
		Title: {parse(lmroman10bold.TTF), parse(cyrillicTitle), lastResort()},
	}
})

func parse(data []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic("fonts: a built-in typeface is damaged: " + err.Error())
	}
	return parsed
}

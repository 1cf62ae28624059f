// Pictures plays the real game and photographs it: the README's pictures by default,
// or with -survey every scene at every size, and strips of each kind of mayhem.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/scenes/kit/input"
)

type album struct {
	*playtest.Studio
	folder   string
	only     *regexp.Regexp
	language text.Language
	large    bool
	err      error
}

func main() {
	only := flag.String("only", "", "keep the survey to pictures whose names match this regular expression")
	survey := flag.String("survey", "", "write the survey to this folder")
	language := flag.String("language", "en", "the survey's language; qaa is the made-up one")
	large := flag.Bool("large", false, "survey a small phone with Larger text, in place of the usual screens")
	flag.Parse()
	text.MadeUp()
	a, script := &album{folder: filepath.Join("docs", "pictures"), only: regexp.MustCompile(*only), language: text.Language(*language), large: *large}, (*album).readme
	if *survey != "" {
		a.folder, script = *survey, (*album).survey
	}
	err := os.MkdirAll(a.folder, 0o755)
	if err == nil {
		err = playtest.Film(func(s *playtest.Studio) {
			a.Studio = s
			script(a)
		})
	}
	err = errors.Join(err, a.err)
	if err != nil {
		log.Fatal(err)
	}
}

func (a *album) write(name string, encode func(io.Writer) error) {
	file, err := os.Create(filepath.Join(a.folder, name))
	if err == nil {
		err = errors.Join(encode(file), file.Close())
	}
	a.err = errors.Join(a.err, err)
}

func (a *album) save(name string, picture image.Image) {
	a.write(name, func(w io.Writer) error {
		if filepath.Ext(name) == ".png" {
			return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
		}
		return jpeg.Encode(w, picture, &jpeg.Options{Quality: 86})
	})
}

// readmePictures is the file for each scene of the tour that the README shows.
var readmePictures = map[string]string{
	"menu": "menu.jpg", "solitaire": "solitaire.jpg", "preview": "preview.jpg", "map": "map.jpg",
	"big-screen": "night.jpg", "flaming-review": "review.jpg", "dynasty-chain": "dynasty.jpg",
}

func (a *album) readme() {
	p := playtest.New(image.Pt(1280, 800), playtest.Mouse)
	p.Tour(func(name string) {
		if file, shown := readmePictures[name]; shown {
			a.save(file, a.Shoot(p))
		}
	})
	frames := a.film(image.Pt(800, 540), playtest.Bonfire, playtest.BonfireLine, 3)
	a.write("chain.gif", func(w io.Writer) error { return encodeGIF(w, frames, 10) })
}

// film shoots every nth frame, at 30 a second, from the first move until the picture is still.
func (a *album) film(size image.Point, record, line string, nth int) (frames []*image.RGBA) {
	p := playtest.New(size, playtest.Mouse)
	p.Open(record)
	p.Tap("I'm ready")
	p.Wait(1)
	count := 0
	p.AfterFrame = func(input.Frame) {
		if count++; count%nth == 0 {
			frames = append(frames, a.Shoot(p))
		}
	}
	p.PlayTiles(line)
	p.Await("Fall left", "I'm ready")
	p.Wait(0.8)
	return frames
}

func (a *album) survey() {
	sizes := playtest.Sizes
	if a.large {
		sizes = []image.Point{{360, 640}}
	}
	for _, size := range sizes {
		p := playtest.New(size, playtest.Mouse)
		p.Quit = func() {} // as on a desktop
		p.Stage.Settings.LargeText = a.large
		p.Speak(a.language)
		p.Tour(func(scene string) {
			if name := fmt.Sprintf("%dx%d-%s.png", size.X, size.Y, scene); a.only.MatchString(name) {
				a.save(name, a.Shoot(p))
			}
		})
	}
	for name, chain := range map[string][2]string{
		"inferno": {playtest.Inferno, playtest.InfernoLine},
		"omen":    {playtest.Omen, playtest.OmenLine},
	} {
		file := "strip-" + name + ".png"
		if a.only.MatchString(file) {
			a.save(file, strip(a.film(image.Pt(800, 600), chain[0], chain[1], 12)))
		}
	}
}

func strip(frames []*image.RGBA) image.Image {
	const columns = 6
	cell := frames[0].Bounds()
	sheet := image.NewRGBA(image.Rect(0, 0, cell.Dx()*columns, cell.Dy()*((len(frames)+columns-1)/columns)))
	for i, frame := range frames {
		draw.Draw(sheet, cell.Add(image.Pt(i%columns*cell.Dx(), i/columns*cell.Dy())), frame, image.Point{}, draw.Src)
	}
	return sheet
}

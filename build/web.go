package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"text/template"

	"pyramids/build/internal/palette"
	"pyramids/build/internal/squeeze"
	"pyramids/sprites"
)

//go:embed web
var webSources embed.FS

// largestDownload is the budget for all that a first visit can fetch, with what the worker keeps for offline play.
const largestDownload = 6_100_000

// maskMargin keeps the icon's emblem inside the circle that every Android launcher shows.
const maskMargin = 0.13

// site is what the web page's templates are filled with.
type site struct {
	Game, Release                    string
	PackedBytes, PlainBytes          int // of the game file, gzipped and not
	ProgramBytes                     int
	Integrity                        string // of the game file, in each form that it may arrive in
	Glue, Engine, Rest, Sound, Words string
	Unsqueeze, Precompile, Loader    string
	Languages                        string
	OnDemand, OnDemandList           string
	Messages, NoScript, Descriptions string // in every language
}

// integrity is a hash in the form that a browser checks.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func (s site) fill(name string) file {
	var out bytes.Buffer
	inMemory(template.Must(template.ParseFS(webSources, "web/"+name)).Execute(&out, s))
	return file{name: name, data: out.Bytes()}
}

func (s site) page() file {
	s.Loader = string(s.fill("loader.js").data)
	return s.fill("index.html")
}

// small is a PNG that spares the download.
func small(img *image.RGBA) []byte { return picture(palette.Reduce(img)) }

// buildWebGame is every file of the web game. Use release.webGame, which builds them once.
func (r release) buildWebGame() (webGame, error) {
	p := platform{"js", "wasm"}
	program, programErr := r.compile(p, "", nil, shrinkingFlags()...)
	terms, termsErr := p.licences()
	root, rootErr := p.goTool("env", "GOROOT")
	glue, glueErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err := cmp.Or(programErr, termsErr, rootErr, glueErr); err != nil {
		return webGame{}, err
	}
	program, err := reshape(program)
	if err != nil {
		return webGame{}, err
	}
	plain := squeeze.Bytes(program)
	packed := gzipped(plain)
	s := site{Game: fmt.Sprintf("pyramids-%.6x.wasm.gz", sha256.Sum256(packed)), Glue: string(glue)}
	s.PackedBytes, s.PlainBytes, s.ProgramBytes = len(packed), len(plain), len(program)
	s.Unsqueeze = string(s.fill("unsqueeze.js").data)
	s.Precompile = string(s.fill("precompile.js").data)
	s.Rest = string(s.fill("rest.js").data)
	s.Engine = string(s.fill("engine.js").data)
	s.Integrity = integrity(packed) + " " + integrity(plain) + " " + integrity(program)
	s.Sound = string(s.fill("sound.js").data)
	s.Messages, s.NoScript, s.Descriptions = loaderWords(), noScript(), descriptions()
	s.Languages = languageNames()
	s.Words = string(s.fill("words.js").data)
	later, list := onDemandFiles()
	s.OnDemandList = list
	s.OnDemand = string(s.fill("ondemand.js").data)
	s.Release = fmt.Sprintf("%.6x", sha256.Sum256(s.page().data)) // of the page as it is without this name in it
	files := []file{
		s.page(), s.fill("worker.js"), s.fill("manifest.json"), {name: s.Game, data: packed},
		{name: "title.png", data: small(sprites.Title(840))}, {name: "icon-192.png", data: small(sprites.AppIcon(192))}, {name: "icon-512.png", data: small(sprites.AppIcon(512))},
		{name: "icon-apple.png", data: small(sprites.FullIcon(180, 0))},
		{name: "icon-maskable.png", data: small(sprites.FullIcon(512, maskMargin))},
	}
	files = append(files, later.files...)
	download := 0
	for _, f := range files {
		download += len(f.data)
	}
	if download > largestDownload {
		return webGame{}, fmt.Errorf("the download is %d bytes, over its budget of %d", download, largestDownload)
	}
	return webGame{append(files, terms), append(later.unpacked, file{name: s.Game, data: program})}, nil
}

// web writes the static folder, and returns a zip of it.
func web(r release) ([]file, error) {
	w, err := r.webGame()
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(r.folder, "web")
	if err := cmp.Or(os.RemoveAll(folder), writeFiles(folder, w.files)); err != nil {
		return nil, err
	}
	return []file{{name: "pyramids-web.zip", data: zipped(w.files)}}, nil
}

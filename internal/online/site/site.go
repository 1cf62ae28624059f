// Package site serves the web game that a desktop package carries.
package site

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// carried is empty in the source. `go run ./build` has the compiler read the zipped web game in its place.
//
//go:embed carried.zip
var carried string

// Handler serves the web game, or is nil if this build carries none.
func Handler() http.Handler { return handler() }

var handler = sync.OnceValue(func() http.Handler {
	if carried == "" {
		return nil
	}
	s, err := unzip(carried)
	if err != nil {
		panic(err) // only a mistake in the build can cause it
	}
	return s
})

const (
	pageName = "index.html"
	// serverMark tells the page that it has a server. internal/dom looks for it.
	serverMark = `<meta name="pyramids-server">`
	// hashedType ends the names that change with their contents: the game's, and those fetched on demand.
	hashedType = ".gz"
	// brotliType is added to such a name for the unpacked contents, in Brotli. The page takes either.
	brotliType = ".br"
)

// contentTypes is our own list, as a system's may be wrong.
var contentTypes = map[string]string{
	".html":    "text/html; charset=utf-8",
	".js":      "text/javascript; charset=utf-8",
	".json":    "application/manifest+json",
	".png":     "image/png",
	".txt":     "text/plain; charset=utf-8",
	hashedType: "application/gzip",
}

type file struct {
	data       []byte
	kind, etag string
	// packed, if set, is for those who take its coding.
	packed *file
	coding string
}

func newFile(data []byte, kind, coding string) *file {
	return &file{data: data, kind: kind, coding: coding, etag: fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))}
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // memory takes any write
	_ = w.Close()
	return packed.Bytes()
}

// site is the web game's files, by name.
type site map[string]*file

func unzip(zipped string) (site, error) {
	archive, err := zip.NewReader(strings.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, err
	}
	s := site{}
	for _, entry := range archive.File {
		data, err := fs.ReadFile(archive, entry.Name)
		if err != nil {
			return nil, err
		}
		if entry.Name == pageName {
			data = bytes.Replace(data, []byte("</head>"), []byte(serverMark+"\n</head>"), 1)
		}
		s[entry.Name] = newFile(data, contentTypes[path.Ext(entry.Name)], "")
	}
	for name, f := range s {
		if br, found := s[name+brotliType]; found {
			f.packed = newFile(br.data, "application/octet-stream", "br")
			delete(s, name+brotliType)
		} else if name == pageName { // it is packed here since it is marked here
			f.packed = newFile(gzipped(f.data), f.kind, "gzip")
		}
	}
	return s, nil
}

// ServeHTTP goes by the last part of the path alone, so the game works under any prefix.
func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, name := path.Split(r.URL.Path)
	if name == "" {
		name = pageName
	}
	f, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	if f.packed != nil {
		header.Set("Vary", "Accept-Encoding")
		if takes(r, f.packed.coding) {
			f = f.packed
			header.Set("Content-Encoding", f.coding)
		}
	}
	header.Set("Content-Type", f.kind)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("ETag", f.etag)
	header.Set("Cache-Control", caching(name))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.data))
}

func takes(r *http.Request, wanted string) bool {
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		if coding, parameters, _ := mime.ParseMediaType(offer); coding == wanted {
			weight, err := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}

func caching(name string) string {
	if path.Ext(name) == hashedType {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}

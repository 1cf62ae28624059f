// Build makes the web page and serves it.
package main

import (
	"embed"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed web
var webFiles embed.FS

func main() {
	if len(os.Args) < 2 || os.Args[1] != "serve" {
		fmt.Fprintln(os.Stderr, "usage: go run ./build serve [PORT]")
		os.Exit(2)
	}
	if err := serve(append(os.Args[2:], "8080")[0]); err != nil {
		log.Fatal(err)
	}
}

func serve(port string) error {
	folder := filepath.Join("dist", "web")
	page, _ := fs.Sub(webFiles, "web")
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.CopyFS(folder, page); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-o", filepath.Join(folder, "pyramids.wasm"), ".")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "wasm_exec.js"), glue, 0o644); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		return err
	}
	fmt.Printf("Pyramids is at http://%s/\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(folder)))
}

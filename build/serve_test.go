package main

import (
	"net"
	"strings"
	"testing"
)

func TestServeTakesAPortOrTheServersFlags(t *testing.T) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	usual := listener.Addr().String()
	expect := func(args, want string) {
		if got := strings.Join(serverFlags(strings.Fields(args), usual), " "); got != want {
			t.Errorf("%q gives %q", args, got)
		}
	}
	expect("9000", "--listen 127.0.0.1:9000")
	expect("9000 --data here", "--listen 127.0.0.1:9000 --data here")
	expect("--listen :80", "--listen :80")
	expect("", "--listen 127.0.0.1:0")
	inMemory(listener.Close())
	expect("", "--listen "+usual)
}

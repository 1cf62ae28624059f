// Bot joins a table and makes a random legal move at each of its turns. It uses only what docs/protocol.md describes.
//
//	go run ./docs/bot ws://127.0.0.1:8080/socket K3QX-7A2B
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"log"
	mathrand "math/rand/v2"
	"os"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type request struct {
	ID       int    `json:"id"`
	Do       string `json:"do"`
	Protocol int    `json:"protocol,omitempty"`
	Key      string `json:"key,omitempty"`
	Name     string `json:"name,omitempty"`
	Table    string `json:"table,omitempty"`
	N        int    `json:"n"`
	Move     string `json:"move,omitempty"`
}

// message is a reply or a piece of news.
type message struct {
	Error, Message, Phase string
	N                     int
	Position              struct{ Legal []string }
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bot SOCKET CODE")
	}
	if err := play(context.Background(), os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, socket, table string) error {
	conn, _, err := websocket.Dial(ctx, socket, nil)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(4 << 20)
	err = errors.Join(
		wsjson.Write(ctx, conn, request{ID: 1, Do: "hello", Protocol: 1, Key: rand.Text(), Name: "Bot"}),
		wsjson.Write(ctx, conn, request{ID: 2, Do: "join", Table: table}))
	for answered := -1; err == nil; {
		var m message
		err = wsjson.Read(ctx, conn, &m)
		switch legal := m.Position.Legal; {
		case m.Error != "":
			return errors.New(m.Message)
		case m.Phase == "over":
			return nil
		case len(legal) > 0 && m.N != answered: // news also comes when someone arrives or leaves
			answered = m.N
			err = wsjson.Write(ctx, conn, request{ID: 3 + m.N, Do: "move", Table: table, N: m.N, Move: legal[mathrand.IntN(len(legal))]})
		}
	}
	return err
}

//go:build !js

package client

import (
	"context"
	"sync"

	"github.com/coder/websocket"

	"pyramids/internal/online/protocol"
)

// mostWaiting bounds the messages that wait for a server which does not read them.
const mostWaiting = 256

// WebSockets is the real Dialer. Wake is called, from any goroutine, whenever a Tick would find something.
func WebSockets(wake func()) Dialer {
	return func(url string) Socket {
		ctx, cancel := context.WithCancel(context.Background())
		s := &webSocket{outbox: make(chan []byte, mostWaiting), cancel: cancel, wake: wake}
		go s.run(ctx, url)
		return s
	}
}

type webSocket struct {
	outbox chan []byte
	cancel func()
	wake   func()

	mutex sync.Mutex
	inbox inbox
}

func (s *webSocket) run(ctx context.Context, url string) {
	defer s.note(func() { s.inbox.dead = true })
	defer s.cancel()
	conn, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(protocol.LongestNews)
	go s.write(ctx, conn)
	for room := true; room; {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return
		}
		s.note(func() { room = s.inbox.add(message) })
	}
}

func (s *webSocket) write(ctx context.Context, conn *websocket.Conn) {
	defer s.cancel()
	for {
		select {
		case message := <-s.outbox:
			if conn.Write(ctx, websocket.MessageText, message) != nil {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *webSocket) note(change func()) {
	s.mutex.Lock()
	change()
	s.mutex.Unlock()
	s.wake()
}

func (s *webSocket) Send(message []byte) {
	select {
	case s.outbox <- message:
	default:
		s.cancel()
	}
}

func (s *webSocket) Receive() ([][]byte, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.inbox.take()
}

func (s *webSocket) Close() { s.cancel() }

package night

import (
	"bytes"
	"context"
	"net/netip"
	"sync"

	"pyramids/internal/online/client"
)

// mostWaiting is far more requests than a window makes before the server reads one.
const mostWaiting = 256

// pipe is the host's connection: a client.Socket at one end, and a server.Conn at the other.
// It needs no address, and no other program can answer it.
type pipe struct {
	requests chan []byte
	open     context.Context
	hangUp   func()
	wake     func()

	mutex sync.Mutex
	news  [][]byte
}

func (n *Night) Dial() client.Socket {
	p := &pipe{requests: make(chan []byte, mostWaiting), wake: n.config.Wake}
	p.open, p.hangUp = context.WithCancel(context.Background())
	if n.server == nil {
		p.Close()
	} else {
		go n.server.Serve(p, netip.IPv6Loopback())
	}
	return p
}

func (p *pipe) Send(message []byte) {
	select {
	case p.requests <- message:
	default:
		p.Close()
	}
}

func (p *pipe) Receive() (messages [][]byte, alive bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	messages, p.news = p.news, nil
	return messages, p.open.Err() == nil
}

func (p *pipe) Read() ([]byte, error) {
	select {
	case message := <-p.requests:
		return message, nil
	case <-p.open.Done():
		return nil, p.open.Err()
	}
}

func (p *pipe) Write(messages [][]byte) error {
	p.mutex.Lock()
	for _, message := range messages {
		p.news = append(p.news, bytes.Clone(message))
	}
	p.mutex.Unlock()
	p.wake()
	return p.open.Err()
}

func (p *pipe) Ping(context.Context) error { return p.open.Err() }
func (p *pipe) Close()                     { p.hangUp() }

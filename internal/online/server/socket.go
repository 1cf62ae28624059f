package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"pyramids/internal/online/protocol"
)

// socketBuffer holds a move or a ping. Longer messages pass it by.
const socketBuffer = 256

// buffers are borrowed only while a message is put together, so that a quiet connection holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

type webSocket struct {
	conn *websocket.Conn
	wire *wire
}

// upgrade lets a page of any origin connect, since there are no cookies for one to borrow. If it fails, it has answered.
func upgrade(w http.ResponseWriter, r *http.Request) (Conn, error) {
	response := &hijacker{ResponseWriter: w, wire: &wire{}}
	conn, err := websocket.Accept(response, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(longestDiscarded)
	return webSocket{conn, response.wire}, nil
}

// Read gives a binary message as an empty one, which is refused like any other that is not JSON.
func (s webSocket) Read() (message []byte, err error) {
	kind, reader, err := s.conn.Reader(context.Background())
	if err == nil && kind == websocket.MessageText {
		message, err = io.ReadAll(io.LimitReader(reader, protocol.LongestRequest+1))
	}
	if err == nil && (kind != websocket.MessageText || len(message) > protocol.LongestRequest) {
		_, err = io.Copy(io.Discard, reader)
	}
	return message, err
}

func (s webSocket) Write(messages [][]byte) error {
	s.wire.hold()
	for _, message := range messages {
		if err := s.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
			return err
		}
	}
	return s.wire.release()
}

func (s webSocket) Ping(ctx context.Context) error { return s.conn.Ping(ctx) }
func (s webSocket) Close()                         { _ = s.conn.CloseNow() }

// hijacker swaps the 8 KB of buffers that net/http gives a connection for small ones.
type hijacker struct {
	http.ResponseWriter
	wire *wire
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := large.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, socketBuffer)
	}
	h.wire.conn = conn
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.wire, socketBuffer)), nil
}

// wire sends all that is written between hold and release in one system call, which is the dearest part of a message.
type wire struct {
	conn  net.Conn
	mutex sync.Mutex
	held  *bytes.Buffer
}

func (w *wire) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.held != nil {
		return w.held.Write(data)
	}
	return w.conn.Write(data)
}

func (w *wire) hold() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.held = buffers.Get().(*bytes.Buffer)
}

func (w *wire) release() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, err := w.conn.Write(w.held.Bytes())
	w.held.Reset()
	buffers.Put(w.held)
	w.held = nil
	return err
}

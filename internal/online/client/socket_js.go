package client

import "syscall/js"

// WebSockets is the real Dialer. It uses the page's own WebSocket, as a library's would bring net/http into the download.
// Wake is called whenever a Tick would find something, in a hidden tab too.
func WebSockets(wake func()) Dialer {
	return func(url string) Socket {
		s := &webSocket{}
		s.open(url, wake)
		return s
	}
}

type webSocket struct {
	socket   js.Value
	handlers map[string]js.Func
	unsent   [][]byte
	inbox    inbox
}

func (s *webSocket) open(url string, wake func()) {
	defer func() { s.inbox.dead = recover() != nil }() // a secure page throws at an insecure server
	s.socket, s.handlers = js.Global().Get("WebSocket").New(url), map[string]js.Func{}
	s.on("onopen", func(js.Value) { s.flush() })
	s.on("onmessage", func(e js.Value) {
		s.inbox.add([]byte(e.Get("data").String()))
		wake()
	})
	s.on("onclose", func(js.Value) {
		s.inbox.dead = true
		wake()
	})
}

func (s *webSocket) on(event string, handle func(e js.Value)) {
	s.handlers[event] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	s.socket.Set(event, s.handlers[event])
}

func (s *webSocket) Send(message []byte) {
	s.unsent = append(s.unsent, message)
	s.flush()
}

func (s *webSocket) flush() {
	const open = 1
	if s.inbox.dead || s.socket.Get("readyState").Int() != open {
		return
	}
	for _, message := range s.unsent {
		s.socket.Call("send", string(message))
	}
	s.unsent = nil
}

func (s *webSocket) Receive() ([][]byte, bool) { return s.inbox.take() }

func (s *webSocket) Close() {
	for event, handler := range s.handlers {
		s.socket.Set(event, js.Null())
		handler.Release()
	}
	if s.handlers != nil {
		s.socket.Call("close")
	}
	s.handlers, s.inbox.dead = nil, true
}

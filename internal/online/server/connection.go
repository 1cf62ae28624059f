package server

import (
	"bytes"
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

// usualNews is more bytes than the news of one move takes.
const usualNews = 4 << 10

// Conn carries whole messages. Read, Write and Ping may run at once, but never two of a kind. Close makes each return, and may be called again.
type Conn interface {
	// Read need give no more of a message than one byte past protocol.LongestRequest.
	Read() ([]byte, error)
	Write(messages [][]byte) error
	// Ping waits until the other side has shown that it is there, or the context ends.
	Ping(ctx context.Context) error
	Close()
}

// connection has one goroutine, which reads. The crew answers each message in turn, and writes.
type connection struct {
	server *Server
	conn   Conn
	origin *origin
	open   context.Context
	drop   func()
	heard  atomic.Int64 // in Unix nanoseconds

	// These belong to the reader, and to whoever is answering while it waits.
	player                     tables.Player
	name                       string
	surplus                    bool // its origin has too many
	following                  []protocol.Code
	messages, flood, reactions *rate.Limiter
	helloDue                   *time.Timer

	mutex   sync.Mutex
	outbox  [][]byte
	unsent  int // bytes, with those being written
	writing bool

	writeDue *time.Timer // belongs to the writer
}

// Serve answers a connection from some address until either side ends it, and then closes it.
func (s *Server) Serve(conn Conn, from netip.Addr) {
	defer conn.Close()
	s.run(func() {
		o, number := s.arrive(from)
		defer s.depart(o)
		if s.over(number, 2*mostConnections) { // too many even to be told so
			return
		}
		c := &connection{
			server: s, conn: conn, origin: o, surplus: s.over(number, mostConnections),
			messages:  s.limiter(messagesASecond, time.Second, messageBurst),
			flood:     s.limiter(floodASecond, time.Second, floodBurst),
			reactions: s.limiter(reactionsAMinute, time.Minute, reactionBurst),
		}
		c.open, c.drop = context.WithCancel(s.stopping)
		context.AfterFunc(c.open, conn.Close)
		c.read()
		c.drop()
		for _, code := range c.following {
			s.ifLoaded(code, func(r *room) { r.dismiss(c) })
		}
	})
}

func (c *connection) read() {
	c.helloDue = time.AfterFunc(helloTime, c.drop)
	defer c.helloDue.Stop()
	c.writeDue = time.AfterFunc(writeTime, c.drop)
	c.writeDue.Stop()
	c.heard.Store(time.Now().UnixNano())
	time.AfterFunc(quietTime, c.checkPulse)
	answered := make(chan struct{}, 1)
	for c.open.Err() == nil {
		message, err := c.conn.Read()
		if err != nil || !c.flood.Allow() {
			return
		}
		c.heard.Store(time.Now().UnixNano())
		c.server.crew.start(func() { c.reply(message, answered) })
		<-answered
	}
}

// reply holds back the news that a request causes, so that it goes in one write with the answer.
func (c *connection) reply(message []byte, answered chan<- struct{}) {
	writer := c.becomeWriter()
	c.send(rules.Encode(c.answer(message)))
	answered <- struct{}{}
	if writer {
		c.write()
	}
}

// becomeWriter fails if there is one already.
func (c *connection) becomeWriter() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	vacant := !c.writing
	c.writing = true
	return vacant
}

// checkPulse pings a connection that has gone quiet, and drops it if it does not answer.
func (c *connection) checkPulse() {
	if c.open.Err() != nil {
		return
	}
	heard := c.heard.Load()
	wait := quietTime - time.Since(time.Unix(0, heard))
	if wait <= 0 {
		ctx, cancel := context.WithTimeout(c.open, pongTime)
		defer cancel()
		if c.conn.Ping(ctx) != nil && c.heard.Load() == heard {
			c.drop()
			return
		}
		wait = quietTime
	}
	time.AfterFunc(wait, c.checkPulse)
}

func (c *connection) sendNews(news *protocol.News) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Grow(usualNews)
	c.send(bytes.Clone(news.AppendJSON(buffer.AvailableBuffer())))
}

// send never waits. A connection that has fallen too far behind is dropped, and catches up on its next.
func (c *connection) send(message []byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.unsent += len(message); c.unsent > mostUnsent {
		c.drop()
		return
	}
	c.outbox = append(c.outbox, message)
	if !c.writing {
		c.writing = true
		c.server.crew.start(c.write)
	}
}

func (c *connection) write() {
	for messages := c.next(nil); messages != nil; messages = c.next(messages) {
		c.writeDue.Reset(writeTime)
		err := c.conn.Write(messages)
		c.writeDue.Stop()
		if err != nil {
			c.drop()
			return
		}
	}
}

// next notes what has been written, and takes all that waits. If nothing does, the writer must end.
func (c *connection) next(written [][]byte) (messages [][]byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, message := range written {
		c.unsent -= len(message)
	}
	messages, c.outbox = c.outbox, nil
	c.writing = messages != nil
	return messages
}

package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"pyramids/internal/online/protocol"
)

// NoSite says how to get a build that serves the web game.
const NoSite = "This build of Pyramids has no web game, so only the desktop game and bots can play here.\n" +
	"To serve browsers too, use a released package, or run `go run ./build serve` in the source folder.\n"

const (
	headerTime    = 10 * time.Second
	downloadTime  = 10 * time.Minute
	idleTime      = time.Minute
	longestHeader = 32 << 10
	shutdownTime  = 2 * time.Second
)

// Listen serves HTTP until the context ends or the listener fails. The caller then closes the server.
func (s *Server) Listen(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler: s, ReadTimeout: headerTime, WriteTimeout: downloadTime, IdleTimeout: idleTime, MaxHeaderBytes: longestHeader,
		ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if web.Shutdown(patience) != nil {
		return web.Close()
	}
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// The page is served under any prefix, and looks for these beside itself.
	switch {
	case strings.HasSuffix(r.URL.Path, "/"+protocol.SocketPath):
		s.accept(w, r)
	case strings.HasSuffix(r.URL.Path, "/healthz"):
		s.reportHealth(w)
	case s.config.Site != nil:
		s.config.Site.ServeHTTP(w, r)
	default:
		http.Error(w, strings.TrimSpace(NoSite), http.StatusNotFound)
	}
}

func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	if conn, err := upgrade(w, r); err == nil {
		go s.Serve(conn, s.addressOf(r)) // returning frees the request
	}
}

func (s *Server) addressOf(r *http.Request) netip.Addr {
	if forwarded := r.Header.Values("X-Forwarded-For"); s.config.TrustProxy && len(forwarded) > 0 {
		list := forwarded[len(forwarded)-1]
		if address := parseAddress(list[strings.LastIndex(list, ",")+1:]); address.IsValid() {
			return address
		}
	}
	return parseAddress(r.RemoteAddr)
}

// parseAddress reads an address with or without its port.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr()
	}
	address, _ := netip.ParseAddr(text)
	return address
}

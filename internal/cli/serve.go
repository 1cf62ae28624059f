//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"pyramids/internal/online/server"
	"pyramids/internal/online/site"
)

func (p Program) serve(args []string) error {
	flags, limits := newFlags(), true
	config := server.Config{Site: site.Handler(), Log: slog.New(slog.NewTextHandler(p.Err, nil))}
	address := flags.String("listen", "127.0.0.1:8080", "")
	metrics := flags.String("metrics", "", "")
	switchFlag(flags, "trust-proxy", &config.TrustProxy)
	switchFlag(flags, "limits", &limits)
	data, _, err := parseServer(flags, args, 0)
	if err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(*address); err != nil {
		return wrongCallf("--listen needs a host and a port, such as 127.0.0.1:8080 or :8080")
	}
	config.NoLimits = !limits
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return p.runServer(ctx, config, *address, *metrics, data)
}

func (p Program) runServer(ctx context.Context, config server.Config, address, metrics string, data serverData) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // serving has usually closed it
	db, err := data.open()
	if err != nil {
		return err
	}
	config.Database = db
	s := server.New(config)
	stopMetrics, err := p.serveMetrics(s, metrics)
	if err == nil {
		defer stopMetrics()
		err = p.announce(address, listener.Addr().(*net.TCPAddr), config)
	}
	if err == nil {
		err = s.Listen(ctx, listener)
	}
	s.Close()
	return errors.Join(err, db.Close())
}

// announce keeps standard output to the one line that programs wait for.
func (p Program) announce(asked string, at *net.TCPAddr, config server.Config) error {
	if at.IP.IsLoopback() {
		_, _ = fmt.Fprintf(p.Err, "Only this computer can connect. To let other devices in, use --listen 0.0.0.0:%d\n", at.Port)
	}
	if config.Site == nil {
		_, _ = io.WriteString(p.Err, server.NoSite)
	}
	if host, _, _ := net.SplitHostPort(asked); at.IP.IsUnspecified() && host != "::" { // Go reports every such address as [::]
		at = &net.TCPAddr{IP: net.IPv4zero, Port: at.Port}
	}
	return p.answer("listening on http://" + at.String())
}

// serveMetrics serves them at an address until it is stopped, or nowhere if the address is empty.
func (p Program) serveMetrics(s *server.Server, address string) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--metrics: %w", err)
	}
	_, _ = fmt.Fprintf(p.Err, "Metrics are at http://%s/metrics\n", listener.Addr())
	web := s.MetricsServer()
	go func() { _ = web.Serve(listener) }() // the tables go on without it
	return func() { _ = web.Close() }, nil
}

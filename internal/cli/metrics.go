//go:build !js

package cli

import (
	"fmt"
	"net"

	"pyramids/internal/online/server"
)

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

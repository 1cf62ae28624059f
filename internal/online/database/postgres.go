package database

import (
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	connectTime = 5 * time.Second
	answerTime  = 15 * time.Second
)

var postgresDialect = dialect{readers: 6, writers: 3, alone: `SELECT pg_advisory_xact_lock(7079726)`, unlessBusy: ` FOR UPDATE SKIP LOCKED`}

// ErrURL quotes nothing, since any part of a URL that cannot be read might be its password.
var ErrURL = errors.New("the database's URL cannot be read: write it as postgres://USER:PASSWORD@HOST/NAME, " +
	"with % escapes for any punctuation in the password, and check the files that it names")

// plainURL has an @ only before the host. With another, part of a password would be taken for a name, which errors quote.
var plainURL = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@]*$`)

// Postgres is a database that any number of servers share.
type Postgres struct {
	*DB
	config *pgx.ConnConfig
}

// Connect opens a PostgreSQL database, making or migrating its tables as needed.
func Connect(url string) (*Postgres, error) {
	if !plainURL.MatchString(url) {
		return nil, ErrURL
	}
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, ErrURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTime
	}
	config.DialFunc = dial
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "10s" // or a frozen server would keep its tables locked
	db, err := start(postgresDialect, stdlib.OpenDB(*config), stdlib.OpenDB(*config))
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	return &Postgres{db, config}, nil
}

func dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return impatient{conn}, nil
}

// impatient gives up on a database that has stopped answering, for which tables would otherwise wait for ever.
type impatient struct{ net.Conn }

func (c impatient) Write(data []byte) (int, error) {
	if err := c.SetDeadline(time.Now().Add(answerTime)); err != nil {
		return 0, err
	}
	return c.Conn.Write(data)
}

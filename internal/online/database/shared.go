package database

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

// MostNudged is how many codes fit in one notification.
const MostNudged = 800

// ServerID names one run of a server.
type ServerID string

// Version is how many entries a table has had, and how often its company has changed.
type Version struct{ Log, Company int }

// Update is what has happened at a table since some version.
type Update struct {
	Version Version
	Entries []tables.Entry
	Company []byte // nil if it has not changed
}

// Since reads a table's log and its company as they were at one moment. It gives ErrUnknown if the table has gone.
func (db *Postgres) Since(code protocol.Code, known Version) (u Update, err error) {
	rows, err := db.reader.Query(`
		SELECT t.seq, COALESCE(c.seq, 0), CASE WHEN c.seq <> $3 THEN c.company END, e.entry
		FROM tables t LEFT JOIN companies c USING (code) LEFT JOIN entries e ON e.code = t.code AND e.seq > $2
		WHERE t.code = $1 ORDER BY e.seq`, code, known.Log, known.Company)
	u.Entries, err = scan(rows, err, func(e *tables.Entry) error {
		var written []byte
		if err := rows.Scan(&u.Version.Log, &u.Version.Company, &u.Company, &written); err != nil || written == nil {
			return err
		}
		return decode(written, e)
	})
	switch {
	case err == nil && len(u.Entries) == 0:
		err = ErrUnknown
	case u.Version.Log <= known.Log:
		u.Entries = nil
	}
	return u, err
}

// Versions leaves out the tables that have gone.
func (db *Postgres) Versions(codes []protocol.Code) (map[protocol.Code]Version, error) {
	versions := make(map[protocol.Code]Version, len(codes))
	rows, err := db.reader.Query(`SELECT code, t.seq, COALESCE(c.seq, 0) FROM tables t LEFT JOIN companies c USING (code) WHERE code = ANY($1)`, codes)
	_, err = scan(rows, err, func(code *protocol.Code) error {
		var v Version
		err := rows.Scan(code, &v.Log, &v.Company)
		versions[*code] = v
		return err
	})
	return versions, err
}

// Companies leaves out the tables that have had none.
func (db *Postgres) Companies(codes []protocol.Code) (map[protocol.Code][]byte, error) {
	companies := map[protocol.Code][]byte{}
	rows, err := db.reader.Query(`SELECT code, company FROM companies WHERE code = ANY($1)`, codes)
	_, err = scan(rows, err, func(code *protocol.Code) error {
		var company []byte
		err := rows.Scan(code, &company)
		companies[*code] = company
		return err
	})
	return companies, err
}

// SetCompany stores the next version of a table's company, or gives ErrConflict if another server has.
func (db *Postgres) SetCompany(code protocol.Code, version int, company []byte) error {
	return db.commit(tableTurn+string(code), func(tx *sql.Tx) error {
		return oneRow(tx.Exec(`
			INSERT INTO companies (code, seq, company) SELECT code, $2, $3 FROM tables WHERE code = $1
			ON CONFLICT (code) DO UPDATE SET seq = $2, company = $3 WHERE companies.seq = $2 - 1`, code, version, string(company)))
	})
}

// Beat shows that a server is alive.
func (db *Postgres) Beat(id ServerID) error {
	_, err := db.writer.Exec(`INSERT INTO servers (id, beats) VALUES ($1, 1) ON CONFLICT (id) DO UPDATE SET beats = servers.beats + 1`, id)
	return err
}

// Servers is how many beats each has made. Counting them needs no two machines to agree on the time.
func (db *Postgres) Servers() (map[ServerID]int64, error) {
	servers := map[ServerID]int64{}
	rows, err := db.reader.Query(`SELECT id, beats FROM servers`)
	_, err = scan(rows, err, func(id *ServerID) error {
		var beats int64
		err := rows.Scan(id, &beats)
		servers[*id] = beats
		return err
	})
	return servers, err
}

// Retire forgets a server until its next beat.
func (db *Postgres) Retire(id ServerID) error {
	_, err := db.writer.Exec(`DELETE FROM servers WHERE id = $1`, id)
	return err
}

// Nudge asks the servers that are listening to read some tables. It is no part of a move's commit, which it would slow.
func (db *Postgres) Nudge(from ServerID, codes []protocol.Code) error {
	words := []string{string(from)}
	for _, code := range codes {
		words = append(words, string(code))
	}
	_, err := db.reader.Exec(`SELECT pg_notify('pyramids', $1)`, strings.Join(words, " "))
	return err
}

// Listen passes on the nudges of other servers, until its connection fails or the context ends.
func (db *Postgres) Listen(ctx context.Context, self ServerID, nudged func(protocol.Code)) error {
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }() // the error that ended it is the one that explains
	for {
		if _, err := conn.Exec(ctx, `LISTEN pyramids`); err != nil { // saying it again shows that the connection works
			return err
		}
		if err := hear(ctx, conn, self, nudged); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

func hear(ctx context.Context, conn *pgx.Conn, self ServerID, nudged func(protocol.Code)) error {
	ctx, cancel := context.WithDeadline(ctx, time.Now().Add(answerTime/2))
	defer cancel()
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		if from, codes, _ := strings.Cut(notice.Payload, " "); ServerID(from) != self {
			for code := range strings.FieldsSeq(codes) {
				nudged(protocol.Code(code))
			}
		}
	}
}

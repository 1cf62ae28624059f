//go:build !js

package cli

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"pyramids/internal/online/database"
	"pyramids/internal/online/server"
	"pyramids/internal/store"
)

// serverData is where a server's tables are: in PostgreSQL if there is a URL, and otherwise in the folder.
type serverData struct{ folder, url string }

// parseServer is parse, with the flags for a server's data. It quotes no argument, since a misplaced URL holds a password.
func parseServer(flags *flag.FlagSet, args []string, most int) (data serverData, others []string, err error) {
	flags.StringVar(&data.folder, "data", store.Home().Path("server"), "")
	flags.Func("database", "", func(url string) error {
		if data.url = url; url == "" {
			return database.ErrURL
		}
		return nil
	})
	for i, arg := range args {
		named := strings.HasPrefix(strings.TrimLeft(arg, "-"), "database=") || i > 0 && strings.TrimLeft(args[i-1], "-") == "database"
		if strings.Contains(arg, "://") && !named {
			return data, nil, wrongCallf("a URL belongs after --database")
		}
	}
	if others, err = parse(flags, args, most); err == nil && data.folder == "" {
		err = wrongCallf("--data needs the name of a folder")
	}
	data.url = cmp.Or(data.url, os.Getenv("PYRAMIDS_DATABASE"))
	return data, others, err
}

type closingDatabase interface {
	server.Database
	io.Closer
}

func (d serverData) open() (closingDatabase, error) {
	if d.url != "" {
		return database.Connect(d.url)
	}
	return database.Open(d.folder)
}

func (p Program) backupServer(args []string) error {
	data, files, err := parseServer(newFlags(), args, 1)
	switch {
	case err != nil:
		return err
	case data.url != "":
		return wrongCallf("backup-server is for SQLite: back PostgreSQL up with pg_dump")
	case len(files) == 0:
		return wrongCallf("backup-server needs the name of a new file")
	default:
		return database.Backup(data.folder, files[0])
	}
}

func (p Program) moveServer(args []string) error {
	data, _, err := parseServer(newFlags(), args, 0)
	if err != nil {
		return err
	}
	if data.url == "" {
		return wrongCallf("move-server needs --database")
	}
	moved, err := database.Move(data.folder, data.url)
	if err != nil {
		return err
	}
	return p.answer(fmt.Sprint("tables moved: ", moved))
}

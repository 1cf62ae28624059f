// Server plays at a release's server, and writes its database as SQL, with what it then answered to each player.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/server"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// visitor is one connection, and the latest news that it has had of each table.
type visitor struct {
	name           string
	requests, told chan []byte
	news           map[protocol.Code]json.RawMessage
}

func (v *visitor) Read() ([]byte, error) {
	if request, open := <-v.requests; open {
		return request, nil
	}
	return nil, io.EOF
}

func (v *visitor) Write(messages [][]byte) error {
	for _, message := range messages {
		v.told <- []byte(string(message))
	}
	return nil
}

func (*visitor) Ping(context.Context) error { return nil }
func (*visitor) Close()                     {}

func visit(s *server.Server, name string) *visitor {
	v := &visitor{name, make(chan []byte), make(chan []byte, 10_000), map[protocol.Code]json.RawMessage{}}
	go s.Serve(v, netip.MustParseAddr("192.0.2.1"))
	v.ask(`"do":"hello","protocol":1,"key":%q,"name":%q`, "the-long-and-secret-key-of-"+name, name)
	return v
}

// hear takes one message, and gives it if it is a reply.
func (v *visitor) hear() (reply json.RawMessage) {
	message := <-v.told
	var news protocol.News
	check(json.Unmarshal(message, &struct {
		News  *protocol.Topic
		Table *protocol.Code
	}{&news.Topic, &news.Table}))
	if news.Topic == "" {
		return message
	}
	v.news[news.Table] = message
	return nil
}

func (v *visitor) ask(format string, values ...any) (reply protocol.Reply) {
	check(json.Unmarshal(v.send(request(format, values...)), &reply))
	if reply.Error != "" {
		log.Fatalf("%s: %s", format, reply.Message)
	}
	return reply
}

func request(format string, values ...any) json.RawMessage {
	return fmt.Appendf(nil, `{"id":1,`+format+`}`, values...)
}

func (v *visitor) send(request []byte) (reply json.RawMessage) {
	for v.requests <- request; reply == nil; {
		reply = v.hear()
	}
	return reply
}

func (v *visitor) await(code protocol.Code, done func(protocol.News) bool) (news protocol.News) {
	for ; ; v.hear() {
		if news = (protocol.News{}); v.news[code] != nil {
			check(json.Unmarshal(v.news[code], &news))
			if done(news) {
				return news
			}
		}
	}
}

// play makes the people's moves, until the game is over or has had so many and a person is to move.
func play(code protocol.Code, moves int, people ...*visitor) {
	for n := 0; ; n++ {
		var mover *visitor
		var news protocol.News
		for _, v := range people {
			seen := v.await(code, func(news protocol.News) bool { return news.Position != nil && news.N >= n })
			if seen.Phase == protocol.Over {
				return
			}
			if seen.Position.Actor() == *seen.You {
				mover, news = v, seen
			}
		}
		if mover != nil && news.N >= moves {
			return
		} else if mover != nil {
			n = news.N
			mover.ask(`"do":"move","table":%q,"n":%d,"move":%q`, code, n, bot.Choose(*news.Position, rules.Adept))
		}
	}
}

func serve(folder string, work func(*server.Server) []*visitor) {
	db, err := database.Open(folder)
	check(err)
	s := server.New(server.Config{Database: db, NoLimits: true})
	for _, v := range work(s) {
		close(v.requests)
	}
	s.Close()
	check(db.Close())
}

func main() {
	out := os.Args[1]
	data := out + "-data"
	check(os.MkdirAll(out, 0o755))
	const lobbySetup = `"do":"create","game":"flaming","seats":["human","human","human","master"],"aids":"none","token":"the-token-of-the-sample's-lobby"`
	var lobby, clocked, first, second protocol.Code
	serve(data, func(s *server.Server) []*visitor {
		ana, ben, tablet := visit(s, "Ana"), visit(s, "Zoë"), visit(s, "Tablet")
		seat := func(setup string) protocol.Code {
			code := ana.ask("%s", setup).Table
			ana.ask(`"do":"join","table":%q`, code)
			ben.ask(`"do":"join","table":%q`, code)
			return code
		}
		first = seat(`"do":"create","game":"flaming","short":true,"seats":["human","human"]`)
		ana.ask(`"do":"start","table":%q`, first)
		play(first, rules.MaxMoves, ana, ben)
		ana.ask(`"do":"rematch","yes":true,"table":%q`, first)
		ben.ask(`"do":"rematch","yes":true,"table":%q`, first)
		second = ana.await(first, func(news protocol.News) bool { return news.Next != "" }).Next
		ana.ask(`"do":"join","table":%q`, second)
		ben.ask(`"do":"join","table":%q`, second)
		play(second, rules.MaxMoves, ana, ben)

		lobby = seat(lobbySetup)
		clocked = seat(`"do":"create","game":"flaming","rules":{"players":3,"curse":true,"fireDie":true},"seats":["human","human","adept"],"seconds":3600`)
		ana.ask(`"do":"start","table":%q`, clocked)
		tablet.ask(`"do":"join","table":%q,"pass":%q`, clocked, ana.ask(`"do":"pass","table":%q`, clocked).Pass)
		play(clocked, 24, ana, ben)
		return []*visitor{ana, ben, tablet}
	})
	dump, err := exec.Command("sqlite3", filepath.Join(data, database.FileName), ".dump").Output()
	check(err)
	check(os.WriteFile(filepath.Join(out, "tables.sql"), dump, 0o644))

	answers, err := os.Create(filepath.Join(out, "answers.jsonl"))
	check(err)
	serve(data, func(s *server.Server) (all []*visitor) {
		note := func(v *visitor, name string, code protocol.Code, request json.RawMessage) {
			line := map[string]any{"name": name, "player": v.name, "request": request, "reply": v.send(request)}
			if code != "" {
				v.await(code, func(protocol.News) bool { return true })
				line["news"] = v.news[code]
			}
			check(json.NewEncoder(answers).Encode(line))
		}
		for _, name := range []string{"Ana", "Zoë"} {
			v := visit(s, name)
			all = append(all, v)
			note(v, "list", "", request(`"do":"tables"`))
			for i, code := range []protocol.Code{lobby, clocked, first, second} {
				note(v, []string{"lobby", "clocked", "first", "second"}[i], code, request(`"do":"join","table":%q`, code))
			}
		}
		note(all[0], "token", "", request("%s", lobbySetup))
		tablet := visit(s, "Tablet")
		note(tablet, "clocked", clocked, request(`"do":"join","table":%q`, clocked))
		return append(all, tablet)
	})
	check(answers.Close())
}

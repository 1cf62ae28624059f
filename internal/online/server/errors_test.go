package server

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

const nowhere protocol.Code = "00000000"

// malformed has each message with the id that its refusal repeats.
var malformed = map[string]string{
	``: "null", `[]`: "null", `null`: "null", `{"id":1`: "null", `{"do":"ping"}`: "null", `{"id":{},"do":"ping"}`: "null",
	`{"id":null,"do":"ping"}`: "null", `{"id":1,"do":"ping"} {}`: "null", "{\"id\":\"\xff\",\"do\":\"ping\"}": "null",
	`{"id":1}`: "1", `{"id":"a","do":"dance"}`: `"a"`, `{"do":5,"id":-1.5}`: "-1.5",
	`{"table":"K3","id":1,"do":"join"}`: "1", `{"id":1,"do":"join"}`: "1",
	`{"id":1,"do":"hello","protocol":2,"key":"short"}`:                                        "1",
	`{"id":1,"do":"hello","key":"0123456789012345678901"}`:                                    "1",
	`{"id":1,"do":"move","table":"00000000","move":"y6@1,1"}`:                                 "1",
	`{"id":1,"do":"move","table":"00000000","n":-1,"move":"y6@1,1"}`:                          "1",
	`{"id":1,"do":"move","table":"00000000","n":0,"move":"up"}`:                               "1",
	`{"id":1,"do":"remove","table":"00000000"}`:                                               "1",
	`{"id":1,"do":"claim","table":"00000000","seat":32}`:                                      "1",
	`{"id":1,"do":"fill","table":"00000000","seat":1}`:                                        "1",
	`{"id":1,"do":"react","table":"00000000","reaction":"<b>"}`:                               "1",
	`{"id":1,"do":"create","game":"chess","seats":["human","human"]}`:                         "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human"]}`:                               "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human","wizard"]}`:                      "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human",""]}`:                            "1",
	`{"id":1,"do":"create","game":"flaming","seats":["adept","master"]}`:                      "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human","human"],"seconds":4}`:           "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human","human"],"seconds":604801}`:      "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human","human"],"aids":"some"}`:         "1",
	`{"id":1,"do":"create","game":"flaming","seats":["human","human"],"rules":{"players":3}}`: "1",
}

func TestABadMessageIsRefusedBeforeAnythingElse(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, g := range []*guest{w.connect(home), w.guest("ann")} {
			for message, id := range malformed {
				if reply := g.say(message); reply.Error != protocol.Bad || string(reply.Re) != id {
					w.Errorf("%s gives %s %+v", message, reply.Re, reply.Failure)
				}
			}
		}
	})
}

func TestErrorsComeInTheirOrder(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, newer := w.connect(home), hello("ann")
		newer.Protocol++
		for range messageBurst {
			ann.gets(protocol.NoHello, at(nowhere, protocol.Join))
		}
		w.check(slices.Equal(ann.gets(protocol.WrongVersion, newer).Protocols, []int{1}))
		ann.gets(protocol.NoHello, at(nowhere, protocol.Join))
		w.sleep(time.Second / messagesASecond)
		w.check(ann.ok(hello("ann")).Player == string(tables.PlayerOf(keyOf("ann"))))
		ann.gets(protocol.Bad, hello("bob"))
		ann.gets(protocol.OverLimit, at(nowhere, protocol.Join))
		w.sleep(time.Second)
		w.check(!ann.gets(protocol.Unknown, at(nowhere, protocol.Join)).Expired)

		code, bob, cat := ann.ok(create("human human", 0)).Table, w.guest("bob"), w.guest("cat")
		const wrong = "y6@9,9"
		ann.gets(protocol.Forbidden, move(code, 5, wrong))
		ann.ok(at(code, protocol.Join))
		bob.gets(protocol.Forbidden, at(code, protocol.Start))
		bob.gets(protocol.Forbidden, at(code, protocol.Leave))
		ann.gets(protocol.Waiting, at(code, protocol.Start))
		ann.gets(protocol.Waiting, move(code, 5, wrong))
		bob.ok(at(code, protocol.Join))
		cat.gets(protocol.Full, at(code, protocol.Join))
		ann.ok(at(code, protocol.Start))

		w.db.down.Store(w.shared == nil) // one of several servers cannot refuse without it
		cat.gets(protocol.Forbidden, move(code, 5, wrong))
		bob.gets(protocol.Stale, move(code, 5, wrong))
		bob.gets(protocol.Turn, move(code, 0, wrong))
		bob.gets(protocol.Turn, ann.choice())
		ann.gets(protocol.Illegal, move(code, 0, wrong))
		w.db.down.Store(true)
		ann.gets(protocol.Unavailable, ann.choice())
	})
}

func TestARepeatedRequestChangesNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		first := p[0].choice()
		p[0].ok(first)
		for _, end := range []bool{false, true} {
			if end {
				w.finish(p...)
				p[0].gets(protocol.Illegal, move(code, p[0].news().N, first.Move))
			}
			heard := len(p[1].messages())
			p[0].ok(first)
			p[0].ok(at(code, protocol.Start))
			w.check(len(p[1].messages()) == heard, "there was news of nothing")
			p[1].gets(protocol.Stale, first)
		}
		p[1].ok(at(code, protocol.Leave))
		p[1].ok(at(code, protocol.Leave))

		once := create("human human", 0)
		once.Token = "t"
		made := p[0].ok(once).Table
		w.restart(0)
		w.check(w.guest("p0").ok(once).Table == made && w.guest("p1").ok(once).Table != made)
	})
}

func TestJoiningAgainTellsEverythingAfresh(t *testing.T) {
	inWorld(t, func(w *world) {
		code, p := w.game("human human", 0)
		p[0].playTurn()
		p[0].ok(at(code, protocol.Forget))
		heard := len(p[0].messages())
		p[1].playTurn()
		w.check(len(p[0].messages()) == heard && !p[1].news().Seats[0].Present, "forgetting did not stop the news")
		for _, verb := range []protocol.Verb{protocol.Join, protocol.Join, protocol.Watch, protocol.Watch} {
			heard := len(p[0].messages())
			p[0].ok(at(code, verb))
			var news protocol.News
			w.must(json.Unmarshal(p[0].messages()[heard], &news))
			w.check(news.Terms != nil && news.Seats != nil && news.From != nil && len(news.Moves) == news.N && news.N >= 2, news)
			w.check((news.You == nil) == (verb == protocol.Watch), news)
		}
	})
}

func TestUnknownFieldsAreIgnoredAndNamesAreBounded(t *testing.T) {
	inWorld(t, func(w *world) {
		g, name := w.connect(home), "<b>\u202e"+strings.Repeat("é", 500)
		w.check(g.say(`{"id":"x","do":"hello","mood":[1],"protocol":1,"key":"`+keyOf("a")+`","name":"`+name+`"}`).Error == "")
		code := g.say(`{"id":1,"do":"create","game":"flaming","seats":["human","MASTER"]}`).Table
		w.check(*g.say(`{"id":2,"do":"join","table":" ` + strings.ToLower(code.Shown()) + `"}`).Seat == 0)
		w.check(g.news().Seats[0].Name == match.CleanName(name) && g.news().Seats[1].Level == rules.Master, g.news().Seats)
	})
}

func FuzzReadRequest(f *testing.F) {
	for message := range malformed {
		f.Add([]byte(message))
	}
	for _, r := range []protocol.Request{hello("ann"), create("human adept", 30), move(nowhere, 3, "y6@1,1"), about(nowhere, protocol.Claim, 1)} {
		r.ID = json.RawMessage("1")
		f.Add(rules.Encode(r))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		r, err := readRequest(message, "")
		if _, unwritten := json.Marshal(protocol.Reply{Re: r.ID}); unwritten != nil {
			t.Fatal(unwritten)
		}
		if err != nil {
			if problem := failureOf(err).Error; problem != protocol.Bad && len(message) <= protocol.LongestRequest {
				t.Fatal(problem)
			}
			return
		}
		if again, err := readRequest(rules.Encode(r.Request), ""); err != nil && len(message) < protocol.LongestRequest/8 || err == nil && again.Move != r.Move {
			t.Fatal("it does not read the same when it is written out", err)
		}
		if r.Do == protocol.Create {
			if _, err := tables.Fold([]tables.Entry{{Kind: tables.Created, Founding: r.founding}}); err != nil {
				t.Fatal(err)
			}
		}
	})
}

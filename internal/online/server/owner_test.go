package server

import (
	"testing"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

func TestAnOwnerAloneGivesOutASeatAndAMereHostDoesNot(t *testing.T) {
	for _, owner := range []tables.Player{tables.PlayerOf(keyOf("screen")), ""} {
		onSQLite(t, func(w *world) {
			w.config.Owner = owner
			w.restart(0)
			screen := w.guest("screen")
			code := screen.ok(create("human human", 0)).Table
			screen.ok(at(code, protocol.Watch))
			answer := func(name string, yes bool) protocol.Request {
				r := about(code, protocol.Agree, 0)
				r.Name, r.Yes = name, yes
				return r
			}
			w.entering("lost", at(code, protocol.Join)).quit()
			w.entering("silent", at(code, protocol.Join))
			phone := w.entering("phone", at(code, protocol.Watch))
			phone.ok(about(code, protocol.Claim, 0))
			phone.gets(protocol.Forbidden, answer("phone", true))
			if owner == "" {
				screen.gets(protocol.Forbidden, answer("phone", true))
				return
			}
			screen.gets(protocol.Stale, answer("another", true))
			screen.ok(answer("phone", false))
			screen.ok(answer("phone", true))
			w.check(phone.news().Claim == nil && phone.news().You == nil, "a refused claim went on")
			phone.ok(about(code, protocol.Claim, 0))
			screen.ok(answer("phone", true))
			w.check(phone.news().You != nil, "the owner's word was not enough")
		})
	}
}

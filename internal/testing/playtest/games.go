package playtest

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// WinningDeal and WinningLine are a Classic solitaire and a way to win it.
const (
	WinningDeal = `{"format":1,"game":"solitaire","deal":897712762}`
	WinningLine = "draw draw Kc As+Qh 5d+8d draw 4c+9h draw draw 6c+7s draw draw 2h+Jd draw 3h+Tc draw Kd draw Ad+Qd " +
		"2c+Js Ac+Qs draw Ks draw 6d+7h 4d+9c 3c+Th draw 5h+8s 2s+Jc draw draw draw 2d+Jh draw draw 6s+7c draw 4h+9s " +
		"draw 3d+Ts draw 5c+8c draw draw Ah+Qc draw 4s+9d 6h+7d redeal draw 3s+Td draw 5s+8h Kh"
)

// Lost is a solitaire that could have been won, played thoughtlessly to its end.
func Lost() *solitaire.Game {
	game := solitaire.NewGame(2, solitaire.Options{Win: solitaire.Classic})
	for moves := game.Now().Moves(); len(moves) > 0; moves = game.Now().Moves() {
		must(game.Play(moves[0]))
	}
	return game
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Inferno is one placement from a collapse, a fire through 26 of the 28 tiles that can burn, and an explosion.
const (
	Inferno = `{"format":1,"game":"flaming","start":{"hands":[["r7","r2"],["b7"]],"board":{
	"0,0":"m200","0,2":"y120","0,4":"b120","0,6":"g100","0,8":"y100","0,10":"r120","0,12":"b60","0,14":"g120","0,16":"b100",
	"1,1":"r100","1,3":"b40","1,5":"g1","1,7":"g60","1,9":"y60","1,11":"r40","1,13":"g40","1,15":"b30",
	"2,2":"y40","2,4":"g30","2,6":"r60","2,8":"y30","2,10":"r30","2,12":"r20","2,14":"b20",
	"3,3":"y1","3,5":"r10","3,7":"y6","3,9":"y20","3,11":"g20","3,13":"b10",
	"4,4":"g10","4,6":"b6","4,8":"g6","4,10":"y10","4,12":"g4","5,5":"r6","5,7":"b2","5,9":"g2","5,11":"y4","6,6":"r4","6,8":"b4"}}}`
	InfernoLine = "r7@7,7 left right"
)

// Bonfire is a smaller Inferno, for three players with hands to show.
const (
	Bonfire = `{"format":1,"game":"flaming",
	"seats":[{"name":"Nefertiti","colour":0},{"name":"Ramses","colour":1},{"name":"Imhotep","colour":2}],"start":{
	"hands":[["r7","b60","y4","g100","b7"],["r100","g6","y60","b120","g120"],["b2","m200","r4","b6","g2"]],
	"piles":[["g4","r2"],["y100","b4","b100"],["y2","r6","g60"]],"board":{
	"0,0":"r30","0,2":"r120","0,4":"g40","0,6":"y120","0,8":"y40","0,10":"g30","1,1":"r40","1,3":"g1","1,5":"b40","1,7":"y30","1,9":"b30",
	"2,2":"g20","2,4":"b10","2,6":"y1","2,8":"b20","3,3":"r20","3,5":"g10","3,7":"y20","4,4":"r10","4,6":"y10","5,5":"y6"}}}`
	BonfireLine = "r7@0,-2 left right"
)

// Omen is one placement from the Curse, whose victim must then choose a fall; and then a roll of the die.
const (
	Omen = `{"format":1,"game":"flaming","rules":{"fireDie":true},"dice":["blaze"],"start":{
	"board":{"0,0":"r20","0,2":"g20","0,4":"b10","1,3":"g10"},"hands":[["y20","r60"],["b7","y120"]]}}`
	OmenLine = "y20@1,1 left b7@0,0"
)

// GivenNames matches those that the players of these games have.
const GivenNames = `Nefertiti|Hatshepsut|the Magnifi\S*|Zoë|Ramses|Tutankhamun|Κλεοπάτρα`

// Crowded is a real game of six, with long names, at the moment that its pyramid is nine wide.
func Crowded(openHands bool) *flaming.Game {
	game := flaming.NewGame(3, flaming.Options{Players: flaming.MaxPlayers, Curse: true})
	game.OpenHands = openHands
	for i, name := range []string{"Nefertiti", "Hatshepsut the Magnificent", "Zoë", "Ramses", "Tutankhamun", "Κλεοπάτρα"} {
		game.Seats = append(game.Seats, rules.Player{Name: name, Colour: i})
	}
	for range 34 {
		must(game.Play(Careful(game.Now())))
	}
	return game
}

// LostDuel is a finished game that a careless person lost to a computer.
func LostDuel() *flaming.Game {
	game := flaming.NewGame(5, flaming.Options{Players: 2, Curse: true})
	game.Seats = []rules.Player{{Name: "Nefertiti"}, {Colour: 1, Level: rules.Adept}}
	for now := game.Now(); now.Winner() == rules.NoSeat; now = game.Now() {
		move := Careful(now)
		if now.Actor() == 0 && len(game.Played())%3 == 0 {
			move = now.Moves()[0]
		}
		must(game.Play(move))
	}
	return game
}

// BronzeDeal is a solitaire whose pyramid clears itself, and whose stock can never be cleared.
func BronzeDeal() *solitaire.Game {
	return solitaire.FromDeck(must(solitaire.ParseDeck("Ks Qs As Js 2s Kh Ts 3s 9s 4s 8s 5s 7s 6s Kd Qh Ah Jh 2h Th 3h 9h 4h 8h 5h 7h 6h Kc "+
		"Ac 2c Qc Jc 3c Tc 4c 9c 5c 8c 6c 7c Ad Qd 2d Jd 3d Td 4d 9d 5d 8d 6d 7d")), solitaire.DefaultOptions())
}

package dynasty

import "pyramids/rules"

// Every run's deals follow from this file, cards.go, gauge.go and proof.go, so nothing that they decide may change.
// That is why they share nothing with the solver, which is free to improve.
const (
	// gaugeGames is how many casual games measure a deal.
	gaugeGames = 64
	// proofPositions is how far a proof is followed before the deal is passed over.
	proofPositions = 1000
	// patience is how many deals are tried before the band starts to widen, by one win in every widenEvery. That bounds the wait.
	patience   = 600
	widenEvery = 10
)

// band is the fewest and the most of the casual games that may be won.
type band struct{ fewest, most int }

// bands is by pyramid, and the last goes on for ever.
var bands = []band{{40, 58}, {23, 39}, {12, 22}, {6, 11}, {3, 5}, {1, 2}, {0, 0}}

// The work in one step and in one game, counted in positions of a proof. These change no deal.
const (
	stepWork = 700
	gameWork = 14
)

// Dealer finds the deal of one pyramid of a run. That depends on nothing that is played, so it may be found ahead.
type Dealer struct {
	candidates rules.Random
	tried      int
	band       band
	found      bool

	deal                    rules.Deal
	cards                   cards
	luck                    rules.Random
	played, wins, positions int
	proof                   proof
}

// NewDealer looks for a pyramid, counted from 1.
func NewDealer(n Number, pyramid int) *Dealer {
	d := &Dealer{candidates: n.random(forDeals, pyramid), band: bands[min(pyramid, len(bands))-1]}
	d.proof.earliest = map[uint64]uint8{}
	d.nextCandidate()
	return d
}

// Step does about a tenth of a millisecond's work, and gives the deal once it is found.
func (d *Dealer) Step() (deal rules.Deal, found bool) {
	for work := 0; work < stepWork && !d.found; work++ {
		if d.played < gaugeGames {
			d.gauge()
			work += gameWork
		} else {
			d.prove()
		}
	}
	if !d.found {
		return 0, false
	}
	return d.deal, true
}

func (d *Dealer) nextCandidate() {
	d.tried++
	if d.tried > patience && d.tried%widenEvery == 0 {
		d.band = band{d.band.fewest - 1, d.band.most + 1}
	}
	d.deal = rules.Deal(d.candidates.Below(int(rules.MaxDeal))) + 1
	d.cards, d.luck = cardsOf(d.deal), rules.Random(d.deal)
	d.played, d.wins, d.positions = 0, 0, 0
	d.proof.start()
}

func (d *Dealer) gauge() {
	d.played++
	if d.cards.casualWin(&d.luck) {
		d.wins++
	}
	if d.wins > d.band.most || d.wins+gaugeGames-d.played < d.band.fewest {
		d.nextCandidate()
	}
}

func (d *Dealer) prove() {
	d.positions++
	d.found = d.proof.advance(&d.cards)
	if !d.found && (d.positions == proofPositions || len(d.proof.pending) == 0) {
		d.nextCandidate()
	}
}

// Deal searches to the end for a pyramid's deal.
func (n Number) Deal(pyramid int) rules.Deal {
	for dealer := NewDealer(n, pyramid); ; {
		if deal, found := dealer.Step(); found {
			return deal
		}
	}
}

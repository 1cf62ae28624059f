package dynasty

import "pyramids/rules"

const (
	// gaugeGames is how many games measure a deal.
	gaugeGames   = 128
	gamesPerStep = 32
)

// band is the fewest and the most of its games that the gauge may win. One win proves that the deal can be cleared.
type band struct{ fewest, most int }

// bands is by pyramid, and the last goes on for ever. They must never change.
var bands = []band{{64, 96}, {40, 63}, {24, 39}, {14, 23}, {8, 13}, {4, 7}, {2, 3}, {1, 1}}

// Dealer finds the deal of one pyramid of a run. That depends on nothing that is played, so it may be found ahead.
type Dealer struct {
	candidates   rules.Random
	band         band
	deal         rules.Deal
	gauge        gauge
	played, wins int
}

// NewDealer looks for a pyramid, counted from 1.
func NewDealer(n Number, pyramid int) *Dealer {
	d := &Dealer{candidates: n.random(forDeals, pyramid), band: bands[min(pyramid, len(bands))-1]}
	d.nextCandidate()
	return d
}

func (d *Dealer) nextCandidate() {
	d.deal = rules.Deal(d.candidates.Below(int(rules.MaxDeal))) + 1
	d.gauge, d.played, d.wins = newGauge(d.deal), 0, 0
}

// Step does about a tenth of a millisecond's work, and gives the deal once it is found.
func (d *Dealer) Step() (deal rules.Deal, found bool) {
	for range gamesPerStep {
		if d.played == gaugeGames {
			return d.deal, true
		}
		d.played++
		if d.gauge.clears() {
			d.wins++
		}
		if d.wins > d.band.most || d.wins+gaugeGames-d.played < d.band.fewest {
			d.nextCandidate()
		}
	}
	return 0, false
}

// Deal searches to the end for a pyramid's deal.
func (n Number) Deal(pyramid int) rules.Deal {
	for dealer := NewDealer(n, pyramid); ; {
		if deal, found := dealer.Step(); found {
			return deal
		}
	}
}

package playtest

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/local"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes/play"
)

// OpenDynasty goes to its door from wherever the player is.
func (p *Player) OpenDynasty() {
	p.Stage.Home()
	p.Tap("Dynasty")
}

// Dynasty is the run on top of the stage.
func (p *Player) Dynasty() *local.Dynasty {
	p.Cards()
	return p.Stage.Top().(*play.Screen).Seat().(*local.Dynasty)
}

// ClearPyramid wins the run's pyramid from where it stands, and waits for the gifts.
func (p *Player) ClearPyramid() {
	offer := p.Dynasty().Standing().Offer
	p.PlayCards(strings.Join(p.WinningMoves(), " "))
	p.Await(GiftName(offer[0]))
}

// GiftName is what a gift's card is called.
func GiftName(gift dynasty.Gift) string {
	return map[dynasty.Gift]string{
		dynasty.ExtraRedeal: "A redeal", dynasty.ThreeUndos: "Three undos",
		dynasty.CoverRule: "Cover rule", dynasty.FaceUpStock: "Stock face up",
	}[gift]
}

// RunOffering is the first run that offers some gifts in turn.
func RunOffering(gifts ...dynasty.Gift) dynasty.Number {
	for n := dynasty.Number(1); ; n++ {
		offered := true
		for i, gift := range gifts {
			offered = offered && n.Offer(i + 1)[0] == gift
		}
		if offered {
			return n
		}
	}
}

// Squander draws on, and takes a pair only when it must, until the run can go no further.
func (p *Player) Squander() {
	for run := p.Dynasty(); run.Standing().Phase == dynasty.Playing; {
		moves := p.Cards().Now().Moves()
		p.PlayCards(moves[len(moves)-1].String())
	}
}

func (p *Player) tourDynasty(see func(name string)) {
	p.OpenDynasty()
	see("dynasty-door")
	p.Tap("Rules")
	see("dynasty-rules")
	p.Stage.Receive([]byte(share.Challenge{Run: RunOffering(dynasty.ThreeUndos, dynasty.FaceUpStock), Score: 12_340}.Code()))
	see("dynasty-challenge")
	p.Tap("a challenge|Accept")
	run := p.Dynasty()
	p.Wait(1)
	see("dynasty-start")
	p.clearQuickly(run)
	p.Await("Three undos")
	p.Wait(3) // for the confetti
	see("dynasty-gifts")
	p.Tap("Three undos")
	p.clearQuickly(p.Dynasty())
	p.Await("Stock face up")
	p.Wait(3)
	see("dynasty-more-gifts")
	p.Tap("Stock face up")
	for _, move := range p.WinningMoves() {
		if run.Chain() < 2 {
			p.PlayCards(move)
		}
	}
	p.Wait(2)
	see("dynasty-chain")
	for run.Standing().Phase == dynasty.Playing {
		moves := p.Cards().Now().Moves()
		run.Send(moves[len(moves)-1])
	}
	p.Await("End the run")
	see("dynasty-dead-end")
	p.Tap("End the run", "Give it up")
	p.Await("Review")
	p.Wait(6)
	see("dynasty-ending")
	p.Press(ebiten.KeyEscape)
	p.OpenDynasty()
	p.Type("Run number", "0")
	p.Tap(text.T("Play"))
	see("dynasty-bad-number")
	p.OpenDynasty()
	see("dynasty-best")
	p.Stage.Home()
}

// clearQuickly spares the tour the gestures, which the other tables have tried.
func (p *Player) clearQuickly(run *local.Dynasty) {
	for _, move := range p.WinningMoves() {
		run.Send(must(solitaire.ParseMove(move)))
	}
}

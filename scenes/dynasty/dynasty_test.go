package dynasty_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/backup"
	"pyramids/internal/local"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes/kit/input"
)

var phone = image.Pt(360, 640)

func begin(p *playtest.Player, n dynasty.Number) *local.Dynasty {
	p.OpenDynasty()
	p.Type("Run number", n.String())
	p.Tap("Play")
	return p.Dynasty()
}

func mustHear(t *testing.T, p *playtest.Player, words ...string) {
	t.Helper()
	for _, said := range words {
		if !p.HasHeard(said) {
			t.Errorf("%q was never said; last heard %q", said, p.Heard[max(0, len(p.Heard)-3):])
		}
	}
}

func flush(t *testing.T, p *playtest.Player) {
	t.Helper()
	if err := p.Stage.Store.Flush(); err != nil {
		t.Fatal(err)
	}
}

func TestARunIsPlayedToItsReviewByEveryMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			p := playtest.New(phone, means)
			p.OpenDynasty()
			p.Tap("This week's run")
			run := p.Dynasty()
			p.ClearPyramid()
			if !run.Prepared() {
				t.Error("the next pyramid was not found ahead")
			}
			offer := run.Standing().Offer
			gift := offer[slices.IndexFunc(offer[:], func(g dynasty.Gift) bool { return g != dynasty.ThreeUndos })]
			p.Tap(playtest.GiftName(gift))
			if now := p.Dynasty().Standing(); now.Gift != gift || now.Pyramid != 2 {
				t.Fatalf("after choosing %s: %+v", gift, now)
			}
			p.Tap("Menu", "Give up the run", "Cancel")
			if run.Standing().Over {
				t.Fatal("Cancel gave the run up")
			}
			p.Tap("Give up the run", "Give it up", "Review")
			p.Until("the review", func() bool { return p.HasHeard("There was still a way from here.") })
			mustHear(t, p, "Pyramid 1 cleared!", "A dynasty is founded!", text.Number(run.Standing().Score)+" points. 1 pyramid.")
		})
	}
}

func TestAChainClimbsTheScaleAndNoDrawIsMadeForThePlayer(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	p.Stage.Settings.AutoDraw = true
	run := begin(p, 1)
	line := p.WinningMoves()
	for _, move := range line {
		p.Sounds = nil
		p.PlayCards(move)
		if n := run.Chain(); n > 1 && (!slices.Contains(p.Sounds, audio.Link(n)) || !p.HasHeard("Chain: "+text.Number(n)+".")) {
			t.Errorf("removal %d of a chain sounded %v", n, p.Sounds)
		}
	}
	if now := run.Standing(); now.Chain < 2 || run.Played() != len(line) {
		t.Errorf("%d moves were made for %d, with a chain of %d", run.Played(), len(line), now.Chain)
	}
}

func TestOnlyAGiftUndoesOrShowsTheStock(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	run := begin(p, playtest.RunOffering(dynasty.ThreeUndos, dynasty.FaceUpStock))
	p.Tap("Stock")
	p.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyZ, Command: true}}})
	p.Press(ebiten.KeyH, ebiten.KeyT)
	mustHear(t, p, "undos come only as a gift", "Dynasty has no hints", "Row 1:")
	if _, shown := run.Lost(); run.Played() != 1 || p.Find("Undo") != nil || p.Find("Hint") != nil || p.HasHeard("Stock, in order") || shown {
		t.Fatal("help was given with no gift")
	}
	p.ClearPyramid()
	p.Tap("Three undos")
	for range dynasty.GiftUndos {
		p.Tap("Stock", "Undo")
	}
	if run.Played() != 0 || p.Find("Undo") != nil {
		t.Fatalf("after three undos, %d moves stand, and the button is %v", run.Played(), p.Find("Undo"))
	}
	p.ClearPyramid()
	p.Tap("Stock face up", "Stock")
	p.Press(ebiten.KeyT)
	mustHear(t, p, "Stock, in order: "+text.Series(text.Cards(p.Cards().Now().Stock())))
}

func TestAReloadComesBackToTheSameChoiceOfGifts(t *testing.T) {
	disk := new(store.Memory)
	p := playtest.Return(disk, phone, playtest.Touch)
	run := begin(p, 2)
	p.ClearPyramid()
	flush(t, p)
	p = playtest.Return(disk, phone, playtest.Touch)
	p.OpenDynasty()
	p.Tap("Continue", playtest.GiftName(run.Standing().Offer[1]))
	if now := p.Dynasty().Standing(); now.Pyramid != 2 || now.Score != run.Standing().Score {
		t.Errorf("it goes on as %+v", now)
	}
}

func TestABackupCarriesARunToAnotherDevice(t *testing.T) {
	p, other := playtest.New(phone, playtest.Touch), playtest.New(phone, playtest.Touch)
	begin(p, 2)
	p.Tap("Stock", "Stock")
	data, err := backup.Write(p.Stage.Store)
	if err != nil {
		t.Fatal(err)
	}
	other.Stage.Receive(data)
	mustHear(t, other, "Restored")
	if begin(other, 2); other.Cards().Now() != p.Cards().Now() {
		t.Error("the run began afresh")
	}
}

func TestASecondWindowFollowsThroughTheGifts(t *testing.T) {
	disk := new(store.Memory)
	first, second := playtest.Return(disk, phone, playtest.Touch), playtest.Return(disk, phone, playtest.Touch)
	run := begin(first, 3)
	flush(t, first)
	begin(second, 3)
	first.ClearPyramid()
	flush(t, first)
	offer := run.Standing().Offer
	second.Await(playtest.GiftName(offer[1]))
	first.Tap(playtest.GiftName(offer[0]), "Stock")
	flush(t, first)
	if now := second.Dynasty().Standing(); now.Gift != offer[0] || second.Cards().Now() != first.Cards().Now() {
		t.Errorf("the second window has %+v", now)
	}
}

func TestOnlyTheWeeksFirstTryCounts(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	p.OpenDynasty()
	p.Tap("This week's run")
	first := p.Dynasty()
	p.Squander()
	p.Await("Review")
	if !p.HasHeard("No draw or redeal can bring another pair.") && !p.HasHeard("No moves left.") {
		t.Error("the run ended with no reason given")
	}
	p.OpenDynasty()
	p.Tap("This week's run", "Practise")
	p.ClearPyramid()
	p.Tap("Menu", "Give up the run", "Give it up")
	mustHear(t, p, "Your first try scored "+text.Number(first.Standing().Score), "This was practice")
	if most := local.AllRuns(p.Stage.Store).Records(); most.Cleared != 0 || p.Stage.Store.Progress()[store.DynastyPyramids] != 0 {
		t.Errorf("practice set the records %+v", most)
	}
	p.Today = p.Today.AddDate(0, 0, 4) // from Thursday to Monday
	p.OpenDynasty()
	p.Tap("This week's run")
	if now := p.Dynasty().Standing(); now.Practice || now.Number == first.Standing().Number {
		t.Errorf("the next week has %+v", now)
	}
}

func TestACopiedResultChallengesAFriend(t *testing.T) {
	p, friend := playtest.New(phone, playtest.Touch), playtest.New(phone, playtest.Touch)
	run := begin(p, 4)
	p.ClearPyramid()
	p.Tap("Menu", "Give up the run", "Give it up", "Share")
	score := text.Number(run.Standing().Score)
	mustHear(t, p, "Paste it to a friend")
	if !strings.Contains(p.Clipboard, score+" points") {
		t.Errorf("copied %q", p.Clipboard)
	}
	friend.Stage.Pasted(p.Clipboard)
	if code := friend.Menu.VisitorCode(); code == "" || !strings.HasSuffix(p.Clipboard, code) || len(local.AllRuns(friend.Stage.Store)) > 0 {
		t.Errorf("before it is accepted, the address has %q and %d runs are stored", code, len(local.AllRuns(friend.Stage.Store)))
	}
	friend.Tap("a challenge|Accept")
	friend.ClearPyramid()
	friend.Tap(playtest.GiftName(run.Standing().Offer[0]))
	friend.ClearPyramid()
	friend.Tap("Menu", "Give up the run", "Give it up")
	mustHear(t, friend, "Score to beat: "+score, "You have passed "+score, "Challenge won!")
	friend.Stage.Pasted(p.Clipboard[:len(p.Clipboard)-2])
	mustHear(t, friend, "cut short or mistyped")
}

func TestABadNumberIsExplainedAndStartsNothing(t *testing.T) {
	for typed, want := range map[string]string{"": "Type a run's number", "0": "is not a run number", "abc": "is not a run number", "1000000000": "is not a run number"} {
		p := playtest.New(phone, playtest.Touch)
		p.OpenDynasty()
		p.Type("Run number", typed)
		p.Tap("Play")
		mustHear(t, p, want)
		if len(local.AllRuns(p.Stage.Store)) > 0 {
			t.Errorf("%q began a run", typed)
		}
	}
}

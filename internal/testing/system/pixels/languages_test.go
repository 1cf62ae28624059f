package pixels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/lessons"
)

var smallScreens = []screen{{390, 844, 1}, {844, 390, 1}, {800, 600, 1}}

// Software rendering is slow, so each language is drawn on one screen, and only measured on the others.
func TestEveryLanguageLeavesInkAndFitsItsLabels(t *testing.T) {
	var s surveyor
	for i, language := range append(playtest.Languages(), text.English) {
		for j, on := range smallScreens {
			t.Run(fmt.Sprint(language, " ", on), func(t *testing.T) {
				film(t, func(studio *playtest.Studio) {
					faults := map[string]string{}
					p := on.player()
					p.Speak(language)
					p.Heard = nil
					p.Tour(func(scene string) {
						if language != text.English && i%len(smallScreens) == j {
							s.check(t, studio, p, scene)
						}
						for _, fault := range slices.Concat(s.misfits(p), s.english(p)) {
							faults[fault] = scene
						}
						studio.EndFrame()
					})
					for fault, scene := range faults {
						t.Errorf("%s: %s", scene, fault)
					}
				})
			})
		}
	}
}

func TestEveryLevelAndLessonFitsInEveryLanguage(t *testing.T) {
	var s surveyor
	for _, language := range append(playtest.Languages(), text.English) {
		for _, on := range smallScreens[:2] {
			film(t, func(studio *playtest.Studio) {
				p := on.player()
				p.Speak(language)
				look := func() {
					p.Wait(0.3)
					for _, fault := range s.misfits(p) {
						t.Errorf("%s %v: %s", language, on, fault)
					}
					studio.EndFrame()
				}
				for _, level := range journey.Levels() {
					p.Stage.Store.Raise(store.Progress{level.ID.Mark(journey.Solved): 1})
					p.OpenLevel(level)
					look()
				}
				for _, lesson := range slices.Concat(lessons.Flaming, lessons.Solitaire, []lessons.Lesson{lessons.Die}) {
					p.Stage.Home()
					p.Tap("Tutorial", lesson.Title)
					look()
				}
			})
		}
	}
}

const (
	onlineNames  = `Ana|Bruno|Chidi('s tablet)?|Dasha|Emil|Farah`
	wrappedName  = `Hatshepsut the|Magnifi\S*`
	typedAsShown = `PYR\d\.\S+|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b|https?://\S+|\S*\d[A-Z]\S*|pyramids serve --listen|Wi-Fi · |Ethernet 2`
)

// given is what the tour's players are called, and unchanging is also a code, a link, a command, a network's name or the letter on a key.
var (
	given      = regexp.MustCompile(playtest.GivenNames)
	unchanging = regexp.MustCompile(onlineNames + `|` + wrappedName + `|` + playtest.GivenNames + `|` + typedAsShown + `|\b[A-Z]\b`)
)

func (s *surveyor) misfits(p *playtest.Player) (faults []string) {
	marks := s.survey(p)
	for i, d := range marks {
		for _, other := range marks[:i] {
			if other.node == d.node && isLabel(d.Mark) && isLabel(other.Mark) && d.Text != other.Text && d.Bounds.Inset(0.5, 2).Overlaps(other.Bounds) {
				faults = append(faults, fmt.Sprintf("%q runs into %q", d.Text, other.Text))
			}
		}
		if d.Spill != "" {
			faults = append(faults, fmt.Sprintf("%q spills out of its room", d.Spill))
		}
		if d.Shown != d.Text && !given.MatchString(d.Text) {
			faults = append(faults, fmt.Sprintf("%q is shortened to %q", d.Text, d.Shown))
		}
	}
	return faults
}

// english is whatever is shown or spoken in the made-up language, and has not come through its catalogue.
func (s *surveyor) english(p *playtest.Player) (faults []string) {
	if text.Current() != text.MadeUp() {
		return nil
	}
	words := slices.Clone(p.Heard)
	p.Heard = nil
	for _, d := range s.survey(p) {
		words = append(words, d.Text)
	}
	for n := range p.Stage.Top().Core().Root.Visible {
		words = append(words, n.Name)
		for _, say := range []func() string{n.Value, n.Explain} {
			if say != nil {
				words = append(words, say())
			}
		}
	}
	var names []string
	for _, language := range append(text.Languages(), text.MadeUp()) {
		names = append(names, language.Name(), "")
	}
	withoutNames := strings.NewReplacer(names...)
	for _, said := range words {
		rest := withoutNames.Replace(said)
		copied := strings.Contains(p.Clipboard, said)
		if !copied && strings.ContainsAny(unchanging.ReplaceAllString(rest, ""), "aeiouAEIOU") {
			faults = append(faults, fmt.Sprintf("%q is in English", said))
		}
	}
	return faults
}

func TestANewLanguageReachesEveryOpenScene(t *testing.T) {
	fromTheGame := func(p *playtest.Player) { p.Tap("Menu", "Settings") }
	for name, open := range map[string]func(*playtest.Player){
		"the menu": func(p *playtest.Player) { p.Tap("Settings") },
		"a solitaire": func(p *playtest.Player) {
			p.Open(playtest.WinningDeal)
			p.PlayCards("draw")
			p.Tap("Hint")
			p.Await("Show me the win")
			fromTheGame(p)
		},
		"a tile game": func(p *playtest.Player) {
			p.Open(playtest.Omen)
			p.PlayTiles("y20@1,1 left")
			fromTheGame(p)
		},
		"a puzzle and the map": func(p *playtest.Player) {
			p.OpenLevel(journey.Bank(1, rules.Flaming)[0])
			fromTheGame(p)
		},
		"a daily and the calendar": func(p *playtest.Player) {
			p.Tap("Daily", "Play the deal")
			fromTheGame(p)
		},
		"a lesson": func(p *playtest.Player) {
			p.Tap("Tutorial", "The millstone")
			fromTheGame(p)
		},
	} {
		t.Run(name, func(t *testing.T) {
			film(t, func(*playtest.Studio) {
				var s surveyor
				p := smallScreens[2].player()
				open(p)
				p.Wait(1)
				p.Heard = nil
				p.Speak(text.MadeUp())
				for range p.Stage.Scenes() {
					p.Wait(1)
					for _, fault := range s.english(p) {
						t.Error(fault)
					}
					p.Stage.Pop()
				}
			})
		})
	}
}

func TestPlantedEnglishAndAShortenedLabelAreFound(t *testing.T) {
	film(t, func(*playtest.Studio) {
		var s surveyor
		p := withLabel("Cards in hand", 20, ui.Body)
		text.Use(text.MadeUp())
		faults := slices.Concat(s.misfits(p), s.english(p))
		for _, want := range []string{`"Cards in hand" is shortened`, `"Cards in hand" is in English`} {
			if !slices.ContainsFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, want) }) {
				t.Errorf("want %s among %q", want, faults)
			}
		}
	})
}

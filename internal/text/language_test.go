package text

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"time"
	"unicode/utf8"

	"pyramids/internal/fault"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func speak(t *testing.T, language Language) {
	Use(language)
	t.Cleanup(func() { Use(English) })
}

func expect(t *testing.T, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i] != pairs[i+1] {
			t.Errorf("got %q, want %q", pairs[i], pairs[i+1])
		}
	}
}

const sample = `msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "rank"
msgid "queen"
msgstr "dama|the=la dama|o=a"

msgctxt "rank"
msgid "king"
msgstr "rey|the=el rey|o=o"

msgid "{rank} of hearts"
msgstr "{rank} de corazones|the={rank:the} de corazones|o={rank:o}"

msgid "The {card} is still covered."
msgstr "{Card:the} sigue cubiert{card:o}."

msgid "{a} beat {b}"
msgstr "{b} perdió ante {a}"

msgid "{n} tile"
msgid_plural "{n} tiles"
msgstr[0] "{n} pieza"
msgstr[1] "{n} piezas"

msgid "{who} wins"
msgstr "{quien} gana"

msgid "{n} star"
msgid_plural "{n} stars"
msgstr[0] "una estrella"
msgstr[1] "{n} estrellas"

msgid "Empty"
msgstr ""
`

func speakFrom(t *testing.T, po string) {
	current.Store(parse("test", []byte(po)))
	t.Cleanup(func() { Use(English) })
}

func TestATranslationReordersAndBendsItsValues(t *testing.T) {
	speakFrom(t, sample)
	covered := func(written string) string {
		cards, _ := solitaire.ParseCards(written)
		return CardObjection(solitaire.Objection{Reason: solitaire.CardCovered, Card: cards[0]})
	}
	expect(t, covered("Qh"), "La dama de corazones sigue cubierta.", covered("Kh"), "El rey de corazones sigue cubierto.",
		T("{a} beat {b}", "dama|x", "{a}"), "{a} perdió ante dama|x",
		N(0, "{n} tile", "{n} tiles"), "0 pieza", N(2, "{n} tile", "{n} tiles"), "2 piezas")
}

func TestAMissingOrBrokenMessageFallsBackToEnglish(t *testing.T) {
	speakFrom(t, sample)
	expect(t, T("verb|Absent"), "Absent", T("Empty"), "Empty", T("{who} wins", "Zoë"), "Zoë wins",
		N(0, "{n} star", "{n} stars"), "0 stars") // its first plural leaves the count out, and is for 0 too
	for _, po := range []string{"", "\x00\xff", "msgid \"Empty\"\nmsgstr[", sample[:len(sample)/2], `msgid ""` + "\n" + `msgstr "Plural-Forms: plural=n%0;\n"`} {
		speakFrom(t, po)
		expect(t, T("Empty"), "Empty", N(2, "{n} star", "{n} stars"), "2 stars")
	}
}

func TestTheFirstWishThatCanBeMetIsTheLanguage(t *testing.T) {
	for want, wishes := range map[Language][]Language{
		"de": {"", "ja-JP", "de-AT", "fr"}, "pt-BR": {"pt-PT"}, "es": {"ES-419"}, English: {"uk", "en-US", "ru"},
	} {
		expect(t, string(Match(wishes...)), string(want))
	}
	expect(t, string(Match()), "en", string(Match("../x")), "en", Language("ru").Name(), "Русский")
}

func TestDatesNumbersAndWeeksFollowTheLanguage(t *testing.T) {
	first := time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)
	for language, want := range map[Language]string{
		English: "1 March; March 2030; 1,234,567; Monday",
		"de":    "1. März; März 2030; 1.234.567; Monday",
		"es":    "1 de marzo; Marzo de 2030; 1\u00a0234\u00a0567; Monday",
		"fr":    "1er mars; Mars 2030; 1\u00a0234\u00a0567; Monday",
		"pt-BR": "1º de março; Março de 2030; 1.234.567; Sunday",
		"ru":    "1 марта; Март 2030; 1\u00a0234\u00a0567; Monday",
	} {
		speak(t, language)
		expect(t, fmt.Sprint(DayOfMonth(first), "; ", Month(first), "; ", Deal(1234567), "; ", FirstWeekday()), want)
		if deal, err := rules.ParseDeal(Deal(1234567)); deal != 1234567 {
			t.Errorf("%s: a deal's number cannot be typed as it is shown: %v", language, err)
		}
	}
}

func TestRussianHasThreePlurals(t *testing.T) {
	speak(t, "ru")
	moves := func(n int) string { return N(n, "{n} move", "{n} moves") }
	expect(t, moves(1), "1 ход", moves(3), "3 хода", moves(11), "11 ходов", moves(21), "21 ход")
}

func TestACauseIsTranslatedThroughEveryLayer(t *testing.T) {
	_, err := rules.ParseDeal("{2}")
	err = fault.New("line %d: %w", 3, err)
	english := `line 3: "{2}" is not a deal number: deals run from 1 to 2,147,483,647`
	expect(t, Cause(err), english)
	speak(t, MadeUp())
	inner := T("cause|{1} is not a deal number: deals run from 1 to {2}", `"{2}"`, "2,147,483,647")
	expect(t, Cause(err), T("cause|line {1}: {2}", "3", inner), err.Error(), english,
		Cause(&fs.PathError{Err: fs.ErrPermission}), T("cause|permission was denied"), Cause(errors.New("odd")), "odd")
	if Cause(err) == english {
		t.Error("it is still in English")
	}
}

func TestOnlyTheNamesThatTheGameGaveAreTranslated(t *testing.T) {
	speak(t, "ru")
	expect(t, SeatName(rules.Human, 2), "Player 2", Player("Player 2", rules.Human), "Игрок 2", Player("Player 2", rules.Adept), "Игрок 2",
		Player("Imhotep 3", rules.Master), "Имхотеп 3", Player("Imhotep", rules.Master), "Имхотеп", Player("Master", rules.Master), "Мастер",
		Player("Imhotep", rules.Human), "Imhotep", Player("Player 02", rules.Human), "Player 02", Player("", rules.Human), "")
}

func TestTheMadeUpLanguageIsTwoFifthsLonger(t *testing.T) {
	entries, _ := Entries(template)
	english, madeUp := 0, 0
	for message, entry := range entries {
		if len(Placeholders(message)) == 0 {
			english += utf8.RuneCountInString(entry.ID)
			madeUp += utf8.RuneCountInString(MadeUp().T(message))
		}
	}
	if longer := float64(madeUp) / float64(english); longer < 1.38 || longer > 1.42 {
		t.Errorf("it is %.2f times as long", longer)
	}
}

func BenchmarkLoadALanguage(b *testing.B) {
	for b.Loop() {
		parse("ru", Language("ru").po())
	}
}

package system

import (
	"testing"

	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
)

func (s site) anotherLanguage(t *testing.T) {
	defer text.Use(text.English)
	b := newTab(t, laptop, playtest.Mouse)
	b.inject(`Object.defineProperty(navigator, "languages", {value: ["ja", "de-AT", "en"]})`)
	check(t, b.saves.Write("settings.json", []byte(`{"format":1,"language":"de"}`))) // the twin has no browser to follow
	b.visit(s.url)
	b.hears(text.T("Welcome"), 1)
	if language := evaluate[string](b, "document.documentElement.lang"); language != "de" {
		t.Errorf("the page is in %q", language)
	}

	b.Tap("Not now", "Settings", "Language", "Русский")
	b.holds("the page to be in Russian", `document.documentElement.lang == "ru"`)
	b.Tap("Close", "Play solitaire")
	b.catchUp()

	b.inject(`HTMLCanvasElement.prototype.getContext = () => null`)
	check(t, chromedp.Do(b.ctx, chromedp.Navigate("about:blank"), chromedp.Navigate(s.url)))
	want := text.Language("ru").T("Pyramids needs WebGL 2, which this browser lacks or has turned off.")
	eventually(t, "the loading page to speak the chosen language", func() bool {
		return evaluate[string](b, `document.getElementById("message").textContent`) == want
	})
}

package pages

import (
	"pyramids/audio"
	"pyramids/internal/settings"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// settingsPage shows one section at a time.
type settingsPage struct {
	stage *scenes.Stage
	skies looks[settings.Sky]
	backs looks[settings.Back]
	shown int
}

// Settings is the page of language, sound, looks, motion and aids.
func Settings(stage *scenes.Stage) *scenes.Page {
	p := &settingsPage{stage: stage, skies: skyLooks(stage), backs: backLooks(stage)}
	page := scenes.NewPage(stage, text.T("Settings"), p.build)
	page.Anchored = true
	return page
}

func (p *settingsPage) build(f *ui.Form) {
	sections := []struct {
		name string
		add  func(*ui.Form)
	}{
		{text.T("settings|General"), p.general}, {text.T("Sound"), p.sound}, {text.T("Picture"), p.picture},
		{text.T("Comfort"), p.comfort}, {text.T("Aids"), p.aids},
	}
	var tabs []ui.Option[int]
	for i, section := range sections {
		tabs = append(tabs, ui.Option[int]{Label: section.name, Value: i})
	}
	ui.Tabs(f, text.T("Show"), &p.shown, tabs...)
	f.Height += ui.Gap
	f.Words = append(f.Words, ui.Sentence(sections[p.shown].name))
	sections[p.shown].add(f)
}

func (p *settingsPage) general(f *ui.Form) {
	f.Buttons(languageButton(p.stage))
	f.Buttons(ui.Button{Label: text.T("Controls"), Detail: text.T("Every key and pad button"), Glyph: sprites.Keyboard, Do: Opens(p.stage, Controls)})
	addOwner(p.stage, f)
	backupRows(p.stage, f)
}

func (p *settingsPage) sound(f *ui.Form) {
	stage, s := p.stage, p.stage.Settings
	f.Slider(text.T("Effects"), &s.Effects, func() { stage.Play(audio.WoodKnock) })
	f.Slider(text.T("Music"), &s.Music, stage.Redraw)
	f.Toggle(text.T("Mute"), text.T("Silence both, and keep the volumes."), &s.Muted)
}

func (p *settingsPage) picture(f *ui.Form) {
	stage, s := p.stage, p.stage.Settings
	p.skies.addTo(f)
	p.backs.addTo(f)
	type speed = ui.Option[float64]
	ui.Choice(f, text.T("Animation"), &s.Speed, speed{Label: text.T("Slow"), Value: 0.6}, speed{Label: text.T("Normal"), Value: 1},
		speed{Label: text.T("Fast"), Value: 1.7}, speed{Label: text.T("Fastest"), Value: 3})
	f.Toggle(text.T("Reduced motion"), text.T("No shaking, flashes or fireworks."), &s.ReducedMotion)
	f.Toggle(text.T("Four-colour deck"), text.T("Green clubs and blue diamonds."), &s.FourColour)
	if stage.Host.CanFullscreen() {
		f.Buttons(ui.Button{Label: text.T("Full screen"), Glyph: sprites.Fullscreen, Do: stage.Host.ToggleFullscreen})
	}
}

func (p *settingsPage) comfort(f *ui.Form) {
	s := p.stage.Settings
	f.Toggle(text.T("Larger text"), text.T("Words and buttons are a fifth larger."), &s.LargeText)
	f.Toggle(text.T("Left-handed"), text.T("Put the stock and the side buttons on the left."), &s.LeftHanded)
	f.Toggle(text.T("Hide the clock"), text.T("The time is still kept, for the result."), &s.HideClock)
	f.Toggle(text.T("Hide the score"), text.T("In solitaire, show no points."), &s.HideScore)
	f.Toggle(text.T("One-tap pairs"), text.T("In solitaire, tapping a card with only one partner takes both."), &s.OneTap)
	f.Toggle(text.T("Draw by itself"), text.T("In solitaire, using the drawn card draws the next."), &s.AutoDraw)
}

func (p *settingsPage) aids(f *ui.Form) {
	s := p.stage.Settings
	f.Toggle(text.T("Preview mayhem"), text.T("Mark safe tiles, and show what a move will cost, for any seat that has not chosen its own aids."), &s.Preview)
	f.Toggle(text.T("Light up partners"), text.T("In solitaire, show the cards that pair with the chosen one."), &s.Partners)
	f.Toggle(text.T("Show if winnable"), text.T("In each solitaire, offer to show whether it can still be won. Accepting counts as help."), &s.Outlook)
}

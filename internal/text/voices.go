package text

import "pyramids/rules"

// Voice is what a rival says as a game opens, on winning it and on losing it.
type Voice struct{ Greeting, Gloat, Concession string }

var voices = map[rules.Level]Voice{
	rules.Novice:    {Later("Ooh, a game! I have been practising!"), Later("I won? I won! Wait till Bek hears!"), Later("So that is how it goes! Again?")},
	rules.Adept:     {Later("One tile at a time. No hurry."), Later("Slow and steady, you see."), Later("Hm. I did not see that coming.")},
	rules.Builder:   {Later("Straw is for donkeys. Bring me stone!"), Later("Ha! Solid as granite!"), Later("Bah. You build well, I grant you.")},
	rules.Architect: {Later("Let us make something beautiful."), Later("Just as I drew it."), Later("Elegant. I shall redraw my plans.")},
	rules.Vizier:    {Later("Every tile will be counted."), Later("The accounts are settled, in my favour."), Later("I have counted twice. You win.")},
	rules.Master:    {Later("I built the first pyramid. Show me yours."), Later("It was decided ten tiles ago."), Later("At last, someone I can learn from.")},
}

// RivalVoice is the lines of the character who plays at a computer's level.
func RivalVoice(level rules.Level) Voice {
	v := voices[level]
	return Voice{T(v.Greeting), T(v.Gloat), T(v.Concession)}
}

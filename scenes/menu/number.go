package menu

import (
	"strings"

	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// dealField is where a deal number is typed, if the player wants a certain one.
type dealField struct {
	graph.Editor
	problem string
}

func newDealField() *dealField {
	d := &dealField{Editor: graph.Editor{Limit: 24}}
	d.Changed = func(string) { d.problem = "" }
	return d
}

func (d *dealField) add(f *ui.Form) {
	f.Field(text.T("Deal number"), text.T("Optional"), &d.Editor)
	f.Problem(d.problem)
}

func (d *dealField) numbered() bool { return strings.TrimSpace(d.Text()) != "" }

// read gives the deal, or zero for an empty field. For a bad one it shows why on the page.
func (d *dealField) read(page *scenes.Page) (rules.Deal, bool) {
	if !d.numbered() {
		return 0, true
	}
	deal, err := rules.ParseDeal(d.Text())
	if err != nil {
		d.problem = ui.Sentence(text.Cause(err))
		page.RefuseField(&d.Editor, d.problem)
	}
	return deal, err == nil
}

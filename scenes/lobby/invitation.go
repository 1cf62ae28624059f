package lobby

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

var (
	onPapyrus     = ui.Small.In(sprites.Ink).At(graph.Centre)
	boldOnPapyrus = ui.Strong.In(sprites.Ink).At(graph.Centre)
	codeStyle     = ui.Strong.In(sprites.Lapis).At(graph.Centre)
)

// addSheet adds a sheet of papyrus, as tall as what is written on it.
func addSheet(f *ui.Form, write func(sheet *ui.Form)) {
	sheet := ui.NewForm(f.Width - 2*ui.Pad)
	write(sheet)
	area := f.Row(sheet.Height - ui.Gap + 2*ui.Pad)
	sheet.Pos = area.Inset(ui.Pad, ui.Pad).At(0, 0)
	f.Add(ui.Plate(area, sprites.Scroll))
	f.Add(sheet.Node)
	f.Words = append(f.Words, sheet.Words...)
}

// shape is how an invitation is set.
type shape struct {
	// qr is the width of a QR code that stands over the rest. With none, a small one stands beside the table's code.
	qr float64
	// brief leaves out the words that can be done without.
	brief bool
}

var compact = shape{}

// fitInvitation is the fullest that a column can hold, with the largest QR code.
func (v *visit) fitInvitation(table *client.Table, size geom.Vec) *ui.Form {
	const leastQR = 170
	set := func(s shape) *ui.Form {
		f := ui.NewForm(size.X)
		v.addInvitation(f, table, s)
		return f
	}
	if spare := size.Y - set(shape{qr: leastQR}).Height; spare >= 0 {
		return set(shape{qr: leastQR + spare})
	}
	if f := set(compact); f.Height <= size.Y {
		return f
	}
	return set(shape{brief: true})
}

// addInvitation shows a link, and its QR code, only if it would open the game on a friend's device.
func (v *visit) addInvitation(f *ui.Form, table *client.Table, s shape) {
	way, hasPage := table.Invitation(), v.session.HasPage()
	code, link := way.Table.Shown(), way.Link()
	copies := func(label, words string) ui.Button {
		return ui.Button{ID: copyID, Label: label, Primary: lacking(table.News()) > 0, Do: func() { v.stage.Copy(words) }}
	}
	addSheet(f, func(sheet *ui.Form) {
		sheet.Words = append(sheet.Words, text.Stated(text.T("Table's code"), code))
		explain := func(words string, style graph.Style) {
			if !s.brief {
				sheet.Styled(words, style)
			}
		}
		zoom := geom.Clamp(sheet.Width/310, 1, 1.4)
		art, drawn := qrArt(link)
		hosted := v.night()
		switch {
		case hosted != nil && len(hosted.entrances) == 0:
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(wordNoNetwork(), onPapyrus)
		case contacts.Loopback(way.Server):
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(text.T("Only this computer can reach this server. To let friends in, start it like this, and use this computer's network address:"), onPapyrus)
			sheet.Styled(serveCommand(way.Server), codeStyle.Sized(15))
			explain(wordHostHere(), onPapyrus)
			sheet.Buttons(copies(text.T("Copy a link for this computer"), link))
		case !hasPage || !drawn:
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(text.T("This server has no web game, so friends need Pyramids. They choose Play with friends, and type this code and this address:"), onPapyrus)
			sheet.Styled(way.Server.Shown(), codeStyle.Sized(15))
			sheet.Buttons(copies(text.T("Copy the invitation"), text.T("To join my table, paste this into Pyramids: {link}", link)))
		case hosted != nil:
			buttons := []ui.Button{copies(text.T("Copy the link"), link)}
			if s.qr > 0 && len(hosted.entrances) > 1 {
				buttons, hosted = append(buttons, v.friends.addressButton()), nil
			}
			addLink(sheet, art, code, s, zoom, buttons[0])
			explain(text.T("Join this computer's Wi-Fi, and scan the code. Or go to:"), onPapyrus)
			sheet.Styled(way.Server.Shown(), ui.Snug(codeStyle.Sized(17*zoom), way.Server.Shown(), sheet.Width))
			if s.qr > 0 {
				sheet.Buttons(buttons...)
			}
		default:
			copying := copies(text.T("Copy the link"), link)
			addLink(sheet, art, code, s, zoom, copying)
			said := sheet.Words
			explain(link, onPapyrus.Sized(13*zoom))
			if sheet.Words = said; s.qr > 0 { // a link is no use read aloud
				sheet.Buttons(copying)
			}
		}
		if hosted != nil && len(hosted.entrances) > 1 {
			sheet.Buttons(v.friends.addressButton())
		}
	})
}

// addLink has a place for the button only beside a small QR code.
func addLink(sheet *ui.Form, art graph.Art, code string, s shape, zoom float64, copies ui.Button) {
	paint := func(c *graph.Canvas, box geom.Rect) { c.Art(art, box.Centre(), math.Floor(box.H), sprites.White) }
	if s.qr > 0 {
		sheet.Paint(min(sheet.Width, s.qr), paint)
		addCode(sheet, sheet.Row(16+42*zoom), code, largeCode*zoom)
		return
	}
	row := sheet.Row(geom.Clamp(sheet.Width*0.36, 108, 170))
	sheet.Add(ui.Painted(row.CutLeft(row.H, ui.Gap), paint))
	row = row.Inset(0, (row.H-108)/2)
	sheet.Add(copies.Node(row.CutBottom(ui.Touch+6, 4)))
	addCode(sheet, row, code, smallCode)
}

const largeCode, smallCode = 34, 22

func addCode(sheet *ui.Form, r geom.Rect, code string, size float64) {
	sheet.Add(ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		c.Text(text.T("Table's code"), box.CutTop(16, 0), ui.Tiny.In(sprites.Ink.Fade(0.75)).At(graph.Centre))
		c.Text(code, box, codeStyle.Sized(size))
	}))
}

package lobby

import (
	"math"

	"pyramids/internal/geom"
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

// addInvitation shows a link, and its QR code, only if it would open the game on a friend's device.
func (v *visit) addInvitation(f *ui.Form, tall bool) {
	way, hasPage := v.table.Invitation(), v.session.HasPage()
	code, link := way.Table.Shown(), way.Link()
	copies := func(label, words string) ui.Button {
		return ui.Button{ID: copyID, Label: label, Primary: freeSeats(v.news()) > 0, Do: func() { v.stage.Copy(words) }}
	}
	addSheet(f, func(sheet *ui.Form) {
		sheet.Words = append(sheet.Words, text.T("{label}: {value}.", text.T("Table's code"), code))
		if tall {
			sheet.Styled(text.T("Invite friends"), ui.Snug(ui.Heading.In(sprites.Ink).At(graph.Centre), text.T("Invite friends"), sheet.Width))
		}
		art, drawn := qrArt(link)
		hosted := v.night()
		switch {
		case hosted != nil && len(hosted.entrances) == 0:
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(wordNoNetwork(), onPapyrus)
		case contacts.Loopback(way.Server):
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(text.T("Only this computer can reach this server. To let friends in, start it like this, and use this computer's network address:"), onPapyrus)
			sheet.Styled(serveCommand, codeStyle.Sized(15))
			sheet.Styled(wordHostHere(), onPapyrus)
			sheet.Buttons(copies(text.T("Copy a link for this computer"), link))
		case !hasPage || !drawn:
			addCode(sheet, sheet.Row(58), code, largeCode)
			sheet.Styled(text.T("This server has no web game, so friends need Pyramids. They choose Play with friends, and type this code and this address:"), onPapyrus)
			sheet.Styled(way.Server.Shown(), codeStyle.Sized(15))
			sheet.Buttons(copies(text.T("Copy the invitation"), text.T("To join my table, paste this into Pyramids: {link}", link)))
		case hosted != nil:
			addLink(sheet, art, code, tall, copies(text.T("Copy the link"), link))
			sheet.Styled(text.T("Join this computer's Wi-Fi, and scan the code. Or go to:"), onPapyrus)
			sheet.Styled(way.Server.Shown(), codeStyle.Sized(17))
		default:
			addLink(sheet, art, code, tall, copies(text.T("Copy the link"), link))
			sheet.Styled(link, onPapyrus.Sized(13))
			sheet.Words = sheet.Words[:len(sheet.Words)-1] // a link is no use read aloud
		}
		if hosted != nil && len(hosted.entrances) > 1 {
			sheet.Buttons(v.friends.addressButton())
		}
	})
}

func addLink(sheet *ui.Form, art graph.Art, code string, tall bool, copies ui.Button) {
	paint := func(c *graph.Canvas, box geom.Rect) { c.Art(art, box.Centre(), math.Floor(box.H), sprites.White) }
	if tall {
		sheet.Paint(min(sheet.Width, 216), paint)
		addCode(sheet, sheet.Row(58), code, largeCode)
		sheet.Buttons(copies)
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

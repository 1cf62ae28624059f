package solitaire

// Layout is where a variant's cards are dealt. A place is an index in the deck, and a set of places is their bits.
// Layouts are shared, so the caller must not change one.
type Layout struct {
	Design
	// Places is those on the table. The rest of the deck is the stock.
	Places []Place
	// Rows is every row of every pyramid.
	Rows []Row
	// Pyramid, Reserve and Talon share out the deck. The talon is the stock and all that is drawn from it.
	Pyramid, Reserve, Talon uint64
}

// Place is where one card lies.
type Place struct {
	// Group counts the pyramids, or the reserve piles, from 0.
	Group     int
	InReserve bool
	// Row counts from the top of the table, and Column from the left of a row that is Width cards wide.
	Row, Column, Width int
	// CoveredBy is the places that directly overlap this one.
	CoveredBy uint64
}

// Row is a row of a pyramid, and the points for emptying it.
type Row struct {
	Places uint64 `json:"places"`
	Points int    `json:"points"`
}

const reserveDepth = 3

// rowPoints is by how far a row is from the one that starts playable.
var rowPoints = [Rows]int{25, 50, 75, 100, 150, 250, 500}

var layouts = func() (all []Layout) {
	for _, d := range designs {
		all = append(all, newLayout(d))
	}
	return all
}()

// Layout is the variant's table. One that does not exist has Classic's.
func (v Variant) Layout() *Layout { return &layouts[max(0, v.index())] }

func newLayout(d Design) Layout {
	l := Layout{Design: d}
	l.addReserve()
	for group, rows := range d.Pyramids {
		l.addPyramid(group, rows)
	}
	l.Talon = allPlaces &^ l.Pyramid &^ l.Reserve
	return l
}

func (l *Layout) addReserve() {
	for place := range l.ReservePiles * reserveDepth {
		p := Place{Group: place % l.ReservePiles, InReserve: true, Row: place / l.ReservePiles, Width: 1}
		if p.Row < reserveDepth-1 {
			p.CoveredBy = 1 << (place + l.ReservePiles)
		}
		l.Places = append(l.Places, p)
		l.Reserve |= 1 << place
	}
}

func (l *Layout) addPyramid(group, rows int) {
	for row := range rows {
		width, nextWidth, shift := row+1, row+2, 0
		if l.UpsideDown {
			width, nextWidth, shift = rows-row, rows-row-1, 1
		}
		first := len(l.Places)
		for column := range width {
			p := Place{Group: group, Row: row, Column: column, Width: width}
			if row < rows-1 {
				touching := uint64(0b11) << column >> shift & (1<<nextWidth - 1)
				p.CoveredBy = touching << (first + width)
			}
			l.Places = append(l.Places, p)
		}
		places := uint64(1<<width-1) << first
		l.Rows = append(l.Rows, Row{places, rowPoints[rows-1-row]})
		l.Pyramid |= places
	}
}

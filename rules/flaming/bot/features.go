package bot

import "pyramids/rules/flaming"

// A position is described to the network by which of its features hold. The trained weights are
// stored in this order, so any change here needs new ones.

// The features of one seat.
const (
	seatCount       = 0                                   // how many tiles it has
	seatLead        = seatCount + countSteps              // how many more than the judging seat
	seatHand        = seatLead + 2*mostLead + 1           // each known tile in hand: its class, safe or not, and matches showing
	seatPile        = seatHand + classes*2*matchSteps     // each known tile in the pile: its class
	seatUnknown     = seatPile + classes                  // how many tiles in hand are unknown
	seatStuck       = seatUnknown + flaming.HandSize + 1  // its chance of having no safe move, and how near it is to winning
	seatColours     = seatStuck + stuckSteps*nearingSteps // how many colours it is known to hold
	featuresPerSeat = seatColours + 5
)

// Where a seat sits, from the judging seat. With two players, the other is next.
const (
	roleSelf = iota
	roleNext
	roleBetween
	rolePrevious
	roles
)

// The features of the table.
const (
	tablePlayers = roles * featuresPerSeat
	tableSpots   = tablePlayers + flaming.MaxPlayers + 1 // how many are open
	tableSpot    = tableSpots + spotSteps                // each one's row, and the class of its heavier support
	tableHoles   = tableSpot + rowSteps*(classes+1)      // tiles missing from a complete pyramid
	tableFiller  = tableHoles + holeSteps                // who would start the next ground tile, if all went well
	tableWidth   = tableFiller + flaming.MaxPlayers      // of the ground row
	tableShowing = tableWidth + widthSteps               // each tile that can be built on: its class
	tableUnseen  = tableShowing + classes                // how many fire tiles, and how many heavy ones
	featureCount = tableUnseen + 5 + 14
)

const (
	classes      = 13 // a tile's class is the rank of its weight
	countSteps   = 28
	mostLead     = 8
	matchSteps   = 3
	stuckSteps   = 7
	nearingSteps = 4
	spotSteps    = 6
	rowSteps     = 4
	holeSteps    = 20
	widthSteps   = 11
)

var classOf = func() (class [tileSlots]int) {
	for t := range everyTile.all {
		for lighter := range everyTile.all {
			if lighter.Weight() < t.Weight() && lighter == sameWeight[lighter].lowest() {
				class[t]++
			}
		}
	}
	return class
}()

// features lists those that hold. One may hold several times.
type features struct {
	list  [128]uint16 // a tile gives at most one, a seat five and the table under twenty
	count int
}

func (f *features) add(feature int) {
	f.list[f.count] = uint16(feature)
	f.count++
}

// describe sees a position after self's turn as that seat does, knowing only some of the tiles.
func (f *features) describe(g *table, spots []spot, self int, known tileSet) {
	f.count = 0
	showing := f.describeBoard(g, spots)
	unseen, safe := everyTile&^known, safeSomewhere(spots)
	f.add(tableUnseen + (unseen & fireTiles).size())
	f.add(tableUnseen + 5 + (unseen & heavyTiles).size())
	for i, seat := 0, self; i < g.players; i, seat = i+1, g.after(seat) {
		role := min(i, roleBetween)
		if i > roleNext && i == g.players-1 {
			role = rolePrevious
		}
		h, base := &g.seats[seat], role*featuresPerSeat
		count, hand := h.owned.size(), h.hand&known
		if unseen&^h.hand == 0 { // there is nowhere else for them to be
			hand = h.hand
		}
		f.add(base + seatCount + min(count, countSteps-1))
		f.add(base + seatLead + mostLead + max(-mostLead, min(count-g.seats[self].owned.size(), mostLead)))
		f.add(base + seatUnknown + (h.hand &^ hand).size())
		stuck := (stuckChance(h.hand, safe, unseen)*(stuckSteps-2) + certain - 1) / certain
		if h.hand&safe == 0 && hand == h.hand {
			stuck = stuckSteps - 1
		}
		f.add(base + seatStuck + stuck*nearingSteps + min(count, nearingSteps) - 1)
		var colours flaming.Colour
		for t := range hand.all {
			matches := min((showing & sameColour[t]).size(), matchSteps-1)
			f.add(base + seatHand + (classOf[t]*2+int(safe>>t&1))*matchSteps + matches)
			colours |= t.Colour()
		}
		f.add(base + seatColours + tileSet(colours).size())
		for t := range (h.owned &^ h.hand & known).all {
			f.add(base + seatPile + classOf[t])
		}
	}
}

// describeBoard also returns the tiles that can still be built on.
func (f *features) describeBoard(g *table, spots []spot) (showing tileSet) {
	f.add(tablePlayers + g.players)
	f.add(tableSpots + min(len(spots), spotSteps) - 1)
	for i := range min(len(spots), spotSteps) {
		at, support := &spots[i], classes
		if !at.place.onGround() {
			support = max(classOf[at.around[downLeft]], classOf[at.around[downRight]])
		}
		f.add(tableSpot + min(at.place.row(), rowSteps-1)*(classes+1) + support)
		showing |= only(at.around[downLeft]) | only(at.around[downRight])
	}
	for t := range g.tiles.all {
		if g.around[t][upLeft]|g.around[t][upRight] == flaming.NoTile {
			showing |= only(t)
		}
	}
	for t := range showing.all {
		f.add(tableShowing + classOf[t])
	}
	width := g.ground.size()
	if !outermost(spots) {
		for i := range spots {
			if spots[i].place.onGround() {
				width++
			}
		}
	}
	holes := max(0, width*(width+1)/2-g.tiles.size())
	f.add(tableHoles + min(holes, holeSteps-1))
	f.add(tableFiller + holes%g.players)
	f.add(tableWidth + min(width, widthSteps-1))
	return showing
}

// stuckChance is how likely a hand is to hold no safe tile. Of its unseen tiles, only their number is used.
func stuckChance(hand, safe, unseen tileSet) int {
	if hand&^unseen&safe != 0 {
		return 0
	}
	ways, all := int64(certain), int64(1)
	unsafe, pool := (unseen &^ safe).size(), unseen.size()
	for i := range (hand & unseen).size() {
		ways, all = ways*int64(max(unsafe-i, 0)), all*int64(pool-i)
	}
	return int(ways / all)
}

package bot

const (
	fewestMemoSlots = 1 << 6
	mostMemoSlots   = 1 << 15
	memoGrowth      = 8
	memoPriceMask   = 1<<8 - 1
)

// priceMemo remembers a lower bound on what is still to pay from a board, since many orders of falls meet again.
// A slot is a fingerprint with the price in its low byte. A newer board evicts an older, which costs only time.
type priceMemo struct {
	slots []uint64
	notes int
}

func (m *priceMemo) slot(fingerprint uint64) *uint64 {
	return &m.slots[fingerprint>>8&uint64(len(m.slots)-1)]
}

func (m *priceMemo) stillToPay(fingerprint uint64) price {
	if len(m.slots) == 0 {
		return 0
	}
	entry := *m.slot(fingerprint)
	if entry&^memoPriceMask != fingerprint&^memoPriceMask {
		return 0
	}
	return price(entry & memoPriceMask)
}

func (m *priceMemo) note(fingerprint uint64, stillToPay price) {
	if 2*m.notes >= len(m.slots) && len(m.slots) < mostMemoSlots {
		m.grow()
	}
	m.notes++
	*m.slot(fingerprint) = fingerprint&^memoPriceMask | uint64(stillToPay)
}

// grow starts small, because nearly every move needs only a few slots.
func (m *priceMemo) grow() {
	old := m.slots
	m.slots = make([]uint64, max(fewestMemoSlots, memoGrowth*len(old)))
	for _, entry := range old {
		if entry != 0 {
			*m.slot(entry) = entry
		}
	}
}

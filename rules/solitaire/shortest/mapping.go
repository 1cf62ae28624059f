package shortest

// mapping gives the union of what each place of a set stands for, eight places at a time.
type mapping [7][256]uint64

func (m *mapping) lay(single *[64]uint64) {
	for i := range m {
		for set := 1; set < 256; set++ {
			m[i][set] = m[i][set&(set-1)] | single[8*i+places(set).first()]
		}
	}
}

func (m *mapping) of(p places) uint64 {
	return m[0][uint8(p)] | m[1][uint8(p>>8)] | m[2][uint8(p>>16)] | m[3][uint8(p>>24)] |
		m[4][uint8(p>>32)] | m[5][uint8(p>>40)] | m[6][uint8(p>>48)]
}

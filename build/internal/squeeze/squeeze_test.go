package squeeze

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

// undo does what web/unsqueeze.js does. Every browser test runs that one, on the game.
func undo(t *testing.T, data []byte) (out []byte) {
	var in [columns]*bytes.Buffer
	rest := bytes.NewBuffer(data[4*columns:])
	for i := range in {
		in[i] = bytes.NewBuffer(rest.Next(int(binary.LittleEndian.Uint32(data[4*i:]))))
	}
	number := func(column int) int {
		n, err := binary.ReadUvarint(in[column])
		if err != nil {
			t.Fatal(err)
		}
		return int(n)
	}
	for distance := 1; in[runs].Len() > 0; {
		run := number(runs)
		out = append(out, in[literals].Next(run/4)...)
		if width := run % 4; width > 0 {
			distance = int(in[topBytes+width-1].Next(1)[0])
			for _, low := range in[lowBytes].Next(width - 1) {
				distance = distance<<8 | int(low)
			}
		}
		for range number(lengths) {
			out = append(out, out[len(out)-distance])
		}
	}
	return out
}

func noise(random *rand.Rand, size, values int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(random.IntN(values))
	}
	return data
}

func TestAnyDataComesBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{0, 1, 19, 20, 21, 300, 100_000} {
		for _, values := range []int{1, 3, 256} {
			data := noise(random, size, values)
			if !bytes.Equal(undo(t, Bytes(data)), data) {
				t.Errorf("%d bytes of %d values have changed", size, values)
			}
		}
	}
}

func TestARepeatBeyondGzipsReachIsTakenOut(t *testing.T) {
	half := noise(rand.New(rand.NewPCG(3, 4)), 100_000, 256)
	data := slices.Concat(half, half)
	squeezed := Bytes(data)
	if len(squeezed) > len(half)+100 || !bytes.Equal(undo(t, squeezed), data) {
		t.Errorf("%d bytes are left of twice %d, or they have changed", len(squeezed), len(half))
	}
}

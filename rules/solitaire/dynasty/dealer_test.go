package dynasty

import (
	"fmt"
	"hash/crc32"
	"testing"
	"time"
)

func written(n Number, pyramids int) (text string) {
	for pyramid := 1; pyramid <= pyramids; pyramid++ {
		text += fmt.Sprintf("%d %v ", int(n.Deal(pyramid)), n.Offer(pyramid))
	}
	return text
}

// If this fails, runs that people have played and shared have changed. Mend the code, never these values.
func TestANumberMeansTheSameForEver(t *testing.T) {
	if got := Weekly(2027, 1); got != 160_691_650 {
		t.Errorf("the first week of 2027 is run %d", int(got))
	}
	if got := written(1, 3); got != "1227284908 [cover redeal] 1654154089 [face-up undos] 2033460080 [undos redeal] " {
		t.Errorf("run 1 is %q", got)
	}
	all := written(MaxNumber, 40)
	for n := Number(1); n <= 12; n++ {
		all += written(n, 12)
	}
	if got := crc32.ChecksumIEEE([]byte(all)); got != 0xad7be260 {
		t.Errorf("the checksum is %#x", got)
	}
}

// BenchmarkNextPyramid finds the first twelve pyramids of a run at a time.
func BenchmarkNextPyramid(b *testing.B) {
	var worst time.Duration
	n, pyramids, steps, mostSteps := Number(1_000_000), 0, 0, 0
	for b.Loop() {
		n++
		for pyramid := 1; pyramid <= 12; pyramid++ {
			began, before, dealer := time.Now(), steps, NewDealer(n, pyramid)
			for found := false; !found; steps++ {
				_, found = dealer.Step()
			}
			worst, mostSteps = max(worst, time.Since(began)), max(mostSteps, steps-before)
			pyramids++
		}
	}
	milliseconds := b.Elapsed().Seconds() * 1000
	b.ReportMetric(milliseconds/float64(pyramids), "ms/pyramid")
	b.ReportMetric(worst.Seconds()*1000, "ms/worst")
	b.ReportMetric(milliseconds/float64(steps), "ms/step")
	b.ReportMetric(float64(mostSteps), "steps/worst")
}

package plaintext

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestMarkedTextIsReadHoweverItArrives(t *testing.T) {
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range []string{"", "1", "1\n", "é", "♠ Зоя 🂡\r\n"} {
			data := encoded(t, as, text)
			if got, err := Decode([]byte(data)); err != nil || string(got) != text {
				t.Errorf("%v: got %q, %v, want %q", as, got, err, text)
			}
			if err := iotest.TestReader(NewReader(iotest.OneByteReader(strings.NewReader(data))), []byte(text)); err != nil {
				t.Errorf("%v, a byte at a time: %v", as, err)
			}
		}
	}
}

func TestUTF16NeedsItsMark(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		data := encoded(t, unicode.UTF16(order, unicode.IgnoreBOM), "12\n")
		if got, err := Decode([]byte(data)); !errors.Is(err, ErrNotText) {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

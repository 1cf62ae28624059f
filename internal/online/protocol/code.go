package protocol

import (
	"crypto/rand"
	"strings"
	"unicode"

	"pyramids/internal/fault"
)

// Code names a table: eight characters of Crockford's base 32.
type Code string

const (
	codeLength   = 8
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

// NewCode is a code that nobody can guess.
func NewCode() Code {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // it never fails
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return Code(code)
}

var errCode = fault.New("a table's code is eight letters and digits, such as K3QX-7A2B")

// ParseCode reads a code in any case, with any spacing, and with the letters that look like 0 and 1.
func ParseCode(typed string) (Code, error) {
	code := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		default:
			return r
		}
	}, typed)
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", errCode
	}
	return Code(code), nil
}

func (c *Code) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCode(string(text))
	return err
}

// Shown is the code as people read it out.
func (c Code) Shown() string { return string(c[:len(c)/2] + "-" + c[len(c)/2:]) }

package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/riposte-sim/riposte/sim/internal/typed"
)

var (
	errWorkbook = errors.New("this is a workbook, not text: save the sheet as CSV")
	errNotText  = errors.New("this is not text in UTF-8, UTF-16 or Windows-1252: save the sheet as CSV")
)

// lineEnds also drops stray byte order marks, and the mark that ends a DOS file.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// fence is the line above or below a block of code in Markdown.
var fence = typed.Pattern("(?m)^[ \t]*(```+|~~~+)[ \t]*\\w*[ \t]*$")

// ReadText returns a file as UTF-8, with "\n" between lines. A Markdown code fence
// becomes an empty line, so that rows keep their numbers.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	switch {
	case err != nil:
		return "", err
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")): // .xlsx or .ods, and .xls
		return "", errWorkbook
	case len(data) > maxBytes:
		return "", fmt.Errorf("the file is over the limit of %d bytes", maxBytes)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarked(data).NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	text := lineEnds.Replace(strings.ToValidUTF8(string(data), "\ufffd"))
	return norm.NFC.String(fence().ReplaceAllString(text, "")), nil
}

// unmarked returns the encoding of a file that has no byte order mark.
func unmarked(data []byte) encoding.Encoding {
	// UTF-16 shows in the zero half of each ASCII letter.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > len(data)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > len(data)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

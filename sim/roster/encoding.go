package roster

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
	"golang.org/x/text/unicode/norm"
)

var (
	errWorkbook = errors.New("this is a workbook, not text: save the sheet as CSV")
	errNotText  = errors.New("this is not text in UTF-8, UTF-16 or Windows-1252: save the sheet as CSV")
)

// lineEnds also drops byte order marks, and the mark that ends a DOS file.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// readText gives a file as UTF-8, with "\n" between lines.
func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	switch {
	case err != nil:
		return "", err
	case startsWith(data, "PK\x03\x04"), startsWith(data, "\xd0\xcf\x11\xe0"): // .xlsx or .ods, and .xls
		return "", errWorkbook
	case len(data) > maxBytes:
		return "", fmt.Errorf("the file is over the limit of %d bytes", maxBytes)
	}
	data, err = encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	return norm.NFC.String(lineEnds.Replace(string(data))), nil
}

func encodingOf(data []byte) encoding.Encoding {
	// Without a byte order mark, UTF-16 shows in the zero half of each ASCII letter.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case startsWith(data, "\xff\xfe"), zeros[1] > len(data)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case startsWith(data, "\xfe\xff"), zeros[0] > len(data)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case startsWith(data, "\ufeff"), utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

func startsWith(data []byte, mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }

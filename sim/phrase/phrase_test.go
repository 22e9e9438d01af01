package phrase

import "testing"

func TestPhrases(t *testing.T) {
	letters := []string{"a", "b", "c", "d"}
	for _, test := range []struct{ got, want string }{
		{Sprintf("%d", 999), "999"},
		{Sprintf("%d", int64(-1234567)), "-1,234,567"},
		{Sprintf("%.2f", 1234.5), "1,234.50"},
		{Fixed(1.575, 2), "1.58"}, // held as 1.57499999999999996
		{Fixed(1.575-1e-12, 2), "1.58"},
		{Fixed(1.57499, 2), "1.57"},
		{Fixed(0.125, 2), "0.13"},
		{Fixed(-1234.5, 0), "-1,235"},
		{Fixed(-0.001, 2), "0.00"},
		{Fixed(1e12, 0), "1,000,000,000,000"},
		{Shorten("épée", 4), "épée"},
		{Shorten("épée", 3), "épé…"},
		{And(nil), ""},
		{And(letters[:1]), "a"},
		{And(letters[:2]), "a and b"},
		{Or(letters[:3]), "a, b or c"},
		{Some(letters, 3), "a, b and 2 more"},
		{Some(letters, 4), "a, b, c and d"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

package cli

import (
	"net"
	"testing"
)

func TestServeWarnsOfAnAddressOpenToTheNetwork(t *testing.T) {
	for ip, open := range map[string]bool{"127.0.0.1": false, "::1": false, "0.0.0.0": true, "::": true, "192.0.2.7": true} {
		if warnings := exposure(&net.TCPAddr{IP: net.ParseIP(ip), Port: 8640}); (len(warnings) > 0) != open {
			t.Errorf("%s: warnings are %q", ip, warnings)
		}
	}
}

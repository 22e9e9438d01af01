package workbench

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// pagePolicy lets the page load only its own files, and never read text as markup.
// Charts are images, in which nothing runs. Each host adds its rule for scripts.
const pagePolicy = "default-src 'none'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"

const contentPolicy = pagePolicy + "; script-src 'self'; frame-ancestors 'none'"

// guard keeps other sites from using the workbench through a visitor's browser.
// They may still link to the page, since a GET does no work.
func (s *Server) guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		if !s.isOwnHost(r) {
			http.Error(w, "The workbench does not answer to that host name: use localhost, its IP address, or the name given to --addr.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isOwnHost refuses a name that a stranger has pointed at this machine. It takes
// any port, so that a tunnel works.
func (s *Server) isOwnHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	ip, err := netip.ParseAddr(host)
	if err != nil {
		named := func(name string) bool { return name != "" && strings.EqualFold(name, host) }
		return named("localhost") || slices.ContainsFunc(s.config.Hosts, named)
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && local.IP.Equal(ip.AsSlice())
}

package desk

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
)

// policy lets a page run the desk's own scripts, and reach nothing but the desk.
const policy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// maxBody bounds a request. The largest is a course site's gradebook.
const maxBody = 65 << 20

// guard passes on the requests whose path starts with root, which holds the secret. The secret
// is in the path and not in a cookie, since a browser sends cookies to every port of a host.
func guard(root string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		path := r.URL.Path + "/"
		switch {
		case !isLoopback(r.Host):
			http.Error(w, "The desk answers only at 127.0.0.1 or localhost.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(path[:min(len(path), len(root))]), []byte(root)) != 1:
			http.Error(w, "Open the whole address that trenta desk printed. It is new each time.", http.StatusForbidden)
		case r.Method != http.MethodGet && r.Method != http.MethodHead && r.Header.Get("Origin") != "http://"+r.Host:
			http.Error(w, "The desk takes changes only from its own pages.", http.StatusForbidden)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
			next.ServeHTTP(w, r)
		}
	})
}

// isLoopback refuses another site's name that has been pointed at this machine. Any port will do, as through ssh -L.
func isLoopback(host string) bool {
	return slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, (&url.URL{Host: host}).Hostname())
}

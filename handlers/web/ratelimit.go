//go:build !js

package web

import (
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
)

// rateLimit lets each IP address do something a number of times at once, and after that once for each limits.Refill.
type rateLimit struct {
	store *middleware.RateLimiterMemoryStore
}

func newRateLimit(burst int) rateLimit {
	return rateLimit{middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{
		Rate: rate.Every(limits.Refill), Burst: burst, ExpiresIn: time.Duration(burst) * limits.Refill,
	})}
}

func (a rateLimit) spend(c echo.Context) error {
	address := c.RealIP()
	if addr, err := netip.ParseAddr(address); err == nil && addr.Unmap().Is6() { // one home has a whole /64
		address = netip.PrefixFrom(addr, 64).Masked().String()
	}
	if allowed, _ := a.store.Allow(address); !allowed {
		return echo.ErrTooManyRequests
	}
	return nil
}

// addressReader finds the client's IP address. It believes X-Forwarded-For only from the given proxies. By default,
// echo would believe it from any private address.
func addressReader(proxies []netip.Prefix) echo.IPExtractor {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range proxies {
		options = append(options, echo.TrustIPRange(&net.IPNet{IP: p.Masked().Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return echo.ExtractIPFromXFFHeader(options...)
}

// CountWrongLink takes the error from looking up a secret link, and returns it. If the link was wrong and the client
// has tried too many, it returns 429 instead. A correct link always works.
func (s *Server) CountWrongLink(c echo.Context, err error) error {
	if errors.Is(err, game.ErrNotFound) {
		if refused := s.wrongLinks.spend(c); refused != nil {
			return refused
		}
	}
	return err
}

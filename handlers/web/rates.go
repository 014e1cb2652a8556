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

// allowance lets each address do something a number of times at once, and then slowly.
type allowance struct {
	store *middleware.RateLimiterMemoryStore
}

func newAllowance(burst int) allowance {
	return allowance{middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{
		Rate: rate.Every(limits.Refill), Burst: burst, ExpiresIn: time.Duration(burst) * limits.Refill,
	})}
}

func (a allowance) spend(c echo.Context) error {
	address := c.RealIP()
	if addr, err := netip.ParseAddr(address); err == nil && addr.Unmap().Is6() { // one home has a whole /64
		address = netip.PrefixFrom(addr, 64).Masked().String()
	}
	if allowed, _ := a.store.Allow(address); !allowed {
		return echo.ErrTooManyRequests
	}
	return nil
}

// addressReader believes X-Forwarded-For only from the proxies given, and not from any private address, as echo would.
func addressReader(proxies []netip.Prefix) echo.IPExtractor {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range proxies {
		options = append(options, echo.TrustIPRange(&net.IPNet{IP: p.Masked().Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return echo.ExtractIPFromXFFHeader(options...)
}

// CountWrongLink passes on the result of looking up a link. A right link is never held back.
func (s *Server) CountWrongLink(c echo.Context, err error) error {
	if errors.Is(err, game.ErrNotFound) {
		if refused := s.wrongLinks.spend(c); refused != nil {
			return refused
		}
	}
	return err
}

func (s *Server) CountNewTable(c echo.Context) error { return s.newTables.spend(c) }

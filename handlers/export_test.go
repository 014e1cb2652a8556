package handlers

import "github.com/labstack/echo/v4"

// Routes lets a test walk every registered route.
func (s *Server) Routes() []*echo.Route { return s.router.Routes() }

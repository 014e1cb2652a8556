package ui

import (
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// mostPoints is about one for every other pixel of a chart.
const mostPoints = 110

// thinned cuts a long series down to mostPoints, and numbers the points by game. The series
// has a starting value, and then one after each game.
func thinned(all []int) (values []int, games []tick) {
	count := min(len(all), mostPoints)
	for step := range count {
		played := step * (len(all) - 1) / max(count-1, 1)
		values = append(values, all[played])
		if played > 0 {
			games = append(games, tick{step: step, number: played})
		}
	}
	return values, games
}

// RatingChart follows one player's rating through time. With only one evening to show, it goes game by game.
func RatingChart(v Viewer, s stats.Standing, colour int) Chart {
	values, ticks, axis := ratingsByDate(s.Ratings), dateTicks(v, s.Ratings), ""
	if s.Ratings[0].Game.Date == s.Ratings[len(s.Ratings)-1].Game.Date {
		values = []int{stats.FirstRating}
		for _, rating := range s.Ratings {
			values = append(values, rating.Value)
		}
		values, ticks = thinned(values)
		axis = v.GamesAxis()
	}
	line := series{label: strconv.Itoa(s.Rating()), class: ColourClass(colour), Values: values}
	c := newChart(v.RatingChart(s), []series{line}, stats.FirstRating, stats.FirstRating+50, stats.FirstRating-50)
	return c.along(axis, ticks)
}

// dayAt is the day at one of a chart's steps. Step 1 is the first game's day, and mostPoints the last one's.
func dayAt(ratings []stats.Rating, step int) time.Time {
	first, last := game.Day(ratings[0].Game.Date), game.Day(ratings[len(ratings)-1].Game.Date)
	days := int((last.Unix() - first.Unix()) / (24 * 60 * 60))
	return first.AddDate(0, 0, days*(step-1)/(mostPoints-1))
}

// ratingsByDate is the first rating, and then the rating on each step's day.
func ratingsByDate(ratings []stats.Rating) []int {
	values := []int{stats.FirstRating}
	played := 0
	for step := 1; step <= mostPoints; step++ {
		date := dayAt(ratings, step).Format(time.DateOnly)
		for played < len(ratings) && ratings[played].Game.Date <= date {
			played++
		}
		values = append(values, ratings[played-1].Value)
	}
	return values
}

// dateTicks labels the first and the last step, with their years if those differ.
func dateTicks(v Viewer, ratings []stats.Rating) []tick {
	first, last := dayAt(ratings, 1), dayAt(ratings, mostPoints)
	label := v.ShortDay
	if first.Year() != last.Year() {
		label = v.ShortMonth
	}
	return []tick{{step: 1, label: label(first)}, {step: mostPoints, label: label(last)}}
}

package main

import "time"

// historyPages are those that read the whole history. Every demo table has these players, and season 3 has every game.
var historyPages = []string{
	"/stats", "/stats/pairs", "/stats/records", "/stats/versus?a=Anne&b=Kari", "/stats/review", "/stats/review.png", "/stats/result.png",
	"/players/1", "/history?q=bjorn", "/hands", "/hands?bidder=Kari&bid=9&made=false", "/hands?defender=Anne", "/hands?q=hytta",
	"/hands?q=kari+9", "/stats?period=season-3",
}

// history times each of those pages with a short and a long history: when nothing has changed, and as the first page
// after a round has been saved. Every twelfth round ends its game.
func (b bench) history(clients []*client) {
	const times = 2 * gameLength
	for _, path := range historyPages {
		var again, afterSave [2][]float64
		var games [2]string
		for round := range times {
			for i, c := range clients {
				if round%gameLength == 0 {
					games[i] = c.startShort()
				}
				c.save(games[i], round%gameLength+1)
				afterSave[i] = append(afterSave[i], c.timed(path))
				again[i] = append(again[i], c.timed(path))
			}
		}
		b.ratio(path+", 2,000 games against 200", quantile(again[1], 0.5), quantile(again[0], 0.5), "ms", "at most 2×")
		b.ratio(path+" after a save, 2,000 games against 200", quantile(afterSave[1], 0.5), quantile(afterSave[0], 0.5), "ms", "at most 2×")
	}
}

func (c *client) timed(path string) float64 {
	start := time.Now()
	c.get(path, gzipped)
	return milliseconds(start)
}

package fair

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func kept(c *Cache[string, int], keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool { _, found := c.byKey[key]; return !found })
}

func TestATablePastItsShareDropsItsOwn(t *testing.T) {
	c := NewCache[string, int](4, 2)
	c.Set(1, "quiet", 0, 1)
	for _, key := range []string{"a", "b", "c", "d", "e"} {
		c.Set(2, key, 0, 1)
	}
	if got := kept(c, "quiet", "a", "b", "c", "d", "e"); !slices.Equal(got, []string{"quiet", "d", "e"}) {
		t.Errorf("kept %v", got)
	}
	c.Set(2, "huge", 0, 100)
	if got := kept(c, "quiet", "d", "e", "huge"); !slices.Equal(got, []string{"quiet", "huge"}) {
		t.Errorf("kept %v", got)
	}
}

func TestAFullCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	c := NewCache[string, int](2, 2)
	c.Set(1, "a", 0, 1)
	c.Set(2, "b", 0, 1)
	c.Get("a")
	c.Set(3, "c", 0, 1)
	if got := kept(c, "a", "b", "c"); !slices.Equal(got, []string{"a", "c"}) || len(c.byTable) != 2 {
		t.Errorf("kept %v, of %d tables", got, len(c.byTable))
	}
}

func TestAQueueServesInOrderAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var queues Queues[string]
		served := make(chan string, 4)
		join := func(ctx context.Context, key, name string) {
			go func() {
				if done, err := queues.Take(ctx, key); err == nil {
					served <- name
					done()
				}
			}()
			synctest.Wait()
		}
		done, _ := queues.Take(t.Context(), "busy")
		impatient, hangUp := context.WithCancel(t.Context())
		join(t.Context(), "busy", "first")
		join(impatient, "busy", "gone")
		join(t.Context(), "busy", "second")
		join(t.Context(), "quiet", "other")
		hangUp()
		synctest.Wait()
		done()
		synctest.Wait()
		if got := []string{<-served, <-served, <-served}; !slices.Equal(got, []string{"other", "first", "second"}) || len(queues.byKey) > 0 {
			t.Errorf("served %v, and left %d queues", got, len(queues.byKey))
		}
	})
}

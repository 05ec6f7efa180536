package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsAfterASecond(t *testing.T) {
	for took, want := range map[time.Duration]string{
		900 * time.Millisecond:  "",
		2500 * time.Millisecond: eraseLine + "flinklint: parsing (1 s)" + eraseLine + "flinklint: parsing (2 s)" + eraseLine,
	} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			p := startProgress(&screen)
			p.set("parsing")
			time.Sleep(took) // on synctest's clock
			p.stop()
			if screen.String() != want {
				t.Errorf("after %v the screen has %q, want %q", took, screen.String(), want)
			}
		})
	}
}

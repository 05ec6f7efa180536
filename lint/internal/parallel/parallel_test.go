package parallel

import (
	"slices"
	"strings"
	"testing"
)

func TestFilterKeepsTheOrder(t *testing.T) {
	even := func(n int) bool { return n%2 == 0 }
	if got := Filter([]int{8, 1, 2, 3, 6, 4}, even); !slices.Equal(got, []int{8, 2, 6, 4}) || Filter(nil, even) != nil {
		t.Errorf("got %v", got)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "bug") {
			t.Errorf("the panic is %q", cause)
		}
	}()
	For(100, func(int) { panic("bug") })
}

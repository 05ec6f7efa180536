package settings

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"flinklint/lint/release"
)

// Check returns why Flink would throw on reading a text as the value of the option, or nil.
// Of a list it checks the items only where they are written plainly.
func (o *Option) Check(text string) error {
	if !o.List {
		return o.checkItem(text)
	}
	if text == "" || strings.ContainsAny(text, `[]"' `) {
		return nil // How that reads depends on the format of the file.
	}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		if err := o.checkItem(item); err != nil {
			return err
		}
	}
	return nil
}

func (o *Option) checkItem(text string) (err error) {
	switch o.Type {
	case Bool:
		_, err = ParseBool(text)
	case Int:
		_, err = ParseInt(text)
	case Long:
		_, err = ParseLong(text)
	case Float, Double:
		_, err = ParseFloat(text)
	case Duration:
		_, err = ParseDuration(o.Release, text)
	case Memory:
		_, err = ParseMemory(text)
	case Enum:
		_, err = o.ParseEnum(text)
	}
	return err
}

// ParseBool reads true or false, in any case.
func ParseBool(text string) (bool, error) {
	if !strings.EqualFold(text, "true") && !strings.EqualFold(text, "false") {
		return false, fmt.Errorf("%q is neither true nor false", text)
	}
	return strings.EqualFold(text, "true"), nil
}

// ParseInt reads a Java int.
func ParseInt(text string) (int64, error) { return parseWhole(text, 32) }

// ParseLong reads a Java long.
func ParseLong(text string) (int64, error) { return parseWhole(text, 64) }

func parseWhole(text string, bits int) (int64, error) {
	n, err := strconv.ParseInt(text, 10, bits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s does not fit in %d bits", text, bits)
	case err != nil:
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return n, nil
}

// ParseFloat reads a Java double. For a Float option, Flink rounds the result to float32.
func ParseFloat(text string) (float64, error) {
	number := trim(text)
	unsigned := strings.TrimLeft(number, "+-")
	if unsigned != "NaN" && unsigned != "Infinity" {
		if strings.ContainsAny(number, "_iInN") {
			number = "" // Go has spellings that Java lacks.
		} else if n := len(number) - 1; n > 0 && strings.ContainsAny(number[n:], "fFdD") {
			number = number[:n]
		}
	}
	f, err := strconv.ParseFloat(number, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return f, nil
}

// ParseEnum returns the Java name of the constant that a text stands for.
func (o *Option) ParseEnum(text string) (string, error) {
	var texts []string
	for _, c := range o.Constants {
		if strings.EqualFold(c.Text, text) {
			return c.Name, nil
		}
		texts = append(texts, c.Text)
	}
	return "", fmt.Errorf("%q is none of %s", text, strings.Join(texts, ", "))
}

// trim is Java's String.trim.
func trim(text string) string { return strings.TrimFunc(text, func(r rune) bool { return r <= ' ' }) }

// unit is a unit of time or memory, with its labels.
type unit struct {
	size   int64
	labels string
}

var timeUnits = []unit{
	{int64(time.Millisecond), "ms milli millis millisecond milliseconds"},
	{int64(time.Second), "s sec secs second seconds"},
	{int64(time.Minute), "min m minute minutes"},
	{int64(time.Hour), "h hour hours"},
	{int64(24 * time.Hour), "d day days"},
	{int64(time.Microsecond), "µs micro micros microsecond microseconds"},
	{int64(time.Nanosecond), "ns nano nanos nanosecond nanoseconds"},
}

var memoryUnits = []unit{
	{1, "b bytes"}, {1 << 10, "k kb kibibytes"}, {1 << 20, "m mb mebibytes"}, {1 << 30, "g gb gibibytes"}, {1 << 40, "t tb tebibytes"},
}

// quantity reads digits and a unit, which is the first of units when it is left out.
func quantity(text string, units []unit) (number, total *big.Int, err error) {
	const mostDigits = 100 // far past what any release takes
	written := trim(text)
	label := strings.TrimLeft(written, "0123456789")
	digits := written[:len(written)-len(label)]
	if digits == "" {
		return nil, nil, fmt.Errorf("%q does not start with a digit", text)
	}
	digits = "0" + strings.TrimLeft(digits, "0")
	number, _ = new(big.Int).SetString(digits[:min(len(digits), mostDigits)], 10)
	label = strings.ToLower(trim(label))
	var known []string
	for _, u := range units {
		labels := strings.Fields(u.labels)
		if label == "" || slices.Contains(labels, label) {
			return number, new(big.Int).Mul(number, big.NewInt(u.size)), nil
		}
		known = append(known, labels[0])
	}
	return nil, nil, fmt.Errorf("%q is not a whole number with one of the units %s", text, strings.Join(known, ", "))
}

// ParseMemory reads a memory size such as 1728m, in bytes.
func ParseMemory(text string) (int64, error) {
	_, bytes, err := quantity(text, memoryUnits)
	if err != nil {
		return 0, err
	}
	if !bytes.IsInt64() {
		return 0, fmt.Errorf("%s does not fit in 64 bits", text)
	}
	return bytes.Int64(), nil
}

// The releases from which Flink reads more durations.
const (
	shortMinutesSince  = release.V1_15
	longDurationsSince = release.V2_0
	isoDurationsSince  = release.V2_1
)

// ParseDuration reads a duration such as 10 s. A bare number counts milliseconds.
// One above 292 years comes out as the longest time.Duration.
func ParseDuration(v release.Version, text string) (time.Duration, error) {
	number, nanos, err := quantity(text, timeUnits)
	if err != nil {
		if d, ok := parseISODuration(trim(text)); ok && v >= isoDurationsSince {
			return d, nil
		}
		return 0, err
	}
	seconds := new(big.Int).Div(nanos, big.NewInt(int64(time.Second)))
	switch {
	case v < shortMinutesSince && strings.HasSuffix(strings.ToLower(trim(text)), "m"):
		return 0, fmt.Errorf("Flink %s does not know the unit m: write min", v) //nolint:staticcheck // Flink is a name.
	case !seconds.IsInt64() || !number.IsInt64() && v < longDurationsSince:
		return 0, fmt.Errorf("%s does not fit in 64 bits", text)
	case !nanos.IsInt64():
		return math.MaxInt64, nil
	}
	return time.Duration(nanos.Int64()), nil
}

var isoDuration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^([-+]?)P(?:([-+]?\d+)D)?(?:T(?:([-+]?\d+)H)?(?:([-+]?\d+)M)?(?:([-+]?\d+(?:[.,]\d{0,9})?)S)?)?$`)
})

// parseISODuration reads what java.time.Duration.parse does, such as PT1H30M, if it is not negative.
func parseISODuration(text string) (time.Duration, bool) {
	m := isoDuration().FindStringSubmatch(text)
	if m == nil || strings.ContainsAny(text[len(text)-1:], "PpTt") {
		return 0, false
	}
	total := 0.0
	for i, size := range []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second} {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(m[i+2], ",", "."), 64) // A part that is left out is zero.
		total += n * float64(size)
	}
	if m[1] == "-" {
		total = -total
	}
	if total >= math.MaxInt64 {
		return math.MaxInt64, true
	}
	return time.Duration(math.Round(total)), total >= 0
}

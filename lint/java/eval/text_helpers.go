package eval

import (
	"strings"

	"flinklint/lint/internal/words"
)

// textHelpers are the libraries' classes with which code asks whether it has some text.
var textHelpers = words.Set(`org.apache.commons.lang3.StringUtils org.apache.commons.lang.StringUtils com.google.common.base.Strings
	org.apache.flink.util.StringUtils`)

// textHelper models isEmpty, isNotBlank and their kin, which take null too. It returns nil for any other method.
func (m *Machine) textHelper(c *Call) Value {
	text := NonNull(c.Arg(0))
	switch strings.Replace(c.Name, "isNot", "is", 1) {
	case "isEmpty", "isNullOrEmpty":
	case "isBlank", "isNullOrWhitespaceOnly":
		text = m.normalized("strip", orUnknown(text))
	default:
		return nil
	}
	if len(Objects(text)) > 0 { // a StringBuilder
		return nil
	}
	lacks := m.WhenNull(c.Arg(0)).Or(m.Equal(orUnknown(text), Const{""}))
	if strings.HasPrefix(c.Name, "isNot") {
		return Bool(lacks.Not())
	}
	return Bool(lacks)
}

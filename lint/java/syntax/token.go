package syntax

import (
	"regexp"
	"strings"
	"sync"
)

// This file splits ordinary Java into tokens, so that the parser can be spared what does not shape a tree.

// token is the class of a token. A lone punctuation mark with a meaning of its own is its own byte.
type token uint8

const (
	tEnd token = iota + 128
	tName
	tString
	tLiteral // any other literal
	tPrimitive
	tModifier
	tBinary   // an operator that only stands between two operands
	tUnary    // ! and ~
	tSign     // + and -
	tStep     // ++ and --
	tCompound // += and its kin
	tShift    // a > that another follows at once
	tArrow    // ->
	tColons   // ::
	tEllipsis // ...
	tLambda   // the ( of a list that an arrow follows
	tRecord   // `record` before a name
	tAssert
	tCase
	tCatch
	tClass
	tDefault
	tDo
	tElse
	tEnum
	tExtends
	tFinal
	tFinally
	tFor
	tIf
	tImplements
	tImport
	tInstanceof
	tInterface
	tJump // break and continue
	tNew
	tPackage
	tReturn
	tStatic
	tSuper
	tSwitch
	tSynchronized
	tThis
	tThrow
	tThrows
	tTry
	tWhile
	tYield
	tOdd // anything that is left to the parser: a fault, a unicode escape, a name beyond ASCII, a rare keyword
)

// tokens is a file without its layout. The last token is tEnd.
type tokens struct {
	kinds    []token
	spans    []span
	comments []node
	open     []int
}

type span struct{ start, end uint32 }

// split fills t from a text. It reports false at the first token that is not ordinary.
func (t *tokens) split(text string) bool {
	t.kinds, t.spans, t.comments, t.open = t.kinds[:0], t.spans[:0], t.comments[:0], t.open[:0]
	if strings.IndexByte(text, 0) >= 0 {
		return false
	}
	closed := 0 // the ( that the last ) has closed
	for i := 0; i < len(text); {
		c, start, last := text[i], i, len(t.kinds)-1
		var kind token
		switch {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r':
			for i++; i < len(text) && text[i] == ' '; {
				i++
			}
			continue
		case c == '.' && i+1 < len(text) && text[i+1] >= 'A', c == '(', c == ')', c == ';', c == ',':
			kind, i = token(c), i+1
		case isDigit(c) || c == '.' && i+1 < len(text) && isDigit(text[i+1]):
			kind, i = number(text, i)
		case inName[c]:
			for i++; i < len(text) && inName[text[i]]; {
				i++
			}
			kind = tName
			if c >= 'a' && i-start <= len("synchronized") || c == '_' {
				kind = word(text[start:i])
			}
			if kind == tName && last >= 0 && t.kinds[last] == tName && text[t.spans[last].start:t.spans[last].end] == "record" {
				t.kinds[last] = tRecord
			}
		case c == '"' || c == '\'':
			kind, i = quoted(text, i)
		case c == '/' && i+1 < len(text) && (text[i+1] == '/' || text[i+1] == '*'):
			comment, ok := commentAt(text, i)
			if !ok {
				return false
			}
			t.comments, i = append(t.comments, comment), int(comment.end)
			continue
		default:
			kind, i = punctuation(text, i)
		}
		switch {
		case kind == tOdd:
			return false
		case kind == '(':
			t.open = append(t.open, last+1)
		case kind == ')' && len(t.open) > 0:
			closed, t.open = t.open[len(t.open)-1], t.open[:len(t.open)-1]
		case kind == tArrow && last > 0 && t.kinds[last] == ')' && t.kinds[closed] == '(':
			t.kinds[closed] = tLambda
		}
		t.kinds, t.spans = append(t.kinds, kind), append(t.spans, span{uint32(start), uint32(i)})
	}
	t.kinds, t.spans = append(t.kinds, tEnd), append(t.spans, span{uint32(len(text)), uint32(len(text))})
	return true
}

func isDigit(c byte) bool { return c-'0' < 10 }

// InName reports whether an ASCII character may be part of a name.
func InName(c byte) bool { return inName[c] }

var inName = func() (table [256]bool) {
	for c := range byte(128) {
		table[c] = c|0x20 >= 'a' && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$'
	}
	return table
}()

func word(text string) token {
	switch text {
	case "true", "false", "null":
		return tLiteral
	case "boolean", "byte", "char", "double", "float", "int", "long", "short", "void":
		return tPrimitive
	case "abstract", "native", "private", "protected", "public", "strictfp", "transient", "volatile":
		return tModifier
	case "assert":
		return tAssert
	case "break", "continue":
		return tJump
	case "case":
		return tCase
	case "catch":
		return tCatch
	case "class":
		return tClass
	case "default":
		return tDefault
	case "do":
		return tDo
	case "else":
		return tElse
	case "enum":
		return tEnum
	case "extends":
		return tExtends
	case "final":
		return tFinal
	case "finally":
		return tFinally
	case "for":
		return tFor
	case "if":
		return tIf
	case "implements":
		return tImplements
	case "import":
		return tImport
	case "instanceof":
		return tInstanceof
	case "interface":
		return tInterface
	case "new":
		return tNew
	case "package":
		return tPackage
	case "return":
		return tReturn
	case "static":
		return tStatic
	case "super":
		return tSuper
	case "switch":
		return tSwitch
	case "synchronized":
		return tSynchronized
	case "this":
		return tThis
	case "throw":
		return tThrow
	case "throws":
		return tThrows
	case "try":
		return tTry
	case "while":
		return tWhile
	case "yield":
		return tYield
	case "_", "const", "goto", "sealed":
		return tOdd
	}
	return tName
}

var numberForm = sync.OnceValue(func() *regexp.Regexp {
	const digits, exponent = `\d+(_+\d+)*`, `([eE][+-]?\d+)`
	return regexp.MustCompile(`^((0|[1-9]\d*(_+\d+)*|0[0-7]+|0[xX][[:xdigit:]]+(_[[:xdigit:]]+)*|0[bB][01]+(_[01]+)*)[lL]?|` +
		`(` + digits + `\.(` + digits + `)?|\.` + digits + `)` + exponent + `?[fFdD]?|(0|[1-9]\d*)(` + exponent + `[fFdD]?|[fFdD]))$`)
})

func number(text string, start int) (kind token, end int) {
	plain := text[start] != '0' || start+1 == len(text) || !isDigit(text[start+1])
	for end = start; end < len(text); end++ {
		c := text[end]
		if !inName[c] && c != '.' && (c != '+' && c != '-' || text[end-1]|0x20 != 'e') {
			break
		}
		plain = plain && isDigit(c)
	}
	if plain || numberForm().MatchString(text[start:end]) {
		return tLiteral, end
	}
	return tOdd, end
}

// quoted reads a string, a text block or a character.
func quoted(text string, start int) (kind token, end int) {
	quote := text[start : start+1]
	if strings.HasPrefix(text[start:], `"""`) {
		quote = `"""`
	}
	for i := start + len(quote); i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
			if !isEscape(text[i:]) {
				return tOdd, i
			}
		case c == '\'' && quote == "'" && i > start+1:
			return tLiteral, i + 1
		case c == '"' && strings.HasPrefix(text[i:], quote):
			return tString, i + len(quote)
		case (c == '\n' || c == '\r' || c == quote[0]) && len(quote) == 1:
			return tOdd, i
		}
	}
	return tOdd, len(text)
}

func isEscape(rest string) bool {
	return rest != "" && strings.IndexByte(`btnfrs"'\01234567`, rest[0]) >= 0 ||
		len(rest) > 4 && rest[0] == 'u' && strings.Trim(rest[1:5], "0123456789abcdefABCDEF") == ""
}

func commentAt(text string, start int) (comment node, ok bool) {
	if text[start+1] == '*' {
		end, closed := BlockCommentEnd(text, start)
		return node{kind: BlockComment, start: uint32(start), end: uint32(end)}, closed
	}
	line, _, _ := strings.Cut(text[start+2:], "\n")
	return node{kind: LineComment, start: uint32(start), end: uint32(start + len("//") + len(line))}, true
}

// BlockCommentEnd returns the offset after the /* comment at start. One that is not closed ends with the text.
func BlockCommentEnd(text string, start int) (end int, closed bool) {
	for end = start + len("/**"); end < len(text); { // a slash is far rarer in a comment than a star
		slash := strings.IndexByte(text[end:], '/')
		if slash < 0 {
			break
		}
		end += slash + 1
		if text[end-2] == '*' {
			return end, true
		}
	}
	return len(text), false
}

func punctuation(text string, i int) (kind token, end int) {
	c, next := text[i], byte(0)
	if i+1 < len(text) {
		next = text[i+1]
	}
	switch {
	case c == '.' && strings.HasPrefix(text[i:], "..."):
		return tEllipsis, i + 3
	case c == ':' && next == ':':
		return tColons, i + 2
	case c == '.' || c == '(' || c == ')' || c == ';' || c == ',' || c == '{' || c == '}' || c == '[' || c == ']' || c == '@' || c == '?' || c == ':':
		return token(c), i + 1
	case c == '~' || c == '!' && next != '=':
		return tUnary, i + 1
	case c == '-' && next == '>':
		return tArrow, i + 2
	case strings.IndexByte("+-*/%^&|<>=!", c) < 0:
		return tOdd, i
	}
	for _, shift := range []string{"<<=", ">>=", ">>>="} {
		if strings.HasPrefix(text[i:], shift) {
			return tCompound, i + len(shift)
		}
	}
	switch {
	case next == '=' && (c == '=' || c == '!' || c == '<' || c == '>'), next == c && (c == '&' || c == '|' || c == '<'):
		return tBinary, i + 2
	case next == '=':
		return tCompound, i + 2
	case next == c && c == '>':
		return tShift, i + 1
	case next == c && (c == '+' || c == '-'):
		return tStep, i + 2
	case c == '+' || c == '-':
		return tSign, i + 1
	case c == '/' || c == '%' || c == '^':
		return tBinary, i + 1
	}
	return token(c), i + 1 // one of * & | < > =
}

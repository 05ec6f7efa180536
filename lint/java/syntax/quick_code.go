package syntax

// This file holds the statements and expressions of the checker in quick.go.

func (c *checker) block() bool {
	return c.take('{') && c.partsUntil('}', inBlock, (*checker).statement)
}

// body is the statement that another governs.
func (c *checker) body() bool { return c.nested((*checker).statement) }

func (c *checker) statement() bool {
	switch {
	case c.is('{'):
		return c.block()
	case c.take(';'):
		return true
	case c.take(tIf):
		return c.parenthesized() && c.body() && (!c.take(tElse) || c.body())
	case c.take(tWhile):
		return c.parenthesized() && c.body()
	case c.take(tDo):
		return c.body() && c.take(tWhile) && c.parenthesized() && c.take(';')
	case c.take(tFor):
		return c.take('(') && c.loopHead() && c.take(')') && c.body()
	case c.take(tTry):
		return c.tryStatement()
	case c.take(tSwitch):
		return c.switchBlock() && c.startsStatement()
	case c.take(tSynchronized):
		return c.parenthesized() && c.block()
	case c.take(tReturn):
		return c.take(';') || c.expression() && c.take(';')
	case c.take(tThrow) || c.take(tYield):
		return c.expression() && c.take(';')
	case c.take(tJump):
		return c.maybe(tName) && c.take(';')
	case c.take(tAssert):
		return c.expression() && (!c.take(':') || c.expression()) && c.take(';')
	case c.before(':') && c.take(tName):
		return c.take(':') && c.body()
	}
	switch start := c.at; {
	case !c.modifiers():
		return false
	case c.startsType():
		return c.typeDeclaration()
	case c.try((*checker).variableType):
		return c.declarators() && c.take(';')
	default:
		return c.at == start && c.expression() && c.take(';')
	}
}

// startsStatement reports that what follows a switch cannot be taken for more of an expression.
func (c *checker) startsStatement() bool {
	return !c.is(tSign) && !c.is(tStep) && !c.is(';') && !c.is('(')
}

// variableType consumes the start of the declaration of a local, up to its name.
func (c *checker) variableType() bool { return c.modifiers() && c.typ() && c.is(tName) }

func (c *checker) loopHead() bool {
	switch declares := c.try((*checker).variableType); {
	case declares && c.before(':'):
		return c.take(tName) && c.take(':') && c.expression()
	case declares && !c.declarators(), !declares && !c.expressions(';'):
		return false
	}
	return c.take(';') && (c.is(';') || c.expression()) && c.take(';') && c.expressions(')')
}

func (c *checker) tryStatement() bool {
	complete := c.take('(')
	if complete && !c.until(')', (*checker).resource) || complete && c.kinds[c.at-2] == '(' || !c.block() {
		return false
	}
	for ; c.take(tCatch); complete = true {
		if !c.take('(') || !c.modifiers() || !c.list((*checker).typ, '|') || !c.take(tName) || !c.take(')') || !c.block() {
			return false
		}
	}
	if c.take(tFinally) {
		return c.block()
	}
	return complete
}

func (c *checker) resource() bool {
	if c.try((*checker).variableType) {
		return c.take(tName) && c.take('=') && c.expression() && (c.is(')') || c.take(';'))
	}
	return c.name() && (c.is(')') || c.take(';'))
}

// switchBlock consumes what follows the keyword. Its labels all end in a colon, or all in an arrow.
func (c *checker) switchBlock() bool {
	if !c.parenthesized() || !c.take('{') {
		return false
	}
	start := c.at
	labelled := c.label()
	arrows := c.is(tArrow)
	c.at = start
	if arrows {
		return c.until('}', func(c *checker) bool {
			if !c.label() || !c.take(tArrow) {
				return false
			}
			if c.is('{') {
				return c.block()
			}
			return c.maybe(tThrow) && c.expression() && c.take(';')
		})
	}
	return labelled && c.until('}', func(c *checker) bool {
		if c.is(tCase) || c.is(tDefault) {
			return c.label() && c.take(':')
		}
		return c.statement()
	})
}

func (c *checker) label() bool {
	return c.take(tDefault) || c.take(tCase) && c.list(func(c *checker) bool {
		return c.name() || c.take(tString) || c.maybe(tSign) && c.take(tLiteral)
	}, ',')
}

func (c *checker) parenthesized() bool { return c.take('(') && c.expression() && c.take(')') }

func (c *checker) arguments() bool {
	argument := func(c *checker) bool { return c.part(inArguments, (*checker).expression) }
	return c.take('(') && (c.is(')') || c.list(argument, ',')) && c.take(')')
}

// expressions consumes a list, which is empty if the token after it is next.
func (c *checker) expressions(after token) bool {
	return c.is(after) || c.list((*checker).expression, ',')
}

func (c *checker) expression() bool { return c.nested((*checker).anyExpression) }

func (c *checker) anyExpression() bool {
	if c.startsLambda() {
		return c.lambda()
	}
	ok, variable := c.operand()
	if ok && variable && (c.take('=') || c.take(tCompound)) {
		return c.expression()
	}
	for ok {
		switch kind := c.kinds[c.at]; kind {
		case tShift, tBinary, tSign, '*', '&', '|', '<', '>':
			if kind == tShift { // the rest of >> or >>>
				c.at++
				c.maybe(tShift)
				kind = '>'
			}
			ok = c.link(kind) && c.unary()
		case tInstanceof:
			ok = c.link(kind) && c.typ() && c.maybe(tName)
		case '?':
			return c.link(kind) && c.expression() && c.take(':') && c.expression()
		default:
			return true
		}
	}
	return false
}

func (c *checker) startsLambda() bool { return c.is(tLambda) || c.is(tName) && c.before(tArrow) }

func (c *checker) lambda() bool {
	switch {
	case c.take(tName):
	case !c.take(tLambda):
		return false
	case c.take(')'):
	case c.before(',') || c.before(')'):
		if !c.list(func(c *checker) bool { return c.take(tName) }, ',') || !c.take(')') {
			return false
		}
	case !c.list((*checker).parameter, ',') || !c.take(')'):
		return false
	}
	if !c.take(tArrow) {
		return false
	}
	if c.is('{') {
		return c.block()
	}
	return c.expression()
}

func (c *checker) unary() bool {
	ok, _ := c.operand()
	return ok
}

// operand consumes an expression with no binary operator. variable reports that it can be assigned.
func (c *checker) operand() (ok, variable bool) {
	switch {
	case c.take(tUnary) || c.take(tSign) || c.take(tStep):
		return c.nested((*checker).unary), false
	case c.is('(') && c.try((*checker).cast):
		if c.startsLambda() {
			return c.lambda(), false
		}
		return c.nested((*checker).unary), false
	case c.take(tSwitch):
		return c.switchBlock(), false
	}
	for ok, variable = c.primary(); ok; {
		switch {
		case c.link('.'):
			typed := c.is('<')
			ok = (!typed || c.typeArguments()) && c.take(tName)
			variable = !typed && !c.is('(')
			if !variable {
				ok = ok && c.arguments()
			}
		case c.link('['):
			ok, variable = c.expression() && c.take(']'), true
		case c.take(tColons):
			return c.take(tName) || c.take(tNew), false
		case c.take(tStep):
			return true, false
		default:
			return true, variable
		}
	}
	return false, false
}

func (c *checker) cast() bool {
	primitive := c.before(tPrimitive)
	switch {
	case !c.take('(') || !c.typ():
		return false
	case c.take('&'): // the grammar takes few operands after several types
		return c.list((*checker).typ, '&') && c.take(')') && (c.is(tName) || c.is(tLambda))
	case !c.take(')'):
		return false
	}
	switch c.kinds[c.at] {
	case tName, tString, tLiteral, tPrimitive, tUnary, tLambda, '(', tThis, tSuper, tNew, tSwitch:
		return true
	default:
		return primitive
	}
}

func (c *checker) primary() (ok, variable bool) {
	switch {
	case c.take(tString) || c.take(tLiteral) || c.take(tThis):
		return true, false
	case c.take(tSuper):
		return c.is('.') || c.is(tColons), false
	case c.is('('):
		return c.parenthesized(), false
	case c.take(tNew):
		return c.creation(), false
	case c.before('('):
		return c.take(tName) && c.arguments(), false
	case c.try(func(c *checker) bool { return c.typ() && (c.is(tColons) || c.take('.') && c.take(tClass)) }),
		c.try(func(c *checker) bool {
			return c.name() && c.take('.') && (c.take(tThis) || c.before('.') && c.take(tSuper))
		}):
		return true, false
	}
	return c.take(tName), true
}

// creation consumes what follows `new`.
func (c *checker) creation() bool {
	switch {
	case !c.take(tPrimitive) && !c.classType():
		return false
	case c.is('('):
		return c.arguments() && (!c.is('{') || c.classBody())
	case c.before(']'):
		return c.is('[') && c.dimensions() && c.braced((*checker).initializer)
	case !c.is('['):
		return false
	}
	for !c.before(']') && c.take('[') {
		if !c.expression() || !c.take(']') {
			return false
		}
	}
	return c.dimensions() && !c.is('[')
}

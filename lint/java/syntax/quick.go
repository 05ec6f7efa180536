package syntax

// QuickValid reports whether a text is surely free of syntax errors and within MaxDepth. It builds nothing, and knows only the
// common forms of Java: false means that the parser must decide.
func QuickValid(text string) bool {
	a := assemblies.Get().(*assembly)
	defer assemblies.Put(a)
	return a.split(withLineFeeds(text)) && (&checker{kinds: a.kinds}).file()
}

// checker follows Java's grammar over tokens. Each method consumes one form, and reports whether it was there.
type checker struct {
	kinds []token
	at    int
	// nesting counts the forms within each other, and links the operators, dots and type arguments of a statement, each of which
	// may make the tree one level deeper.
	nesting, links int
	// parts gathers the statements and members, in order, if keepParts is set.
	parts     []part
	keepParts bool
}

// A nested form takes at most five levels of the tree, so these bounds keep it below MaxDepth.
const (
	maxNesting = 100
	maxLinks   = MaxDepth - 6*maxNesting
)

func (c *checker) is(kind token) bool { return c.kinds[c.at] == kind }

// before reports whether the token after the current one is of the kind.
func (c *checker) before(kind token) bool { return !c.is(tEnd) && c.kinds[c.at+1] == kind }

func (c *checker) take(kind token) bool {
	if !c.is(kind) {
		return false
	}
	c.at++
	return true
}

// maybe takes a token if it is there, and is always true.
func (c *checker) maybe(kind token) bool { return c.take(kind) || true }

// link takes a token that joins what is before it to more.
func (c *checker) link(kind token) bool {
	if c.links >= maxLinks || !c.take(kind) {
		return false
	}
	c.links++
	return true
}

// form is a method of checker.
type form func(*checker) bool

func (c *checker) nested(f form) bool {
	c.nesting++
	ok := c.nesting < maxNesting && f(c)
	c.nesting--
	return ok
}

// try consumes a form only if it is there.
func (c *checker) try(f form) bool {
	at, links, parts := c.at, c.links, len(c.parts)
	if f(c) {
		return true
	}
	c.at, c.links, c.parts = at, links, c.parts[:parts]
	return false
}

// part consumes a form, and notes where it lies.
func (c *checker) part(in place, f form) bool {
	if !c.keepParts || c.is(';') {
		return f(c)
	}
	i := len(c.parts)
	c.parts = append(c.parts, part{from: c.at, in: in})
	ok := f(c)
	c.parts[i].to, c.parts[i].next = c.at, len(c.parts)
	return ok
}

// partsUntil is until, for the parts of a list.
func (c *checker) partsUntil(closing token, in place, f form) bool {
	return c.until(closing, func(c *checker) bool { return c.part(in, f) })
}

// list consumes one or more of a form, with a separator between them.
func (c *checker) list(f form, separator token) bool {
	for f(c) {
		if !c.take(separator) {
			return true
		}
	}
	return false
}

// until consumes forms that stand side by side in the tree, and then a closing token.
func (c *checker) until(closing token, f form) bool {
	before, most := c.links, c.links
	for !c.take(closing) {
		c.links = before
		if !c.nested(f) {
			return false
		}
		most = max(most, c.links)
	}
	c.links = most
	return true
}

// braced consumes a list in braces, which may be empty or end in a comma.
func (c *checker) braced(f form) bool {
	return c.take('{') && c.until('}', func(c *checker) bool { return f(c) && (c.is('}') || c.take(',')) })
}

func (c *checker) file() bool {
	if c.is(tPackage) && !c.part(inFile, func(c *checker) bool { return c.take(tPackage) && c.name() && c.take(';') }) {
		return false
	}
	for c.is(tImport) {
		c.links = 0
		if !c.part(inFile, (*checker).importDeclaration) {
			return false
		}
	}
	return c.partsUntil(tEnd, inFile, func(c *checker) bool { return c.take(';') || c.modifiers() && c.typeDeclaration() })
}

func (c *checker) importDeclaration() bool {
	return c.take(tImport) && c.maybe(tStatic) && c.name() && (!c.take('.') || c.take('*')) && c.take(';')
}

func (c *checker) name() bool {
	ok := c.take(tName)
	for ok && c.before(tName) && c.link('.') {
		c.at++
	}
	return ok
}

func (c *checker) modifiers() bool {
	for {
		switch kind := c.kinds[c.at]; {
		case kind == tModifier || kind == tStatic || kind == tFinal || kind == tDefault || kind == tSynchronized:
			c.at++
		case kind != '@' || c.before(tInterface):
			return true
		case !c.nested((*checker).annotation):
			return false
		}
	}
}

func (c *checker) annotation() bool {
	switch {
	case !c.take('@') || !c.name():
		return false
	case !c.take('(') || c.take(')'):
		return true
	case c.before('='):
		return c.list(func(c *checker) bool { return c.take(tName) && c.take('=') && c.elementValue() }, ',') && c.take(')')
	}
	return c.elementValue() && c.take(')')
}

func (c *checker) elementValue() bool {
	switch {
	case c.is('{'):
		return c.braced((*checker).elementValue)
	case c.is('@'):
		return c.nested((*checker).annotation)
	}
	return c.expression()
}

func (c *checker) startsType() bool {
	return c.is(tClass) || c.is(tInterface) || c.is(tEnum) || c.is(tRecord)
}

func (c *checker) typeDeclaration() bool {
	switch {
	case c.take(tClass):
		return c.take(tName) && c.typeParameters() && (!c.take(tExtends) || c.typ()) && c.types(tImplements) && c.classBody()
	case c.take(tInterface):
		return c.take(tName) && c.typeParameters() && c.types(tExtends) && c.take('{') && c.partsUntil('}', inInterface, (*checker).interfaceMember)
	case c.take(tRecord):
		return c.take(tName) && c.typeParameters() && c.parameters() && c.types(tImplements) && c.classBody()
	case c.take(tEnum):
		return c.take(tName) && c.types(tImplements) && c.take('{') && c.enumBody()
	}
	return false
}

// types consumes a keyword, if it is there, and the list of types after it.
func (c *checker) types(keyword token) bool { return !c.take(keyword) || c.list((*checker).typ, ',') }

func (c *checker) enumBody() bool {
	for c.is(tName) || c.is('@') {
		if !c.modifiers() || !c.take(tName) || c.is('(') && !c.arguments() || c.is('{') && !c.classBody() {
			return false
		}
		if !c.take(',') {
			break
		}
	}
	return c.take('}') || c.take(';') && c.until('}', (*checker).classMember)
}

func (c *checker) classBody() bool {
	return c.take('{') && c.partsUntil('}', inClass, (*checker).classMember)
}

func (c *checker) classMember() bool {
	if c.is('{') || c.is(tStatic) && c.before('{') {
		return c.maybe(tStatic) && c.block()
	}
	return c.member(true)
}

func (c *checker) interfaceMember() bool { return c.member(false) }

func (c *checker) member(inClass bool) bool {
	switch {
	case c.take(';'):
		return true
	case !c.modifiers():
		return false
	case c.startsType():
		return c.typeDeclaration()
	}
	generic := c.is('<')
	switch {
	case !c.typeParameters():
		return false
	case c.before('('):
		return inClass && c.take(tName) && c.parameters() && c.types(tThrows) && c.constructorBody()
	case !c.typ():
		return false
	case c.before('('):
		return c.take(tName) && c.parameters() && c.types(tThrows) && (c.take(';') || c.block())
	}
	return !generic && c.declarators() && c.take(';')
}

func (c *checker) constructorBody() bool {
	if !c.take('{') || c.before('(') && (c.take(tThis) || c.take(tSuper)) && (!c.arguments() || !c.take(';')) {
		return false
	}
	return c.partsUntil('}', inBlock, (*checker).statement)
}

func (c *checker) parameters() bool {
	return c.take('(') && (c.is(')') || c.list((*checker).parameter, ',')) && c.take(')')
}

func (c *checker) parameter() bool {
	return c.modifiers() && c.typ() && c.maybe(tEllipsis) && c.take(tName) && c.dimensions()
}

func (c *checker) declarators() bool {
	return c.list(func(c *checker) bool { return c.take(tName) && c.dimensions() && (!c.take('=') || c.initializer()) }, ',')
}

func (c *checker) initializer() bool {
	if c.is('{') {
		return c.braced((*checker).initializer)
	}
	return c.expression()
}

func (c *checker) typeParameters() bool {
	return !c.take('<') || c.list(func(c *checker) bool {
		return c.take(tName) && (!c.take(tExtends) || c.list((*checker).typ, '&'))
	}, ',') && c.take('>')
}

func (c *checker) typ() bool { return (c.take(tPrimitive) || c.classType()) && c.dimensions() }

func (c *checker) classType() bool {
	for c.name() && (!c.is('<') || c.nested((*checker).typeArguments)) {
		if !c.before(tName) || !c.link('.') {
			return true
		}
	}
	return false
}

func (c *checker) typeArguments() bool {
	return c.link('<') && (c.is('>') || c.list(func(c *checker) bool {
		return c.take('?') && !c.take(tExtends) && !c.take(tSuper) || c.typ()
	}, ',')) && (c.take('>') || c.take(tShift))
}

// dimensions consumes any number of empty brackets.
func (c *checker) dimensions() bool {
	for c.before(']') && c.take('[') {
		c.at++
	}
	return true
}

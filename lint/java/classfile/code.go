package classfile

import "encoding/binary"

// This file decodes the instructions of a method (JVMS chapter 6).

// Code is the code of a method, not yet decoded.
type Code struct {
	// data is the contents of the Code attribute.
	data []byte
	// class has read the whole file.
	class      *reader
	descriptor string
	static     bool
}

// The opcodes that do more than pop and push. Of a run of similar ones, these are the first and the last.
const (
	opAload, opAload0, opAload3    = 25, 42, 45
	opAstore, opAstore0, opAstore3 = 58, 75, 78
	opPop, opPop2                  = 87, 88
	opDup, opDup2X2, opSwap        = 89, 94, 95
	opIfeq                         = 153
	opGoto, opJsr, opRet           = 167, 168, 169
	opTableSwitch, opLookupSwitch  = 170, 171
	opIreturn, opAreturn, opReturn = 172, 176, 177
	opGetStatic, opPutStatic       = 178, 179
	opGetField, opPutField         = 180, 181
	opVirtual, opSpecial, opStatic = 182, 183, 184
	opInterface, opDynamic, opNew  = 185, 186, 187
	opThrow, opCheckCast           = 191, 192
	opInstanceOf, opMonitorExit    = 193, 195
	opWide, opMultiArray           = 196, 197
	opIfNull, opIfNonNull          = 198, 199
)

// These have a digit for each opcode, a hundred to a line: the bytes of its operands, and the slots that it pops and pushes.
const (
	operandSizes = "0000000000000000121221111100000000000000000000000000001111100000000000000000000000000000000000000000" +
		"0000000000000000000000000000000020000000000000000000022222222222222221000000002222222442120022000322"
	pops = "0000000000000000000000000000000000000000000000222222221212111112222111122221111343433331200000002424" +
		"2424242424242424121223232324242401112221112221114224411111122222222000111212100000000000111111110011"
	pushes = "0111111112211122111121212111112222111122221111121211110000000000000000000000000000000000000000001212" +
		"1212121212121212121212121212121202121121221211111111100000000000000000000000000000000001111011000100"
)

type instruction struct {
	pc, op   int
	operands []byte
	// local is the variable of an aload or an astore.
	local int
	// targets holds where it may jump to.
	targets []int
}

func (in instruction) index() uint16 { return binary.BigEndian.Uint16(in.operands) }

func (in instruction) returns() bool { return opIreturn <= in.op && in.op <= opReturn }

// ends reports whether the next instruction cannot follow it.
func (in instruction) ends() bool { return opGoto <= in.op && in.op <= opReturn || in.op == opThrow }

// handler is an entry of the exception table.
type handler struct{ from, to, at int }

// decode returns the instructions and the handlers. It fails on the subroutines of old compilers, and on jumps beyond 32 KB.
func (c *Code) decode() (all []instruction, handlers []handler, ok bool) {
	outer := &reader{data: c.data}
	outer.u4() // the sizes of the stack and the variables
	code := outer.bytes(int(outer.u4()))
	outer.each(func() {
		handlers = append(handlers, handler{int(outer.u2()), int(outer.u2()), int(outer.u2())})
		outer.u2() // the class that it catches
	})
	r := &reader{data: code}
	for len(r.data) > 0 {
		in := instruction{pc: len(code) - len(r.data), op: int(r.u1())}
		wide := in.op == opWide
		if wide {
			in.op = int(r.u1())
		}
		if in.op >= len(operandSizes) || in.op == opJsr || in.op == opRet {
			return nil, nil, false
		}
		size := int(operandSizes[in.op] - '0')
		if wide {
			size *= 2
		}
		if in.operands = r.bytes(size); r.err != nil {
			return nil, nil, false
		}
		in.readOperands(r, wide)
		all = append(all, in)
	}
	return all, handlers, outer.err == nil && r.err == nil
}

func (in *instruction) readOperands(r *reader, wide bool) {
	jump := func() { in.targets = append(in.targets, in.pc+int(int32(r.u4()))) }
	switch op := in.op; {
	case (op == opAload || op == opAstore) && wide:
		in.local = int(in.index())
	case op == opAload || op == opAstore:
		in.local = int(in.operands[0])
	case opAload0 <= op && op <= opAload3:
		in.op, in.local = opAload, op-opAload0
	case opAstore0 <= op && op <= opAstore3:
		in.op, in.local = opAstore, op-opAstore0
	case opIfeq <= op && op <= opGoto, op == opIfNull, op == opIfNonNull:
		in.targets = []int{in.pc + int(int16(in.index()))}
	case op == opTableSwitch || op == opLookupSwitch:
		r.bytes(3 - in.pc%4)
		jump()
		cases := int(int32(r.u4()))
		if op == opTableSwitch {
			cases = int(int32(r.u4())) - cases + 1
		}
		for ; cases > 0 && r.err == nil; cases-- {
			if op == opLookupSwitch {
				r.u4()
			}
			jump()
		}
	}
}

// Params splits the parameters off the descriptor of a method.
func Params(descriptor string) (params []string, result string) {
	start := 1
	for i := 1; i < len(descriptor); i++ {
		switch descriptor[i] {
		case ')':
			return params, descriptor[i+1:]
		case '[':
			continue
		case 'L':
			for i < len(descriptor)-1 && descriptor[i] != ';' {
				i++
			}
		}
		params, start = append(params, descriptor[start:i+1]), i+1
	}
	return params, ""
}

// slots returns how many a value of a type takes.
func slots(descriptor string) int {
	switch descriptor {
	case "V":
		return 0
	case "J", "D":
		return 2
	}
	return 1
}

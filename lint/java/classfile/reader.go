package classfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"unicode/utf16"
)

// The tags of the constant pool, JVMS 4.4.
const (
	tagUTF8            = 1
	tagInteger         = 3
	tagFloat           = 4
	tagLong            = 5
	tagDouble          = 6
	tagClass           = 7
	tagString          = 8
	tagField           = 9
	tagMethod          = 10
	tagInterfaceMethod = 11
	tagNameAndType     = 12
	tagMethodHandle    = 15
	tagMethodType      = 16
	tagDynamic         = 17
	tagCallSite        = 18
	tagModule          = 19
	tagPackage         = 20
)

// constantSizes holds the size of each kind of constant but tagUTF8, whose size varies.
var constantSizes = map[byte]int{
	tagInteger: 4, tagFloat: 4, tagLong: 8, tagDouble: 8, tagClass: 2, tagString: 2, tagField: 4, tagMethod: 4, tagInterfaceMethod: 4,
	tagNameAndType: 4, tagMethodHandle: 3, tagMethodType: 2, tagDynamic: 4, tagCallSite: 4, tagModule: 2, tagPackage: 2,
}

var errTruncated = errors.New("truncated class file")

type constant struct {
	tag  byte
	data []byte
}

// reader reads a class file. After the first error it returns zero values.
type reader struct {
	data []byte
	pool []constant
	// lambdas holds, for each bootstrap method, the constant of the method that its lambda runs, or 0.
	lambdas []uint16
	err     error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.data = nil
}

func (r *reader) bytes(n int) []byte {
	if n < 0 || n > len(r.data) {
		r.fail(errTruncated)
		return nil
	}
	b := r.data[:n]
	r.data = r.data[n:]
	return b
}

func (r *reader) u1() byte {
	if b := r.bytes(1); r.err == nil {
		return b[0]
	}
	return 0
}

func (r *reader) u2() uint16 { return uint16(r.u1())<<8 | uint16(r.u1()) }
func (r *reader) u4() uint32 { return uint32(r.u2())<<16 | uint32(r.u2()) }

// each reads a count, and calls read that many times.
func (r *reader) each(read func()) {
	for n := r.u2(); n > 0 && r.err == nil; n-- {
		read()
	}
}

// attributes calls read for each attribute, with the reader confined to its contents.
func (r *reader) attributes(read func(name string)) {
	r.each(func() {
		name := r.text(r.u2())
		contents := r.bytes(int(r.u4()))
		rest := r.data
		r.data = contents
		read(name)
		if r.err == nil {
			r.data = rest
		}
	})
}

func (r *reader) readPool() {
	r.pool = make([]constant, r.u2())
	for i := 1; i < len(r.pool) && r.err == nil; i++ {
		tag := r.u1()
		size, known := constantSizes[tag]
		if tag == tagUTF8 {
			size = int(r.u2())
		} else if !known {
			r.fail(fmt.Errorf("constant %d has the unknown tag %d", i, tag))
		}
		r.pool[i] = constant{tag, r.bytes(size)}
		if tag == tagLong || tag == tagDouble {
			i++ // these take two slots
		}
	}
}

func (r *reader) is(index uint16, tag byte) bool {
	return r.err == nil && int(index) < len(r.pool) && r.pool[index].tag == tag
}

func (r *reader) text(index uint16) string {
	if !r.is(index, tagUTF8) {
		r.fail(fmt.Errorf("constant %d is not text", index))
		return ""
	}
	return decodeModifiedUTF8(r.pool[index].data)
}

// className returns "" for index 0, which stands for no class.
func (r *reader) className(index uint16) string {
	if index == 0 {
		return ""
	}
	if !r.is(index, tagClass) {
		r.fail(fmt.Errorf("constant %d is not a class", index))
		return ""
	}
	return r.text(binary.BigEndian.Uint16(r.pool[index].data))
}

// value returns a string, an int64, or nil for any other constant.
func (r *reader) value(index uint16) any {
	switch {
	case r.is(index, tagString):
		return r.text(binary.BigEndian.Uint16(r.pool[index].data))
	case r.is(index, tagInteger):
		return int64(int32(binary.BigEndian.Uint32(r.pool[index].data)))
	case r.is(index, tagLong):
		return int64(binary.BigEndian.Uint64(r.pool[index].data))
	}
	return nil
}

// decodeModifiedUTF8 decodes JVMS 4.4.7: UTF-16 code units, each in one to three bytes.
func decodeModifiedUTF8(b []byte) string {
	units := make([]uint16, 0, len(b))
	for len(b) > 0 {
		unit, size := uint16(b[0]), 1
		switch {
		case b[0] >= 0xE0 && len(b) >= 3:
			unit, size = unit<<12|uint16(b[1]&0x3F)<<6|uint16(b[2]&0x3F), 3
		case b[0] >= 0xC0 && len(b) >= 2:
			unit, size = (unit&0x1F)<<6|uint16(b[1]&0x3F), 2
		}
		units, b = append(units, unit), b[size:]
	}
	return string(utf16.Decode(units))
}

// reference returns the class, the name and the descriptor of the field, the method or the call site in a constant.
func (r *reader) reference(index uint16) (class, name, descriptor string) {
	if int(index) >= len(r.pool) || (r.pool[index].tag < tagField || r.pool[index].tag > tagInterfaceMethod) && r.pool[index].tag != tagCallSite {
		r.fail(errTruncated)
		return "", "", ""
	}
	ref := r.pool[index]
	if ref.tag != tagCallSite {
		class = r.className(binary.BigEndian.Uint16(ref.data))
	}
	pair := binary.BigEndian.Uint16(ref.data[2:])
	if !r.is(pair, tagNameAndType) {
		r.fail(errTruncated)
		return "", "", ""
	}
	return class, r.text(binary.BigEndian.Uint16(r.pool[pair].data)), r.text(binary.BigEndian.Uint16(r.pool[pair].data[2:]))
}

// handleTarget returns the constant of the method that a method handle stands for, or 0.
func (r *reader) handleTarget(index uint16) uint16 {
	if !r.is(index, tagMethodHandle) {
		return 0
	}
	return binary.BigEndian.Uint16(r.pool[index].data[1:])
}

// lambdaAt returns the constant of the method that the lambda of a call site runs, or 0.
func (r *reader) lambdaAt(site uint16) uint16 {
	if r.is(site, tagCallSite) {
		if i := int(binary.BigEndian.Uint16(r.pool[site].data)); i < len(r.lambdas) {
			return r.lambdas[i]
		}
	}
	return 0
}

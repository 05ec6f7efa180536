package types

// nameFilter tells at once that most names are not in a set. The models ask at every call whether a class has some
// supertype or method, and the answer is nearly always no.
type nameFilter [4]uint64

func bitOf(name string) uint8 {
	if name == "" {
		return 0
	}
	return uint8(len(name))*37 + name[len(name)-1]*11 + name[len(name)/2]*5 + name[0]
}

func (f *nameFilter) add(name string) {
	bit := bitOf(name)
	f[bit/64] |= 1 << (bit % 64)
}

func (f *nameFilter) mayHold(name string) bool {
	bit := bitOf(name)
	return f[bit/64]&(1<<(bit%64)) != 0
}

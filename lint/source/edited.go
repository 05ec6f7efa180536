package source

// Edited returns the file as it would be read if it held other bytes, which it takes over.
func (f *File) Edited(data []byte) *File { return Decode(f.Path, data, f.declared) }

package eval

// Removes reports whether a method with the name takes something out of a collection, a map or an iterator.
func Removes(method string) bool { return removers[method] }

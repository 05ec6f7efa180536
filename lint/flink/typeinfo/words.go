package typeinfo

var kindWords = map[Kind]string{
	Unknown: "unknown", Basic: "basic", Enum: "enum", Array: "array", Tuple: "tuple", Pojo: "POJO", Row: "row",
	Either: "either", List: "list", Set: "set", Map: "map", Custom: "custom", Kryo: "Kryo",
}

// String names the sort of serializer.
func (k Kind) String() string { return kindWords[k] }

var conditionWords = map[Condition]string{
	NotPublic:           "not public",
	Inner:               "an inner class",
	NoFields:            "no fields",
	NoConstructor:       "no no-argument constructor",
	HiddenConstructor:   "the no-argument constructor is not public",
	NoGetter:            "no getter for",
	NoSetter:            "no setter for",
	Redeclared:          "a second declaration of",
	CustomSerialization: "has writeObject or readObject",
	IsRecord:            "a record, before Flink 1.19",
	IsInterface:         "an interface",
	IsCollection:        "a collection for which this Flink extracts no serializer",
	IsObject:            "Object has no serializer of its own",
	Erased:              "its type arguments are not known",
	IsRow:               "a Row without the types of its fields",
	Recursive:           "refers back to a type that holds it",
}

// String says in a few words what is wrong. It ends in the name of the field, if the reason is about one.
func (r Reason) String() string {
	if r.Field != nil {
		return conditionWords[r.Condition] + " " + r.Field.Name
	}
	return conditionWords[r.Condition]
}

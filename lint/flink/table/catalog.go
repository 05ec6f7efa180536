package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"flinklint/lint/internal/spell"
	"flinklint/lint/source"
	"flinklint/lint/sql"
)

const (
	defaultCatalog  = "default_catalog"
	defaultDatabase = "default_database"
)

// Catalog is what a table environment knows at one point. Its methods leave it as it is.
type Catalog struct {
	// Open reports that it may have tables and functions that were not seen.
	Open bool

	catalog, database string
	objects           *binding
	functions         map[string]Function
}

// binding gives a path its object, or none, over the earlier bindings. Catalogs share those, as each statement makes a new one.
type binding struct {
	path
	object
	earlier *binding
}

// path names a table or a view. A temporary one hides a permanent one.
type path struct {
	catalog, database, name string
	temporary               bool
}

// object is a table or a view.
type object struct {
	table *Table
	view  *Relation
	at    source.Span
}

// Function is a function of the user's.
type Function struct {
	// Data belongs to whoever has registered it.
	Data any
	// Aggregate and Scalar are both false if its kind is not known.
	Aggregate, Scalar bool
	// Result is nil if it is not known.
	Result *sql.Type
	// Refused is why Flink refuses any call of it, or nil.
	Refused *Fault
	// Signatures holds the types of the parameters of each of its methods, if those are known. At is the place of the first.
	Signatures [][]*sql.Type
	At         source.Span
}

// NewCatalog returns that of a new environment.
func NewCatalog() *Catalog { return &Catalog{catalog: defaultCatalog, database: defaultDatabase} }

// Forgotten returns the catalog after anything may have happened to it.
func Forgotten() *Catalog { return &Catalog{Open: true} }

// Opened returns the catalog after something may have been added to it.
func (c *Catalog) Opened() *Catalog {
	opened := *c
	opened.Open = true
	return &opened
}

// whole reports whether all tables under a path were seen. Any catalog but the default one is not in sight.
func (c *Catalog) whole(p path) bool {
	return !c.Open && p.catalog == defaultCatalog && p.database == defaultDatabase
}

func (c *Catalog) pathOf(name sql.Name, temporary bool) path {
	p := path{c.catalog, c.database, name.Last().Text, temporary}
	if len(name) > 1 {
		p.database = name[len(name)-2].Text
	}
	if len(name) > 2 {
		p.catalog = name[0].Text
	}
	return p
}

func (c *Catalog) objectAt(p path) (object, bool) {
	for b := c.objects; b != nil; b = b.earlier {
		if b.name == p.name && b.path == p {
			return b.object, b.table != nil || b.view != nil
		}
	}
	return object{}, false
}

func (c *Catalog) find(name sql.Name) (object, bool) {
	if o, ok := c.objectAt(c.pathOf(name, true)); ok {
		return o, true
	}
	return c.objectAt(c.pathOf(name, false))
}

func (c *Catalog) with(p path, o object) *Catalog {
	next := *c
	next.objects = &binding{p, o, c.objects}
	return &next
}

// WithUnnamed returns the catalog with a Table under the name that it has as a string.
func (c *Catalog) WithUnnamed(name string, r *Relation) *Catalog {
	return c.with(c.pathOf(sql.Name{{Text: name}}, true), object{view: r})
}

// Function returns the function with a name. Nothing is known of one that the user has not registered.
func (c *Catalog) Function(name string) Function { return c.functions[strings.ToUpper(name)] }

// Dropped returns the catalog without a table or a view.
func (c *Catalog) Dropped(name sql.Name, temporary bool) *Catalog {
	return c.with(c.pathOf(name, temporary), object{})
}

// Changed returns the catalog after a table or a view has been altered or made in a way that is not followed.
func (c *Catalog) Changed(name sql.Name) *Catalog {
	return c.with(c.pathOf(name, false), object{}).with(c.pathOf(name, true), object{view: Unknown()})
}

func (c *Catalog) withFunction(name string, f Function) *Catalog {
	next := *c
	next.functions = map[string]Function{}
	maps.Copy(next.functions, c.functions)
	next.functions[name] = f
	return &next
}

// Using returns the catalog with another current catalog or, with none, another database.
func (c *Catalog) Using(catalog, database string) *Catalog {
	next := *c
	switch {
	case catalog == "":
		next.database = database
	case database != "" || catalog != c.catalog:
		next.catalog, next.database = catalog, database
		if catalog == defaultCatalog && database == "" {
			next.database = defaultDatabase
		}
	}
	return &next
}

func (c *Catalog) names() (names []string) {
	seen := map[path]bool{}
	for b := c.objects; b != nil; b = b.earlier {
		if !seen[b.path] && (b.table != nil || b.view != nil) && !strings.HasPrefix(b.name, UnnamedPrefix) {
			names = append(names, b.name)
		}
		seen[b.path] = true
	}
	slices.Sort(names)
	return names
}

// UnnamedPrefix starts the name under which a Table registers itself when it is made a string.
const UnnamedPrefix = "UnnamedTable$"

// ParseName reads the path of a table as the methods of an environment take it. It returns nil for what is no plain path.
func ParseName(text string) (name sql.Name) {
	for part := range strings.SplitSeq(text, ".") {
		bare := strings.TrimSuffix(strings.TrimPrefix(part, "`"), "`")
		if bare == "" || strings.Contains(bare, "`") || len(part)-len(bare) == 1 || bare == part && strings.ContainsAny(bare, " \t\n") {
			return nil
		}
		name = append(name, sql.Word{Text: bare})
	}
	return name
}

// nearest words the help for a name that is none of some others.
func nearest(name string, known []string, what string) string {
	near, likely := spell.Nearest(name, known)
	switch {
	case strings.EqualFold(near, name):
		return fmt.Sprintf("write `%s`: the case matters", near)
	case likely:
		return fmt.Sprintf("did you mean `%s`?", near)
	case len(known) == 0:
		return "there are no " + what + " at this point"
	case len(known) > 12:
		return fmt.Sprintf("of the %d %s, the nearest is `%s`", len(known), what, near)
	}
	return "the " + what + " are `" + strings.Join(known, "`, `") + "`"
}

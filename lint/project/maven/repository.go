package maven

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/project/build"
	"flinklint/lint/project/jars"
	"flinklint/lint/project/maven/internal/xmltree"
	"flinklint/lint/source"
)

// repository is what earlier builds have left on the disk: a local Maven repository, and Gradle's cache.
// Both hold poms, so this one reader serves the modules of both tools.
type repository struct {
	maven, gradle string
	// mu guards the rest once the builds have been read, when class paths are resolved on demand.
	mu     sync.Mutex
	reader *reader
	jars   map[artifact]*jars.Jar
	// pomFiles holds the answers of pomFile, as the modules of a build bring mostly the same.
	pomFiles sync.Map
}

// artifact holds the coordinates of a file in a repository.
type artifact struct{ group, name, version, classifier string }

func artifactOf(d build.Dependency) artifact {
	return artifact{d.Group, d.Artifact, d.Version, d.Classifier}
}

func (a artifact) String() string {
	return strings.TrimRight(a.group+":"+a.name+":"+a.version+":"+a.classifier, ":")
}

// Repository returns the repositories that Gradle builds see, or nil if the context reads none.
func Repository(c *build.Context) build.Repository {
	if r := repositoryFor(c, ""); r != nil {
		return r
	}
	return nil
}

// repositoryFor returns the repository of the builds under a .mvn folder, which may be "", given the files in that.
func repositoryFor(c *build.Context, settingsDir string, configs ...*source.File) *repository {
	if c.Repositories == nil {
		return nil
	}
	if c.Repositories[settingsDir] == nil {
		dir := localRepository(configs, filepath.Dir(settingsDir))
		if c.Repositories[dir] == nil {
			c.Repositories[dir] = newRepository(dir)
		}
		c.Repositories[settingsDir] = c.Repositories[dir]
	}
	return c.Repositories[settingsDir].(*repository)
}

func newRepository(dir string) *repository {
	home, _ := os.UserHomeDir() // With no home, nothing is found there.
	gradle := cmp.Or(os.Getenv("GRADLE_USER_HOME"), filepath.Join(home, ".gradle"))
	r := &repository{maven: dir, gradle: filepath.Join(gradle, "caches", "modules-2", "files-2.1"), jars: map[artifact]*jars.Jar{}}
	r.reader = newReader(build.NewContext(source.Disk, false))
	return r
}

// localRepository returns the folder that Maven would use, given the files in the .mvn of the folder base.
func localRepository(configs []*source.File, base string) string {
	home, _ := os.UserHomeDir()
	expand := func(path string) string {
		path = os.Expand(path, func(name string) string {
			known := map[string]string{"user.home": home, "maven.multiModuleProjectDirectory": base, "session.rootDirectory": base}
			return cmp.Or(known[name], os.Getenv(strings.TrimPrefix(name, "env.")))
		})
		if !filepath.IsAbs(path) {
			path, _ = filepath.Abs(filepath.Join(base, path)) // Without a working directory, no run starts.
		}
		return path
	}
	options := slices.Concat([]*source.File{{Text: os.Getenv("MAVEN_ARGS")}}, configs, []*source.File{{Text: os.Getenv("MAVEN_OPTS")}})
	settings := filepath.Join(home, ".m2", "settings.xml")
	for _, file := range options {
		line := parseCommandLine(file)
		if dir := line.properties["maven.repo.local"].Text; dir != "" {
			return expand(dir)
		}
		if line.settings != "" {
			settings = expand(line.settings)
		}
	}
	for _, path := range []string{settings, filepath.Join(cmp.Or(os.Getenv("MAVEN_HOME"), os.Getenv("M2_HOME"), home), "conf", "settings.xml")} {
		if data, err := source.ReadBytes(path, build.MaxFileSize); err == nil {
			_, root, _ := xmltree.Parse(path, data) // Settings that do not parse are Maven's to report.
			if dir := root.Get("localRepository"); dir != "" {
				return expand(dir)
			}
		}
	}
	return filepath.Join(home, ".m2", "repository")
}

// folders returns where Maven and Gradle keep the versions of an artifact. Coordinates that are no names have none.
func (r *repository) folders(a artifact) []string {
	if a.group == "" || a.name == "" || strings.ContainsAny(a.String(), `/\$`) || strings.Contains(a.String(), "..") {
		return nil
	}
	return []string{filepath.Join(r.maven, strings.ReplaceAll(a.group, ".", "/"), a.name), filepath.Join(r.gradle, a.group, a.name)}
}

// file returns the path of the artifact's file with an extension, or "".
func (r *repository) file(a artifact, extension string) string {
	folders := r.folders(a)
	if folders == nil || a.version == "" {
		return ""
	}
	name := strings.TrimSuffix(a.name+"-"+a.version+"-"+a.classifier, "-") + extension
	if path := filepath.Join(folders[0], a.version, name); source.IsFile(source.Disk, path) {
		return path
	}
	hashes, _ := os.ReadDir(filepath.Join(folders[1], a.version)) // Gradle keeps each file under its checksum.
	for _, hash := range hashes {
		if path := filepath.Join(folders[1], a.version, hash.Name(), name); source.IsFile(source.Disk, path) {
			return path
		}
	}
	return ""
}

// pinned returns the artifact in the highest version on the disk that a range, or a dynamic version, allows.
func (r *repository) pinned(a artifact) artifact {
	if !isDynamic(a.version) {
		return a
	}
	best := ""
	for _, folder := range r.folders(a) {
		versions, _ := os.ReadDir(folder) // What is not there is a missing jar.
		for _, v := range versions {
			if v.IsDir() && allows(a.version, v.Name()) && (best == "" || compareVersions(v.Name(), best) > 0) {
				best = v.Name()
			}
		}
	}
	a.version = cmp.Or(best, a.version)
	return a
}

// pomFile returns the path of the pom of an artifact, or "".
func (r *repository) pomFile(a artifact) string {
	if r == nil {
		return ""
	}
	a.classifier = ""
	path, known := r.pomFiles.Load(a)
	if !known {
		path = r.file(r.pinned(a), ".pom")
		r.pomFiles.Store(a, path)
	}
	return path.(string)
}

// pom returns the pom at a path in the repository, or nil for "".
func (r *repository) pom(path string) *pom {
	if path == "" {
		return nil
	}
	if r.reader.byPath[path] == nil {
		r.reader.byPath[path] = r.read(path)
	}
	return r.reader.byPath[path]
}

func (r *repository) read(path string) *pom {
	p := r.reader.readPom(path)
	p.repository = r
	return p
}

// model returns the effective pom of an artifact, or nil.
func (r *repository) model(a artifact) *model {
	if p := r.pom(r.pomFile(a)); p != nil {
		return r.reader.model(p, "")
	}
	return nil
}

// Platform implements build.Repository.
func (r *repository) Platform(bom build.Dependency) build.Manager {
	return func(d build.Dependency) (build.Dependency, bool) {
		if m := r.model(artifactOf(bom)); m != nil {
			return m.manager()(d)
		}
		return d, false
	}
}

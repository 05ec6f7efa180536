package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// FS is where files are read from: the disk, or what stands in for it, such as an editor's buffers or a git revision.
// Paths are absolute, and errors are those of package os. It must be safe for concurrent use.
type FS interface {
	// Stat describes what a path leads to, through any symbolic link.
	Stat(path string) (fs.FileInfo, error)
	// ReadDir returns the entries of a folder, sorted by name.
	ReadDir(path string) ([]fs.DirEntry, error)
	// Open opens a regular file, which has the size that Stat gives.
	Open(path string) (io.ReadCloser, error)
	// EvalSymlinks returns a path with its symbolic links resolved. It fails if nothing is there.
	EvalSymlinks(path string) (string, error)
}

// Disk is the file system of the machine.
var Disk FS = disk{}

type disk struct{}

func (disk) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (disk) EvalSymlinks(path string) (string, error)   { return filepath.EvalSymlinks(path) }

func (disk) Open(path string) (io.ReadCloser, error) {
	// With this flag, os does not switch the mode on and off again for its poller.
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// IsFile reports whether a path leads to something other than a folder.
func IsFile(fsys FS, path string) bool {
	info, err := fsys.Stat(path)
	return err == nil && !info.IsDir()
}

// Exists reports whether a path leads to anything.
func Exists(fsys FS, path string) bool {
	_, err := fsys.Stat(path)
	return err == nil
}

// Resolve spells a path on the disk as a project does: absolute, and without symbolic links as far as it exists.
func Resolve(path string) string {
	path, _ = filepath.Abs(path) // without a working directory, no run starts
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(Resolve(dir), filepath.Base(path))
	}
	return path
}

// Cause strips the operation and the path from an error of the file system, for a caller that names the file itself.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

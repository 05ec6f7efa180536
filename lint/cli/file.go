package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"flinklint/lint/source"
)

var errInterrupted = errors.New("interrupted")

// writeFile writes to a stream, or else replaces the file in one step, through any symbolic link. The file keeps its
// mode and its owner.
func writeFile(path string, data []byte) error {
	info, err := os.Stat(path)
	if err != nil {
		return source.Cause(uninterrupted(func() error { return replace(path, nil, data) }))
	}
	// Opened anew, the log behind /dev/stdout would get a second offset, and lines would overwrite each other.
	// On Windows a device or a pipe has no identity, so NUL would pass for either stream.
	identified := runtime.GOOS != "windows" || info.Mode().IsRegular()
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if own, err := stream.Stat(); err == nil && identified && os.SameFile(info, own) {
			_, err = stream.Write(data)
			return source.Cause(err)
		}
	}
	if !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/") {
		return source.Cause(appendTo(path, data))
	}
	if err := checkWritable(path); err != nil {
		return err
	}
	return source.Cause(uninterrupted(func() error { return replace(source.Resolve(path), info, data) }))
}

// checkWritable refuses a file that is read-only. Replacing it would succeed, as that needs only its folder.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.Mode().Perm()&0o222 == 0 { // root could open it
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return source.Cause(err)
	}
	return file.Close()
}

func appendTo(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// replace puts a new file in the place of the old one, which is nil if there is none.
func replace(path string, old fs.FileInfo, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".flinklint-%x.tmp", rand.Uint64()))
	defer func() { _ = os.Remove(temporary) }() // it is gone if all went well
	if err := os.WriteFile(temporary, data, 0o666); err != nil {
		return err
	}
	if old != nil {
		if !takesOver(temporary, old) {
			return os.WriteFile(path, data, 0o666)
		}
		if err := os.Chmod(temporary, old.Mode()); err != nil {
			return err
		}
	}
	return os.Rename(temporary, path)
}

// withLock runs do while no other flinklint does so for the file. As with git, the lock is a file beside it.
func withLock(path string, do func() error) error {
	const patience, pause = 5 * time.Second, 20 * time.Millisecond
	lock := source.Resolve(path) + ".lock"
	if err := os.MkdirAll(filepath.Dir(lock), 0o777); err != nil {
		return source.Cause(err)
	}
	return uninterrupted(func() error {
		for waited := time.Duration(0); waited < patience; waited += pause {
			file, err := os.OpenFile(lock, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
			if err == nil {
				return errors.Join(file.Close(), do(), os.Remove(lock))
			}
			if !errors.Is(err, fs.ErrExist) {
				return source.Cause(err)
			}
			time.Sleep(pause)
		}
		return fmt.Errorf("another flinklint is updating it; if none is running, remove %s", lock)
	})
}

// uninterrupted makes an interrupt wait for do, so that no temporary file stays behind. Elsewhere one ends the process.
func uninterrupted(do func() error) error {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	err := do()
	signal.Stop(interrupts)
	if len(interrupts) > 0 {
		return errInterrupted
	}
	return err
}

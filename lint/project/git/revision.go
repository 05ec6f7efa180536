package git

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// ErrNoRevision is what Open wraps when there is no repository, or no such commit in it.
var ErrNoRevision = errors.New("no such revision")

type noRevision struct{ error }

func (noRevision) Is(target error) bool { return target == ErrNoRevision }

// Open returns the files of a commit of the repository around a folder. It writes nothing, and fetches nothing.
func Open(dir, revision string) (*Revision, error) {
	if _, err := exec.LookPath("git"); err != nil {
		return nil, noRevision{errors.New("git is not installed, or not on the PATH: install it, or give a folder with the other sources")}
	}
	out, err := output(command(dir, "rev-parse", "--is-shallow-repository", "--show-cdup"))
	if err != nil {
		return nil, noRevision{fmt.Errorf("git finds no repository to read it from (%w): run in a clone, or give a folder with the other sources", err)}
	}
	shallow, up, _ := strings.Cut(strings.TrimSpace(out), "\n")
	r := &Revision{root: filepath.Join(dir, up), files: map[string]*file{}}
	objects, err := r.startReader(r.root)
	if err != nil {
		return nil, err
	}
	tree := objects.treeOf(revision)
	r.add(r.root, &file{mode: fs.ModeDir})
	switch {
	case tree != "":
		err = r.list(objects, r.root, tree)
	case revision == "HEAD":
		// Unless it names a commit, the first is being made, and has nothing before it.
		if id, unborn := output(command(dir, "rev-parse", "--verify", "--quiet", "HEAD")); unborn == nil {
			err = incomplete(errors.New(strings.TrimSpace(id) + " missing"))
		}
	case shallow == "true":
		err = noRevision{errors.New("this shallow clone has no such revision: fetch it, as with `git fetch --depth=1 origin BRANCH:refs/remotes/origin/BRANCH`, " +
			"or clone the whole history (fetch-depth: 0 in GitHub Actions, GIT_DEPTH: 0 in GitLab)")}
	default:
		err = noRevision{errors.New("git knows no such revision, and there is no such folder: check the spelling, or run `git fetch`")}
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// output runs a command. Its error is the first line that git has written of it.
func output(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) && len(exit.Stderr) > 0 {
		line, _, _ := strings.Cut(string(exit.Stderr), "\n")
		err = errors.New(line)
	}
	return string(out), err
}

// list adds the files of a tree, and those of each submodule whose commit is at hand.
func (r *Revision) list(objects *reader, dir, tree string) error {
	out, err := output(command(dir, "ls-tree", "-r", "-t", "-l", "-z", tree))
	if err != nil {
		return incomplete(err)
	}
	// It is a repository with no rules: nothing that is committed is ignored.
	r.add(filepath.Join(dir, ".git"), &file{mode: fs.ModeDir})
	for line := range strings.SplitSeq(out, "\x00") {
		head, name, _ := strings.Cut(line, "\t")
		fields := strings.Fields(head) // mode, type, object, size
		if len(fields) != 4 || !filepath.IsLocal(name) || filepath.Base(name) == ".gitignore" {
			continue
		}
		path, f := filepath.Join(dir, name), &file{object: fields[2], from: objects}
		f.size, _ = strconv.ParseInt(fields[3], 10, 64) // a folder has none
		if fields[1] != "blob" {
			f.mode = fs.ModeDir
		} else if fields[0] == "120000" {
			f.mode = fs.ModeSymlink
		}
		r.add(path, f)
		if fields[1] == "commit" && onDisk(filepath.Join(path, ".git")) {
			if err := r.listSubmodule(path, f.object); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Revision) listSubmodule(dir, commit string) error {
	objects, err := r.startReader(dir)
	if err != nil {
		return err
	}
	if tree := objects.treeOf(commit); tree != "" {
		return r.list(objects, dir, tree)
	}
	return nil
}

func incomplete(cause error) error {
	return fmt.Errorf("git cannot read its files (%w): the clone is partial or damaged, so clone again, without --filter", cause)
}

// reader is a running `git cat-file --batch`. Names go to its input, where none can act as an option.
type reader struct {
	mu  sync.Mutex
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func (r *Revision) startReader(repository string) (*reader, error) {
	cmd := command(repository, "cat-file", "--batch")
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("cannot start git: %w", err)
	}
	objects := &reader{cmd: cmd, in: in, out: bufio.NewReaderSize(out, 1<<16)}
	r.readers = append(r.readers, objects)
	return objects, nil
}

// treeOf returns the id of the tree of a commit, or "".
func (o *reader) treeOf(revision string) string {
	if strings.ContainsAny(revision, "\r\n\x00") {
		return ""
	}
	id, _, err := o.read(revision)
	if err != nil {
		return ""
	}
	_, commit, _ := o.read(id + "^{commit}") // a tag leads to one, and a file does not
	tree, _, _ := bytes.Cut(bytes.TrimPrefix(commit, []byte("tree ")), []byte("\n"))
	return string(tree)
}

// read returns the id and the contents of an object.
func (o *reader) read(name string) (id string, data []byte, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if _, err := io.WriteString(o.in, name+"\n"); err != nil {
		return "", nil, err
	}
	header, err := o.out.ReadString('\n')
	if err != nil {
		return "", nil, err
	}
	fields := strings.Fields(header) // id, type and size, or else the name and what is wrong with it
	size, err := strconv.Atoi(fields[len(fields)-1])
	if err != nil {
		return "", nil, errors.New(strings.TrimSpace(header))
	}
	data = make([]byte, size+1)
	if _, err := io.ReadFull(o.out, data); err != nil {
		return "", nil, fmt.Errorf("%s is cut short: %w", name, err)
	}
	return fields[0], data[:size], nil
}

// Close ends the git processes.
func (r *Revision) Close() {
	for _, o := range r.readers {
		_ = o.in.Close() // git ends with its input, and each read has reported its own error
		_ = o.cmd.Wait()
	}
}

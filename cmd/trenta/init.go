package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Write a new assignment to edit, or a student's starter",
		Long: "With --from, write an assignment for the public functions and classes of your own solution, which is\n" +
			"run to try the suites, and audit it. Otherwise write a small working assignment to edit into yours.\n" +
			"With --extends, write an assignment that inherits from another. With --starter, write the code\n" +
			"that a student begins with. No file is ever overwritten.",
		Example: "  trenta init life --from life.py\n" +
			"  trenta init my-game --lang python\n" +
			"  trenta init pacman-2 --extends pacman\n" +
			"  trenta init --starter invaders --lang java my-project",
		Args: arguments(1, 1),
	}
	language := cmd.Flags().String("lang", "", "the `LANGUAGE`: java (the default), python, c, cpp, program (reads a board, writes the next) or arduino (starters only)")
	from := cmd.Flags().String("from", "", "write the rubric and suites for this `REFERENCE`: a file or folder of Java, Python, C or C++")
	extends := cmd.Flags().String("extends", "", "inherit from this `ASSIGNMENT`")
	starter := cmd.Flags().String("starter", "", "write a student's starter for this `ASSIGNMENT`")
	// The flags exist.
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"java", "python", "program", "c", "cpp", "arduino"}, cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("extends", cobra.FixedCompletions(conformance.BuiltIn(), cobra.ShellCompDirectiveDefault))
	_ = cmd.RegisterFlagCompletionFunc("starter", cobra.FixedCompletions(conformance.BuiltIn(), cobra.ShellCompDirectiveDefault))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		dir, lang := filepath.Clean(args[0]), strings.ToLower(*language)
		var made *beginning
		switch given := cmd.Flags().Changed; {
		case given("from") && (given("extends") || given("starter") || given("lang")):
			return errors.New("--from goes without --extends, --starter and --lang: the reference says all that")
		case given("from"):
			return initFrom(cmd, dir, *from)
		case given("extends") && (given("starter") || given("lang")):
			return errors.New("--extends goes without --starter and --lang: an edition inherits its reference")
		case given("starter") && *starter == "" || given("extends") && *extends == "":
			return fmt.Errorf("name an assignment: a folder, or one of %s", strings.Join(conformance.BuiltIn(), ", "))
		case given("starter"):
			made, err = newStarter(dir, *starter, lang)
		case given("extends"):
			made, err = newEdition(dir, *extends)
		default:
			made, err = newGame(dir, cmp.Or(lang, "java"))
		}
		if err == nil {
			err = made.write(dir)
		}
		if err == nil {
			_, err = fmt.Fprint(cmd.OutOrStdout(), made.list(dir)+made.advise())
		}
		return err
	}
	return cmd
}

// A beginning is the files of a new folder, and what to do with them.
type beginning struct {
	files  map[string]string
	advice string
	next   [][]string // commands, without the program's name
}

// asAssignment returns a folder's path in a form that is not taken for a built-in's name.
func asAssignment(dir string) string {
	if slices.Contains(conformance.BuiltIn(), dir) {
		return "./" + dir
	}
	return dir
}

func newGame(dir, language string) (*beginning, error) {
	files, err := conformance.NewGame(language)
	name := asAssignment(dir)
	grade := []string{"grade", name, filepath.Join(dir, "reference")}
	return &beginning{files, "It works as it is. Make it your own game, starting with assignment.toml, and try it as you go:",
		[][]string{{"gen", name, "--count", "5"}, grade, {"audit", name}}}, err
}

func newEdition(dir, base string) (*beginning, error) {
	a, err := conformance.Load(base)
	if err != nil {
		return nil, err
	}
	// A folder is named from the edition's own, so that the two can be moved together.
	if !slices.Contains(conformance.BuiltIn(), base) {
		from, errFrom := filepath.Abs(dir)
		to, errTo := filepath.Abs(base)
		if err := cmp.Or(errFrom, errTo); err != nil {
			return nil, err
		}
		relative, _ := filepath.Rel(from, to) // it is empty for another drive
		base = asAssignment(filepath.ToSlash(cmp.Or(relative, to)))
	}
	files, err := a.NewEdition(base)
	return &beginning{files, "Edit assignment.toml. Then read what students are told, and test the suites:",
		[][]string{{"rules", asAssignment(dir)}, {"audit", asAssignment(dir)}}}, err
}

func newStarter(dir, assignment, language string) (*beginning, error) {
	a, err := conformance.Load(assignment)
	if err != nil {
		return nil, err
	}
	s, err := a.Starter(language)
	if err != nil {
		return nil, err
	}
	grade := []string{"grade", assignment, dir}
	if s.Build != "" {
		grade = append(grade, "--build", s.Build)
	}
	if s.Stdio != "" {
		grade = append(grade, "--stdio", s.Stdio)
	}
	return &beginning{s.Files, "Read the rules, and grade your work as you go; add --watch to do so on each save:", [][]string{{"rules", assignment}, grade}}, nil
}

// write makes every file, or none.
func (b *beginning) write(dir string) error {
	var written []string
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if file := filepath.Join(dir, name); exists(file) {
			return errExists(file)
		}
	}
	for name, text := range b.files {
		file := filepath.Join(dir, name)
		if err := create(file, text); err != nil {
			for _, file := range written {
				_ = os.Remove(file) // the first error is the one to tell
			}
			return err
		}
		written = append(written, file)
	}
	return nil
}

func errExists(file string) error {
	return fmt.Errorf("%s is there already, and init overwrites nothing; name another folder", file)
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

func create(file, text string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Close())
}

func (b *beginning) list(dir string) string {
	return "Wrote in " + dir + ":\n  " + strings.Join(slices.Sorted(maps.Keys(b.files)), "\n  ") + "\n\n"
}

func (b *beginning) advise() string {
	text := b.advice + "\n"
	for _, command := range b.next {
		text += "  " + shellLine(append([]string{"trenta"}, command...)) + "\n"
	}
	return text
}

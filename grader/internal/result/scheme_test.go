package result_test

import (
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

func TestCommandFollowsTheScheme(t *testing.T) {
	const command, gun = "trenta grade pacman 'a --pass 1' --seed 7", "Gun(int,int,int)"
	r := &result.Result{Command: command, Pass: 15, Scoring: result.Partial}
	for _, name := range []string{gun, "A$B.move"} {
		r.Methods = append(r.Methods, result.Method{Finding: conformance.Finding{Name: name}, Weight: 1})
	}
	for _, c := range []struct {
		pass, gun, move int
		scoring, want   string
	}{
		{15, 1, 1, result.Partial, ""},
		{18, 2, 1, result.Count, ` --pass 18 --scoring count --weight "Gun(int,int,int)=2"`},
		{20, 3, 1, result.Count, ` --scoring count --pass 20 --weight "Gun(int,int,int)=3"`},
		{20, 3, 0, result.Count, ` --scoring count --pass 20 --weight "Gun(int,int,int)=3" --weight 'A$B.move=0'`},
	} {
		s := conformance.Scheme{Pass: c.pass, Scoring: c.scoring, Methods: map[string]conformance.Weighting{gun: {Weight: c.gun}, "A$B.move": {Weight: c.move}}}
		r.Command = r.CommandUnder(s)
		r.ApplyScheme(s)
		if r.Command != command+c.want {
			t.Errorf("got  %s\nwant %s", r.Command, command+c.want)
		}
	}
}

func TestAMethodIsFoundByTheNamesThatPeopleGiveIt(t *testing.T) {
	methods := []string{"Gun(int,int,int)", "Field(String)", "Field(int,int)", "Field.move", "Field.toString", "Gun.toString"}
	for name, want := range map[string]string{
		"gun": "Gun(int,int,int)", "Field(int, int)": "Field(int,int)", "MOVE": "Field.move", "Field": "", "toString": "", "ove": "",
	} {
		if got, err := result.FindMethod(name, methods); got != want || (err == nil) != (want != "") {
			t.Errorf("%q is %q, want %q; error: %v", name, got, want, err)
		}
	}
}

package mutant

import "github.com/trenta/trenta/engine"

func invadersCatalogue() Catalogue {
	return Catalogue{
		Mutants: append(gridMutants(), []Change{
			{"army-heading-kept", "does not reset the army's direction on loading"},
			{"gun-heading-kept", "does not reset the gun's direction on loading"},
			{"second-gun-accepted", "loads a board with two guns"},
			{"low-spacecraft-accepted", "loads a spacecraft below the top row"},
			{"high-gun-accepted", "loads a gun above the bottom row"},
			{"low-casemate-accepted", "loads a casemate on the bottom row"},
			{"unknown-symbol-accepted", "loads an unknown symbol"},
			{"second-spacecraft-refused", "refuses a board with two spacecraft"},
			{"gunless-board-refused", "refuses a board without a gun"},
			{"low-alien-refused", "refuses an alien on the bottom row"},

			{"army-starts-right", "the army heads right at first"},
			{"army-never-turns", "aliens march off the edge"},
			{"army-rests-at-edge", "the army spends a step on turning"},
			{"army-descends", "the army goes down a row when it turns"},
			{"army-turns-early", "the army turns one column short of the right edge"},
			{"army-forgets-turn", "the army heads left again in each step"},
			{"bottom-row-cannot-turn-army", "an alien on the bottom row does not turn the army"},
			{"spacecraft-turns-army", "a spacecraft at the edge turns the army"},
			{"spacecraft-follows-army", "a spacecraft goes the army's way"},
			{"spacecraft-wraps", "a spacecraft comes back on the right"},
			{"spacecraft-sticks", "a spacecraft stays at the left edge"},
			{"spacecraft-leaves-early", "a spacecraft never reaches the first column"},

			{"gun-starts-left", "the gun heads left at first"},
			{"gun-stops-at-edge", "the gun never turns"},
			{"gun-rests-at-edge", "the gun spends a step on turning"},
			{"gun-wraps", "the gun comes back on the other side"},
			{"gun-forgets-turn", "the gun heads right again in each step"},
			{"gun-turns-once", "the gun turns at the right edge only"},
			{"no-new-gun", "no gun appears"},
			{"new-gun-late", "a destroyed gun is replaced a step later"},
			{"new-gun-at-left", "a new gun appears in the first column"},
			{"new-gun-keeps-heading", "a new gun heads the way that the old one did"},
			{"new-gun-yields", "a new gun appears only if its cell is empty"},

			{"three-new-guns-only", "no gun appears after the third"},
			{"nine-new-guns-only", "no gun appears after the ninth"},
			{"no-new-gun-on-even-width", "no gun appears on a board without a middle column"},

			{"shots-swapped", "each kind of shot flies the other's way"},
			{"gun-shot-sticks", "a gun shot stays in the top row"},
			{"gun-shot-leaves-early", "a gun shot never reaches the top row"},
			{"gun-shot-crashes", "crashes when a gun shot leaves the board"},
			{"alien-shot-sticks", "an alien shot stays in the bottom row"},
			{"alien-shot-leaves-early", "an alien shot never reaches the bottom row"},
			{"alien-shot-moves-twice", "an alien shot falls two cells"},
			{"casemate-dropped", "casemates are not copied to the new board"},

			{"first-arrival-survives", "of two in one cell, the first stays"},
			{"last-arrival-survives", "of two in one cell, the second stays"},
			{"casemate-survives", "a casemate outlasts what hits it"},
			{"gun-survives", "the gun outlasts what hits it"},
			{"only-shots-destroy", "two elements vanish only if one is a shot"},
			{"hits-vacated-cell", "a shot hits an alien that has already left the cell"},
			{"crossing-turns-shot", "a gun shot that crosses another element becomes an alien shot"},
			{"pile-up-clears-row", "three that arrive in one cell take its whole row with them"},

			{"new-gun-resets-army", "the army heads left again when a gun appears"},
			{"army-turns-four-times", "aliens march off the edge after the fourth turn"},
			{"crossing-stops-spacecraft", "spacecraft stand still in a step in which two elements cross"},
			{"new-gun-never-turns", "a gun that has replaced another stops at the edge"},

			{"long-run-loses-alien", "a step loses the tenth alien of a run"},
			{"stops-after-eight-steps", "nothing moves after the eighth step"},
			{"stops-below-row-thirty", "only the first 30 rows move"},
		}...),
		Variants: append(gridVariants(), []Change{
			{"crossing-destroys", "two elements that swap cells both vanish"},
			{"crossing-blocks", "two elements that would swap cells both stay"},
			{"pile-up-keeps-first", "of three or more in a cell the first survives"},
			{"both-edges-marches", "with aliens at both edges the army turns and marches, and loses those that leave"},
			{"pile-up-in-pairs", "the third to arrive in a cell survives"},
			{"both-edges-throws", "throws when aliens stand at both edges"},
			{"centre-rounds-left", "on an even width a new gun stands left of the middle"},
			{"one-column-throws", "throws when the gun has no room to move"},
		}...),
		New: func(name string, _ engine.Options) Machine {
			return &gridMachine{game: &invadersGame{bug: parseBugs(name), army: -1, gun: 1}}
		},
	}
}

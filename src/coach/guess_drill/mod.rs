//! Small fresh positions in which to practise guessing. `docs/internals/guess-drills.md` has the
//! rules.

mod skill;

pub use skill::GuessSkill;

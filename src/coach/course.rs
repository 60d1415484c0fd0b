//! The course: four chapters, and the milestones that a player passes in each.

use std::fmt;

use strum::{Display, VariantArray};

use super::guess_drill::GuessSkill;
use crate::engine::Spec;
use crate::generate::BoardKind;
use crate::record::{Outcome, Rules, Summary};
use crate::solver::{Pattern, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Chapter {
    Basics,
    TwoClues,
    HardLogic,
    Guessing,
}

/// One thing to do in the course. The progress file holds it as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Milestone {
    Lesson(LessonName),
    Drill(Skill),
    /// A win of the real game that ends the chapter.
    Game(Chapter),
}

/// A small game that is played one instruction at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonName {
    First,
    Chording,
}

/// What a drill practises. The progress file holds it as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Pattern(Pattern),
    Guess(GuessSkill),
}

impl Chapter {
    pub fn milestones(self) -> Vec<Milestone> {
        let skills = Skill::all().filter(|skill| skill.chapter() == self);
        let mut milestones: Vec<Milestone> = skills.map(Milestone::Drill).collect();
        if self == Self::Basics {
            milestones.insert(0, Milestone::Lesson(LessonName::First));
            milestones.push(Milestone::Lesson(LessonName::Chording));
        }
        milestones.push(Milestone::Game(self));
        milestones
    }

    /// The size of the game that ends the chapter.
    pub fn spec(self) -> Spec {
        match self {
            Self::Basics => Spec::EASY,
            Self::TwoClues | Self::HardLogic | Self::Guessing => Spec::NORMAL,
        }
    }

    /// The kind of the game that ends the chapter.
    pub fn kind(self) -> BoardKind {
        match self {
            Self::Basics => BoardKind::Gentle,
            Self::TwoClues => BoardKind::Tricky,
            Self::HardLogic => BoardKind::Evil,
            Self::Guessing => BoardKind::NoLuck,
        }
    }

    /// The chapter that this game ends. Any win counts, be it ranked or not.
    pub fn ended_by(game: &Summary) -> Option<Self> {
        if game.figures.outcome != Outcome::Won {
            return None;
        }
        Self::of_game(game.rules)
    }

    /// The chapter whose game is of this size and kind.
    pub fn of_game(rules: Rules) -> Option<Self> {
        let mut chapters = Self::VARIANTS.iter().copied();
        chapters.find(|chapter| chapter.spec() == rules.spec && chapter.kind() == rules.kind)
    }
}

impl Milestone {
    /// The whole course, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::VARIANTS
            .iter()
            .flat_map(|chapter| chapter.milestones())
    }
}

impl Skill {
    pub fn all() -> impl Iterator<Item = Self> {
        let patterns = Pattern::VARIANTS.iter().copied().map(Self::Pattern);
        let guesses = GuessSkill::VARIANTS.iter().copied().map(Self::Guess);
        patterns.chain(guesses)
    }

    /// A drill with only two answers to choose from must be right many times in a row, since a coin
    /// is right five times in ten.
    pub fn needs_a_run(self) -> bool {
        matches!(
            self,
            Self::Guess(GuessSkill::IsItAGuess | GuessSkill::FiftyFifty)
        )
    }

    fn chapter(self) -> Chapter {
        let Self::Pattern(pattern) = self else {
            return Chapter::Guessing;
        };
        match pattern.tier() {
            Tier::OneClue => Chapter::Basics,
            Tier::TwoClues => Chapter::TwoClues,
            Tier::MoreClues | Tier::MineCount => Chapter::HardLogic,
        }
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lesson(name) => write!(out, "{name}-lesson"),
            Self::Drill(skill) => write!(out, "{skill}"),
            Self::Game(chapter) => write!(out, "{}-game", chapter.kind()),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pattern(pattern) => write!(out, "{pattern}"),
            Self::Guess(skill) => write!(out, "{skill}"),
        }
    }
}

//! The names of the course's chapters and milestones.

use super::words::Words;
use crate::coach::{Chapter, GuessSkill, LessonName, Milestone, Progress, Skill};

impl Words {
    pub fn chapter(&self, chapter: Chapter) -> &'static str {
        match chapter {
            Chapter::Basics => self.chapter_basics(),
            Chapter::TwoClues => self.chapter_two_clues(),
            Chapter::HardLogic => self.chapter_hard_logic(),
            Chapter::Guessing => self.chapter_guessing(),
        }
    }

    pub fn milestone(&self, milestone: Milestone) -> String {
        let name = match milestone {
            Milestone::Lesson(LessonName::First) => self.first_lesson(),
            Milestone::Lesson(LessonName::Chording) => self.chording_lesson(),
            Milestone::Drill(Skill::Pattern(pattern)) => return self.pattern(pattern),
            Milestone::Drill(Skill::Guess(GuessSkill::IsItAGuess)) => self.skill_is_it_a_guess(),
            Milestone::Drill(Skill::Guess(GuessSkill::SaferCell)) => self.skill_safer_cell(),
            Milestone::Drill(Skill::Guess(GuessSkill::FiftyFifty)) => self.skill_fifty_fifty(),
            Milestone::Game(Chapter::Basics) => self.win_gentle(),
            Milestone::Game(Chapter::TwoClues) => self.win_tricky(),
            Milestone::Game(Chapter::HardLogic) => self.win_evil(),
            Milestone::Game(Chapter::Guessing) => self.win_no_luck(),
        };
        name.into()
    }

    pub fn about_guess_skill(&self, skill: GuessSkill) -> &'static str {
        match skill {
            GuessSkill::IsItAGuess => self.about_skill_is_it_a_guess(),
            GuessSkill::SaferCell => self.about_skill_safer_cell(),
            GuessSkill::FiftyFifty => self.about_skill_fifty_fifty(),
        }
    }

    pub fn about_chapter_game(&self, chapter: Chapter) -> &'static str {
        match chapter {
            Chapter::Basics => self.about_win_gentle(),
            Chapter::TwoClues => self.about_win_tricky(),
            Chapter::HardLogic => self.about_win_evil(),
            Chapter::Guessing => self.about_win_no_luck(),
        }
    }

    /// How many of the course's milestones are passed, such as "7 of 20".
    pub fn course_progress(&self, progress: &Progress) -> String {
        self.so_many_of(progress.passed.len(), Milestone::all().count())
    }
}

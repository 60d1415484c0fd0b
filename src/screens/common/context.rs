//! All that a screen may see and change, apart from its own state.

use ratatui::layout::Rect;

use super::effect::Effect;
use super::job::{Job, JobKind, Jobs};
use crate::coach::{Learned, Progress};
use crate::config::{DefaultLevel, Edit, Level, LevelName, Settings, TerminalTraits};
use crate::engine::{IllegalMove, Spec};
use crate::generate::{BoardKind, Dice, FirstReveal};
use crate::i18n::Words;
use crate::live_game::{LiveGame, Now};
use crate::record::Rules;
use crate::store::{FileFault, ProgressFault};
use crate::widgets::board::Pressed;
use crate::widgets::{Appearance, Notice, Tone};

pub struct Context {
    settings: Settings,
    terminal: TerminalTraits,
    pub appearance: Appearance,
    pub area: Rect,
    pub now: Now,
    pub game: LiveGame,
    /// Why games cannot be saved at present.
    pub save_fault: Option<FileFault>,
    /// A message that stays until the next key or click.
    pub notice: Option<Notice>,
    pub pressed: Option<Pressed>,
    pub jobs: Jobs,
    /// The progress in Learn. It is read when Learn opens.
    pub progress: Progress,
    pub progress_fault: Option<ProgressFault>,
    /// The dice for drills. The live game has its own.
    pub dice: Dice,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(
        settings: Settings,
        terminal: TerminalTraits,
        game: LiveGame,
        dice: Dice,
        now: Now,
    ) -> Self {
        Self {
            appearance: Appearance::new(&settings, terminal),
            settings,
            terminal,
            area: Rect::ZERO,
            now,
            game,
            save_fault: None,
            notice: None,
            pressed: None,
            jobs: Jobs::default(),
            progress: Progress::default(),
            progress_fault: None,
            dice,
            effects: Vec::new(),
        }
    }

    pub fn words(&self) -> Words {
        self.appearance.words
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change takes effect at once, and is written to the config file.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.appearance = Appearance::new(&self.settings, self.terminal);
        self.game.set_options(self.settings.game);
        self.request(Effect::SaveSettings(Edit::between(&before, &self.settings)));
    }

    pub fn make_default(&mut self, level: Level) {
        let words = self.words();
        self.say(
            Tone::Good,
            words.now_default(level.name.label(&words), words.spec(level.spec)),
        );
        self.settings.default_level = DefaultLevel::Named(level.name.clone());
        // These are written even if they have not changed, since the file may have.
        let mut edits = Edit::of(&self.settings, &["default_level"]);
        if level.name == LevelName::Custom {
            self.settings.levels.set(level);
            edits.extend(Edit::of(&self.settings, &["levels", "custom"]));
        }
        self.request(Effect::SaveSettings(edits));
    }

    /// The board that Play deals.
    pub fn default_spec(&self) -> Spec {
        self.settings.default_spec(self.game.last_played)
    }

    /// The board that the custom form starts from: the last one played, if that was no level's.
    pub fn custom_spec(&self) -> Spec {
        let levels = &self.settings.levels;
        let last = self.game.last_played.map(Spec::dealable);
        last.filter(|&spec| levels.name_of(spec) == &LevelName::Custom)
            .unwrap_or_else(|| levels.spec(&LevelName::Custom))
    }

    /// A level's name, or the size and mines of a board that has no name.
    pub fn board_name(&self, spec: Spec) -> String {
        match self.settings.levels.name_of(spec) {
            LevelName::Custom => self.words().spec(spec),
            name => name.label(&self.words()).into(),
        }
    }

    /// A board's name, with the way in which it was dealt unless that is the usual one.
    pub fn kind_name(&self, rules: Rules) -> String {
        let (words, name) = (self.words(), self.board_name(rules.spec));
        match (rules.kind, rules.first_reveal) {
            (BoardKind::Classic, FirstReveal::Opening) => name,
            _ => [&name, words.dealing_rule(rules)].join(words.between_items()),
        }
    }

    pub fn learn(&mut self, learned: Learned) {
        self.progress.add(learned);
        self.request(Effect::UpdateProgress(Some(learned)));
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice::new(tone, text));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.say(Tone::Warning, text);
    }

    /// Says why a move of the live game did nothing. After its end, the result stays in view.
    pub fn explain(&mut self, result: Result<(), IllegalMove>) {
        if let Some(illegal) = result
            .err()
            .filter(|&illegal| illegal != IllegalMove::GameOver)
        {
            self.warn(
                self.words()
                    .illegal_move(illegal, self.game.play().game().size()),
            );
        }
    }

    pub fn start_message(&self) -> String {
        self.words().start_is_safe(self.appearance.glyphs.safe)
    }

    pub fn save_warning(&self) -> Option<Notice> {
        let (words, fault) = (self.words(), self.save_fault.as_ref()?);
        Some(Notice::new(
            Tone::Warning,
            match fault {
                FileFault::HistoryBlocked(_) => fault.describe(&words),
                _ => words.game_not_saved(fault.describe(&words)),
            },
        ))
    }

    pub fn job_progress(&self) -> Option<Notice> {
        Some(Notice::new(
            Tone::Plain,
            self.jobs.progress(self.now.uptime, self.words())?,
        ))
    }

    pub fn start_job(&mut self, job: Job) {
        let id = self.jobs.start(JobKind::from(&job), self.now.uptime);
        self.request(Effect::StartJob(id, job));
    }

    pub fn cancel_job(&mut self) {
        if self.jobs.stop() {
            self.request(Effect::CancelJob);
        }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The live game's saves come first, so that a question or a quit finds them done.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let saves = self.game.take_saves().into_iter().map(Effect::Save);
        saves.chain(self.effects.drain(..)).collect()
    }
}

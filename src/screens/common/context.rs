//! All that a screen may see and change, apart from its own state.

use std::ops::{Deref, DerefMut};

use ratatui::layout::Rect;

use super::effect::Effect;
use super::job::{Job, JobKind, Jobs};
use super::learning::Learning;
use super::pressed::Pressed;
use crate::config::{
    DefaultLevel, Edit, Level, LevelName, Settings, TerminalTraits, TerminalVersion,
};
use crate::generate::Dice;
use crate::i18n::Words;
use crate::live_game::{LiveGame, Now};
use crate::store::{Query, Save};
use crate::study::editor::Editor;
use crate::widgets::pictures::{CharacterSize, Gallery};
use crate::widgets::{Appearance, Notice, Target, Tone};

/// What every screen gets. It shows the live game, but gives no way to play it. Only a change of
/// settings reaches that game, and only before its mines are dealt.
pub struct Context {
    pub appearance: Appearance,
    pub area: Rect,
    pub now: Now,
    /// A message that stays until the next key or click.
    pub notice: Option<Notice>,
    pub pressed: Option<Pressed>,
    /// What lay under the mouse at its last report.
    pub pointed: Option<Target>,
    pub jobs: Jobs,
    pub learning: Learning,
    /// The position in Study, which is kept for the whole run.
    pub editor: Editor,
    settings: Settings,
    terminal: TerminalTraits,
    character_size: Option<CharacterSize>,
    game: LiveGame,
    effects: Vec<Effect>,
}

impl Context {
    pub fn words(&self) -> Words {
        self.appearance.words
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change takes effect at once, and is written to the config file.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.renew_appearance();
        self.game.set_options(self.settings.game);
        // A board that Learn has dealt keeps its kind, unless the player has chosen another.
        if self.settings.game.kind != before.game.kind {
            self.learning.dealt_kind = None;
        } else if let Some(kind) = self.learning.dealt_kind {
            self.game.change_kind(kind);
        }

        let edits = Edit::between(&before, &self.settings);
        self.request(Effect::SaveSettings(edits));
        if self.needs_terminal_version() {
            self.request(Effect::AskVersion);
        }
    }

    pub fn needs_terminal_version(&self) -> bool {
        self.terminal.needs_version(&self.settings)
    }

    pub fn set_terminal_version(&mut self, version: TerminalVersion) {
        self.terminal = self.terminal.with_version(version);
        self.renew_appearance();
    }

    /// Makes this level the default. Its keys are written even if their values are the same, since
    /// the file may have changed.
    pub(super) fn set_default_level(&mut self, level: Level) {
        self.settings.default_level = DefaultLevel::Named(level.name.clone());
        let mut edits = Edit::of(&self.settings, &["default_level"]);
        if level.name == LevelName::Custom {
            self.settings.levels.set(level);
            edits.extend(Edit::of(&self.settings, &["levels", "custom"]));
        }
        self.request(Effect::SaveSettings(edits));
    }

    pub fn character_size(&self) -> Option<CharacterSize> {
        self.character_size
    }

    pub fn set_character_size(&mut self, size: Option<CharacterSize>) {
        self.character_size = size;
        self.renew_appearance();
    }

    fn renew_appearance(&mut self) {
        self.appearance = Appearance::new(&self.settings, self.terminal);
        if let Some(size) = self.character_size
            && self.terminal.shows_pictures(&self.settings)
        {
            self.appearance.gallery = Gallery::new(size, &self.appearance.palette);
        }
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice::new(tone, text));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.say(Tone::Warning, text);
    }

    pub fn job_progress(&self) -> Option<Notice> {
        let text = self.jobs.progress(self.now.uptime, self.words())?;
        Some(Notice::new(Tone::Plain, text))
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
}

/// A [`Context`] with the right to change the live game. Only the app and the board screen get one.
pub struct PlayContext(Context);

impl PlayContext {
    pub fn new(
        settings: Settings,
        terminal: TerminalTraits,
        game: LiveGame,
        drill_dice: Dice,
        now: Now,
    ) -> Self {
        Self(Context {
            appearance: Appearance::new(&settings, terminal),
            area: Rect::ZERO,
            now,
            notice: None,
            pressed: None,
            pointed: None,
            jobs: Jobs::default(),
            editor: Editor::default(),
            learning: Learning::new(drill_dice),
            settings,
            terminal,
            character_size: None,
            game,
            effects: Vec::new(),
        })
    }

    pub fn game_mut(&mut self) -> &mut LiveGame {
        &mut self.0.game
    }

    /// The live game's saves come first, so that they are written before a query of the store or a quit.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for save in self.game_mut().take_saves() {
            if let Save::End { summary, .. } = &save
                && let Some(learned) = self.learning.note_ended_game(summary)
            {
                self.request(Effect::UpdateProgress(Some(learned)));
            }
            let sequel = self.sequel_of(&save);
            effects.push(Effect::Save(save));
            effects.extend(sequel);
        }
        effects.append(&mut self.0.effects);
        effects
    }

    /// What must follow a save at once.
    fn sequel_of(&self, save: &Save) -> Vec<Effect> {
        let mut effects = Vec::new();
        if save.begins_first_daily_try() {
            effects.push(Effect::Ask(Query::Dailies));
        }
        // A number that was shown but not saved could come back different, as mines move.
        let is_no_luck = self.game.play().record().rules.kind.is_no_luck();
        if is_no_luck && matches!(save, Save::Begin(..) | Save::Append(..)) {
            effects.push(Effect::AwaitSaves);
        }
        effects
    }
}

impl Deref for PlayContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.0
    }
}

impl DerefMut for PlayContext {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.0
    }
}

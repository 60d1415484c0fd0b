//! A player at a pretend terminal.

use std::collections::HashMap;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::app::{App, Effect, Event, Launch, Now, Opening};
use crate::config::{self, Key, Settings, TerminalTraits};
use crate::engine::{Face, Pos, Spec, Status};
use crate::formats::text_layout;
use crate::generate::Seed;
use crate::i18n::{Highlight, Piece};
use crate::record::{Millis, Play, Summary};
use crate::screens::board::BoardScreen;
use crate::screens::board_view::{BoardView, Scene};
use crate::screens::learn::{
    Drills, Example, Exercise, ExerciseScreen, Lesson, Mistakes, PracticeBoard,
};
use crate::screens::replay::ReplayScreen;
use crate::store::Save;
use crate::widgets::board::{BoardLayout, Tile};
use crate::widgets::text::{plain_lines, width};

pub struct Player {
    pub app: App,
    now: Now,
    /// The effects that the reducer has asked for.
    pub effects: Vec<Effect>,
    /// Whether jobs are left among the effects, not run at once.
    pub is_slow: bool,
    /// The keys that are held during each mouse report.
    pub modifiers: KeyModifiers,
}

pub fn terminal(environment: &[(&str, &str)]) -> TerminalTraits {
    TerminalTraits::detect(
        config::Platform::Unix,
        |name| {
            environment
                .iter()
                .find(|pair| pair.0 == name)
                .map(|pair| pair.1.into())
        },
        || None,
    )
}

pub fn launch(opening: Opening, config: &str) -> Launch {
    let (settings, warnings) = config::parse(config, Default::default()).unwrap();
    Launch {
        settings,
        warnings,
        terminal: terminal(&[]),
        opening,
        entropy: Seed(1),
        first_seed: None,
        last_played: None,
        loaded: Vec::new(),
    }
}

pub fn layout(rows: &str) -> Opening {
    Opening::Board(text_layout::read(rows).unwrap())
}

impl Player {
    /// At 80x24.
    pub fn new(launch: Launch) -> Self {
        let mut player = Self {
            app: App::new(launch, Now::default()),
            now: Now::default(),
            effects: Vec::new(),
            is_slow: false,
            modifiers: KeyModifiers::NONE,
        };
        player.resize(80, 24);
        player
    }

    pub fn at_menu(config: &str) -> Self {
        Self::new(launch(Opening::Menu, config))
    }

    pub fn on(rows: &str) -> Self {
        Self::new(launch(layout(rows), ""))
    }

    pub fn dealt(spec: Spec) -> Self {
        Self::new(launch(Opening::Deal(spec), ""))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::StartJob(id, job) if !self.is_slow => {
                    _ = self.send(Event::JobDone(id, job.run(None)))
                }
                effect => self.effects.push(effect),
            }
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Rect::new(0, 0, width, height)))
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now.uptime = self.now.uptime + Millis(millis);
        self.send(Event::Tick)
    }

    /// Sets the date and the time of day, such as `2026-03-01T23:59:00Z`.
    pub fn set_wall_clock(&mut self, time: &str) -> &mut Self {
        self.now.wall = time.parse().unwrap();
        self.send(Event::Tick)
    }

    /// Presses keys by name, such as `"down shift-l space"`.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.send(Event::Key(Key::from_name(name).unwrap()));
            if name == "esc" {
                self.wait(50);
            }
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let key = Key::new(
                crossterm::event::KeyCode::Char(character),
                KeyModifiers::NONE,
            );
            self.send(Event::Key(if character == '\x1b' { Key::ESC } else { key }));
        }
        self
    }

    pub fn go_to(&mut self, row: u16, col: u16) -> &mut Self {
        self.type_text(&format!("g{row} {col}")).press("enter")
    }

    pub fn report(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: self.modifiers,
        }))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, row: u8, col: u8) -> &mut Self {
        self.report(kind, self.layout().corner(Pos::new(row - 1, col - 1)))
    }

    pub fn click(&mut self, button: MouseButton, row: u8, col: u8) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), row, col).mouse(
            MouseEventKind::Up(button),
            row,
            col,
        )
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.report(MouseEventKind::Down(MouseButton::Left), at)
            .report(MouseEventKind::Up(MouseButton::Left), at)
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let mut lines = (0..).zip(screen.lines());
        let found =
            lines.find_map(|(y, line)| Some(Position::new(width(&line[..line.find(text)?]), y)));
        found.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area());
        self.app.render(buffer.area, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        plain_lines(&self.buffer())
    }

    /// Finds `text` even where it wraps, beside the panel too.
    fn shows(&self, text: &str) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let buffer = self.buffer();
        let within = |area: Rect| {
            area.positions()
                .map(|at| buffer[at].symbol())
                .collect::<String>()
        };
        let is_usable = crate::widgets::window::is_usable(self.area());
        let message = self
            .view_if_any()
            .filter(|_| is_usable)
            .map(|_| within(self.layout().message));
        [self.screen()]
            .into_iter()
            .chain(message)
            .any(|shown| squeezed(&shown).contains(&squeezed(text)))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} is on\n{}", self.screen());
        self
    }

    /// The games that have entered the history.
    pub fn ended(&self) -> Vec<Summary> {
        let summary = |effect: &Effect| match effect {
            Effect::Save(Save::End { summary, .. }) => Some(summary.clone()),
            _ => None,
        };
        self.effects.iter().filter_map(summary).collect()
    }

    pub fn area(&self) -> Rect {
        self.app.context().area
    }

    pub fn settings(&self) -> &Settings {
        self.app.context().settings()
    }

    /// The game in view: a replay's or an exercise's, or else the live one.
    pub fn play(&self) -> &Play {
        let replay = self.app.screen::<ReplayScreen>();
        let own = replay.map(|replay| &replay.playback.play);
        own.or(self.practice_board().map(|board| &board.play))
            .unwrap_or(self.app.context().game().play())
    }

    fn practice_board(&self) -> Option<&PracticeBoard> {
        (self
            .app
            .screen::<ExerciseScreen<Lesson>>()
            .map(|it| it.exercise.board()))
        .or(self
            .app
            .screen::<ExerciseScreen<Example>>()
            .map(|it| it.exercise.board()))
        .or(self
            .app
            .screen::<ExerciseScreen<Drills>>()
            .map(|it| it.exercise.board()))
        .or(self
            .app
            .screen::<ExerciseScreen<Mistakes>>()
            .map(|it| it.exercise.board()))
    }

    pub fn view_if_any(&self) -> Option<&BoardView> {
        let board = self.app.screen::<BoardScreen>().map(|screen| &screen.view);
        let board = board.or(self.practice_board().map(|board| &board.view));
        board.or(self.app.screen::<ReplayScreen>().map(|screen| &screen.view))
    }

    #[track_caller]
    pub fn view(&self) -> &BoardView {
        self.view_if_any()
            .unwrap_or_else(|| panic!("no board on\n{}", self.screen()))
    }

    pub fn layout(&self) -> BoardLayout {
        self.view().layout(self.app.context())
    }

    pub fn highlights(&self) -> HashMap<Pos, Highlight> {
        self.scene().highlights()
    }

    #[track_caller]
    pub fn scene(&self) -> Scene<'_> {
        let (app, cx) = (&self.app, self.app.context());
        (app.screen::<BoardScreen>().map(|screen| screen.scene(cx)))
            .or_else(|| app.screen::<ReplayScreen>().map(|screen| screen.scene(cx)))
            .or_else(|| {
                app.screen::<ExerciseScreen<Lesson>>()
                    .map(|screen| screen.scene(cx))
            })
            .or_else(|| {
                app.screen::<ExerciseScreen<Example>>()
                    .map(|screen| screen.scene(cx))
            })
            .or_else(|| {
                app.screen::<ExerciseScreen<Drills>>()
                    .map(|screen| screen.scene(cx))
            })
            .or_else(|| {
                app.screen::<ExerciseScreen<Mistakes>>()
                    .map(|screen| screen.scene(cx))
            })
            .unwrap_or_else(|| panic!("no board on\n{}", self.screen()))
    }

    /// The caption's sentence, with each chip as its glyphs.
    pub fn caption_text(&self) -> String {
        let (picture, appearance) = (
            self.scene().caption.unwrap().picture,
            &self.app.context().appearance,
        );
        let text = |piece: &Piece| match *piece {
            Piece::Text(ref text) => text.clone(),
            Piece::Chip(group) => Tile::chip(picture.groups[group].highlight, appearance)
                .span()
                .to_string(),
        };
        picture.sentence.iter().map(text).collect()
    }

    /// Checks that all of the caption is on screen, clear of the grid and of any coordinate.
    #[track_caller]
    pub fn sees_whole_caption(&mut self) -> &mut Self {
        let (area, buffer) = (
            self.scene().caption_area(self.app.context()).unwrap(),
            self.buffer(),
        );
        let shown: String = area.positions().map(|at| buffer[at].symbol()).collect();
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let is_whole = squeezed(&shown).contains(&squeezed(&self.caption_text()));
        assert!(
            is_whole && !area.intersects(self.layout().grid),
            "\n{}",
            self.screen()
        );
        let is_coordinate = |rest: &str| rest.trim_start_matches(char::is_numeric).starts_with(',');
        assert!(!shown.split('(').skip(1).any(is_coordinate), "{shown}");
        self
    }

    pub fn face(&self, row: u8, col: u8) -> Face {
        self.play().game().face(Pos::new(row - 1, col - 1))
    }

    pub fn status(&self) -> Status {
        self.play().game().status()
    }

    pub fn spec(&self) -> Spec {
        self.play().game().spec()
    }

    /// The safe cells that are still covered, by a look at the mines.
    pub fn safe_cells(&self) -> Vec<Pos> {
        let (play, size) = (self.play(), self.spec().size());
        let minefield = &play.record().board.as_ref().unwrap().minefield;
        size.positions()
            .filter(|&pos| !minefield.is_mine(pos) && play.game().face(pos) == Face::Covered)
            .collect()
    }

    pub fn win_by_keys(&mut self) -> &mut Self {
        self.win_by(|player, pos| {
            let [row, col] = pos.numbered();
            player.go_to(row, col).press("space");
        })
    }

    pub fn win_by(&mut self, reveal: impl Fn(&mut Self, Pos)) -> &mut Self {
        for pos in self.safe_cells() {
            if self.play().game().face(pos) == Face::Covered {
                reveal(self, pos);
            }
        }
        assert_eq!(self.status(), Status::Won, "\n{}", self.screen());
        self
    }
}

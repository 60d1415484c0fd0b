//! Makes a screen of a menu, so that every menu is worked by the same keys and clicks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::context::Context;
use super::keys::{menu_action, menu_buttons};
use super::screen::{Gesture, Input, Nav, Screen, ScreenView};
use crate::config::{Action, Direction, Key, Reach};
use crate::record::Millis;
use crate::widgets::menu::{Menu, MenuLayout, MenuView};
use crate::widgets::page::{Page, PageLayout, PageView};
use crate::widgets::{KeyButton, Target, Way};

pub trait MenuScreen: 'static {
    type Choice;

    /// The menu is made afresh whenever it is needed, so it cannot fall behind the state.
    fn menu(&self, cx: &Context) -> Menu<Self::Choice>;

    /// A page that fills the window in place of the menu's box. It must have the menu's rows.
    fn page(&self, _cx: &Context) -> Option<Page<'_, Self::Choice>> {
        None
    }

    fn choose(&mut self, choice: Self::Choice, selected: &mut usize, cx: &mut Context) -> Nav;

    /// Changes the value of a row that has one.
    fn change(&mut self, _choice: Self::Choice, _way: Way, _cx: &mut Context) {}

    /// Sees each key before the menu does, and takes it by returning `Some`.
    fn own_key(&mut self, _key: Key, _selected: &mut usize, _cx: &mut Context) -> Option<Nav> {
        None
    }

    /// Gets each input that is neither a key nor a gesture.
    fn other_input(&mut self, _input: Input, _selected: &mut usize, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        menu_buttons([], cx)
    }

    /// How long from now until the menu changes by itself.
    fn next_tick(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    fn draw_picture(&self, _area: Rect, _cx: &Context, _buf: &mut Buffer) {}
}

pub struct Dialog<M> {
    content: M,
    selected: usize,
}

impl<M: MenuScreen> Dialog<M> {
    pub fn new(content: M) -> Self {
        Self::at_row(0, content)
    }

    pub fn at_row(selected: usize, content: M) -> Self {
        Self { content, selected }
    }

    pub fn content(&self) -> &M {
        &self.content
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        if let Some(nav) = self.content.own_key(key, &mut self.selected, cx) {
            return nav;
        }
        if let Some(digit @ '0'..='9') = key.typed() {
            return self.choose_by_digit(digit, cx);
        }
        match menu_action(key, cx) {
            Some(Action::Move(direction, reach)) => self.on_arrow(direction, reach, cx),
            Some(Action::Next) => self.step(Way::Forward, cx),
            Some(Action::Previous) => self.step(Way::Backward, cx),
            Some(Action::Reveal) => return self.choose(self.selected, cx),
            action => return Nav::default_for(action),
        }
        Nav::Stay
    }

    fn on_arrow(&mut self, direction: Direction, reach: Reach, cx: &mut Context) {
        match (direction, reach) {
            (Direction::Down, Reach::One) => self.step(Way::Forward, cx),
            (Direction::Up, Reach::One) => self.step(Way::Backward, cx),
            (Direction::Up, _) | (Direction::Left, Reach::Edge) => self.selected = 0,
            (Direction::Down, _) | (Direction::Right, Reach::Edge) => {
                self.selected = self.row_count(cx).saturating_sub(1);
            }
            (Direction::Left, _) => self.change(self.selected, Way::Backward, cx),
            (Direction::Right, _) => self.change(self.selected, Way::Forward, cx),
        }
    }

    /// Selects the next or the previous row, going round at the ends.
    fn step(&mut self, way: Way, cx: &Context) {
        self.selected = way.around(self.selected, self.row_count(cx));
    }

    fn row_count(&self, cx: &Context) -> usize {
        self.menu(cx).rows.len()
    }

    fn on_gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Nav {
        match gesture {
            Gesture::Click(Target::Row(index)) => return self.choose(index, cx),
            Gesture::Click(Target::Arrow(index, way)) => self.change(index, way, cx),
            Gesture::Wheel(Direction::Up) => self.selected = self.selected.saturating_sub(1),
            Gesture::Wheel(Direction::Down) if self.selected + 1 < self.row_count(cx) => {
                self.selected += 1;
            }
            _ => {}
        }
        Nav::Stay
    }

    fn menu(&self, cx: &Context) -> Menu<M::Choice> {
        self.content.menu(cx)
    }

    fn page_layout(&self, page: &Page<M::Choice>, cx: &Context) -> PageLayout {
        PageLayout::new(cx.area, page, self.selected, &cx.appearance)
    }

    fn draw_page(&self, mut page: Page<M::Choice>, cx: &Context, buf: &mut Buffer) {
        if cx.notice.is_some() {
            page.note = cx.notice.clone();
        }
        let view = PageView {
            appearance: &cx.appearance,
            page: &page,
            layout: &self.page_layout(&page, cx),
            selected: self.selected,
        };
        view.render(cx.area, buf);
    }

    fn choose_by_digit(&mut self, digit: char, cx: &mut Context) -> Nav {
        let rows = self.menu(cx).rows;
        if let Some(index) = rows.iter().position(|row| row.digit == Some(digit)) {
            return self.choose(index, cx);
        }
        let digits: Vec<_> = rows
            .iter()
            .filter_map(|row| row.digit)
            .map(String::from)
            .collect();
        if !digits.is_empty() {
            cx.warn(cx.words().no_such_item(digit, digits.join(" ")));
        }
        Nav::Stay
    }

    fn choose(&mut self, index: usize, cx: &mut Context) -> Nav {
        let Some(row) = self.menu(cx).rows.into_iter().nth(index) else {
            return Nav::Stay;
        };
        self.selected = index;
        self.content.choose(row.choice, &mut self.selected, cx)
    }

    fn change(&mut self, index: usize, way: Way, cx: &mut Context) {
        let Some(row) = self.menu(cx).rows.into_iter().nth(index) else {
            return;
        };
        if row.value.is_some() {
            self.selected = index;
            self.content.change(row.choice, way, cx);
        }
    }
}

impl<M: MenuScreen> Screen for Dialog<M> {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(key) => self.on_key(key, cx),
            Input::Gesture(gesture) => self.on_gesture(gesture, cx),
            input => self.content.other_input(input, &mut self.selected, cx),
        }
    }
}

impl<M: MenuScreen> ScreenView for Dialog<M> {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        if let Some(page) = self.content.page(cx) {
            self.draw_page(page, cx, buf);
            return;
        }
        let mut menu = self.menu(cx);
        if cx.notice.is_some() {
            menu.note = cx.notice.clone();
        }
        let layout = MenuLayout::new(cx.area, &menu, self.selected);
        let view = MenuView {
            appearance: &cx.appearance,
            menu: &menu,
            layout: &layout,
            selected: self.selected,
        };
        view.render(cx.area, buf);
        if let Some(area) = layout.picture {
            self.content.draw_picture(area, cx, buf);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        self.content.keys(cx)
    }

    fn next_tick(&self, cx: &Context) -> Option<Millis> {
        self.content.next_tick(cx)
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        if let Some(page) = self.content.page(cx) {
            return self.page_layout(&page, cx).label_start(self.selected);
        }
        let menu = self.menu(cx);
        MenuLayout::new(cx.area, &menu, self.selected).label_start(self.selected)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        if let Some(page) = self.content.page(cx) {
            return self.page_layout(&page, cx).hit_test(&page, at);
        }
        let menu = self.menu(cx);
        MenuLayout::new(cx.area, &menu, self.selected).hit_test(&menu, at)
    }
}

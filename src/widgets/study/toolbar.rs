//! The size and the mine count of a position, and the brushes that the mouse paints with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::face_of;
use crate::config::{Key, Role};
use crate::study::editor::Brush;
use crate::study::{Diagram, Side, Square};
use crate::widgets::appearance::Appearance;
use crate::widgets::board::{CursorLook, Shade, Tile};
use crate::widgets::target::{Target, Way};
use crate::widgets::window::{middle, nth_line};

/// In a narrower window, the brushes have a line of their own.
const NARROWEST_FOR_ONE_LINE: u16 = 80;
/// In a narrower window, the size has no labels and the brushes no padding.
const NARROWEST_FOR_LABELS: u16 = 44;

#[derive(Clone, Copy)]
pub struct Toolbar<'a> {
    pub appearance: &'a Appearance,
    pub diagram: &'a Diagram,
    /// This is `None` where there is no mouse.
    pub brush: Option<Brush>,
    /// A click on the mine count presses this key.
    pub mines_key: Key,
}

struct ToolbarItem {
    text: Span<'static>,
    target: Option<Target>,
}

impl ToolbarItem {
    fn label(text: Span<'static>) -> Self {
        Self { text, target: None }
    }

    fn button(text: Span<'static>, target: Target) -> Self {
        let target = Some(target);
        Self { text, target }
    }

    fn width(&self) -> u16 {
        self.text.width() as u16
    }
}

impl Toolbar<'_> {
    pub fn lines(width: u16) -> u16 {
        if width < NARROWEST_FOR_ONE_LINE { 2 } else { 1 }
    }

    pub fn hit_test(self, area: Rect, at: Position) -> Option<Target> {
        let placed = self.place(area);
        let (_, item) = placed.iter().find(|(place, _)| place.contains(at))?;
        item.target
    }

    fn place(self, area: Rect) -> Vec<(Rect, ToolbarItem)> {
        let mut figures = self.figures(area.width);
        let brushes = self.brushes(area.width);
        if area.height == 1 {
            figures.extend(brushes);
            return centred(figures, area);
        }
        let mut placed = centred(figures, nth_line(area, 0));
        placed.extend(centred(brushes, nth_line(area, 1)));
        placed
    }

    fn dim(self, text: String) -> Span<'static> {
        Span::styled(text, self.appearance.ink(Role::Dim))
    }

    fn figures(self, width: u16) -> Vec<ToolbarItem> {
        let words = self.appearance.words;
        let size = self.diagram.size();
        let mut items = Vec::new();
        if width < NARROWEST_FOR_LABELS {
            items.extend(self.stepper(size.rows(), Side::Bottom));
            items.extend(self.stepper(size.cols(), Side::Right));
        } else {
            items.push(ToolbarItem::label(self.dim(words.rows().into())));
            items.extend(self.stepper(size.rows(), Side::Bottom));
            items.push(ToolbarItem::label(self.dim(words.study_cols().into())));
            items.extend(self.stepper(size.cols(), Side::Right));
        }
        items.extend(self.mine_count());
        items
    }

    /// The spaces belong to the buttons, so that a loose click still hits one.
    fn stepper(self, count: u8, side: Side) -> [ToolbarItem; 3] {
        let sign = |text| Span::styled(text, self.appearance.bold(Role::Accent));
        let plus = if count < 10 { " +  " } else { " + " };
        let count = Span::styled(count.to_string(), self.appearance.bold(Role::Text));
        [
            ToolbarItem::button(sign(" - "), Target::Resize(side, Way::Backward)),
            ToolbarItem::label(count),
            ToolbarItem::button(sign(plus), Target::Resize(side, Way::Forward)),
        ]
    }

    /// A count that is not used is dim.
    fn mine_count(self) -> [ToolbarItem; 2] {
        let text = match self.diagram.mines {
            Some(mines) => format!("{mines:<3} "),
            None => format!("{:<4}", "?"),
        };
        let count = match self.diagram.count() {
            Some(_) => Span::styled(text, self.appearance.bold(Role::Text)),
            None => self.dim(text),
        };
        let label = self.dim(format!("{} ", self.appearance.words.mines()));
        [label, count].map(|text| ToolbarItem::button(text, Target::Key(self.mines_key)))
    }

    fn brushes(self, width: u16) -> Vec<ToolbarItem> {
        let Some(in_use) = self.brush else {
            return Vec::new();
        };
        let mut items = vec![ToolbarItem::button(
            self.ask_button(in_use),
            Target::Brush(Brush::Ask),
        )];
        let numbers = (0..=8).map(Square::Number);
        for square in [Square::Covered, Square::Flagged]
            .into_iter()
            .chain(numbers)
        {
            let mut swatch = self.swatch(square, in_use);
            if width < NARROWEST_FOR_LABELS {
                swatch.content = swatch.content.chars().skip(1).collect();
            }
            let target = Target::Brush(Brush::Paint(square));
            items.push(ToolbarItem::button(swatch, target));
        }
        items
    }

    fn ask_button(self, in_use: Brush) -> Span<'static> {
        let label = self.appearance.words.study_ask();
        if in_use == Brush::Ask {
            let style = self.appearance.bold_on(Role::Text, Role::Frame);
            Span::styled(format!("[{label}]"), style)
        } else {
            self.dim(format!(" {label} "))
        }
    }

    fn swatch(self, square: Square, in_use: Brush) -> Span<'static> {
        let mut tile = Tile::of(face_of(square), Shade::Usual, self.appearance);
        if in_use == Brush::Paint(square) {
            tile.cursor = Some(CursorLook::Filled);
        }
        if square != Square::Number(0) {
            return tile.span(self.appearance);
        }
        // A blank button would look like a gap.
        tile.style = self.appearance.on(Role::Dim, Role::Open);
        let text = if tile.cursor.is_some() { "[0]" } else { " 0 " };
        tile.span(self.appearance).content(text)
    }
}

fn centred(items: Vec<ToolbarItem>, line: Rect) -> Vec<(Rect, ToolbarItem)> {
    let mut x = middle(line, items.iter().map(ToolbarItem::width).sum()).x;
    let mut placed = Vec::new();
    for item in items {
        let place = Rect::new(x, line.y, item.width(), 1);
        x = place.right();
        placed.push((place.intersection(line), item));
    }
    placed
}

impl Widget for Toolbar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (place, item) in self.place(area) {
            item.text.render(place, buf);
        }
    }
}

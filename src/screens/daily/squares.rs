//! Draws the squares of a daily card, and their legend.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::config::Role;
use crate::record::{TENTHS, Tenth, Tenths};
use crate::widgets::Appearance;

/// The colours that a theme gives the squares, in the order of `Tenth`.
const ROLES: [Role; Tenth::VARIANTS.len()] = [
    Role::Won,
    Role::Cursor,
    Role::Risky,
    Role::One,
    Role::Hit,
    Role::Faint,
];

/// A square is twice as wide as it is high, and the next one follows after a column.
pub fn width_of_squares(height: u16) -> u16 {
    TENTHS as u16 * (2 * height + 1) - 1
}

pub fn draw_squares(tenths: &Tenths, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
    let width = 2 * area.height;
    let layout = Layout::horizontal([Constraint::Length(width); TENTHS]);
    let places = layout.spacing(1).flex(Flex::Center).split(area);
    for (&tenth, place) in tenths.each.iter().zip(places.iter()) {
        for line in place.rows() {
            swatch(tenth, width, appearance).render(line, buf);
        }
    }
}

/// Names the kinds of square that the card has.
pub fn legend(tenths: &Tenths, appearance: &Appearance) -> Line<'static> {
    let mut spans = Vec::new();
    for &tenth in Tenth::VARIANTS {
        if !tenths.each.contains(&tenth) {
            continue;
        }
        if !spans.is_empty() {
            spans.push(Span::raw("  "));
        }
        let name = format!(" {}", appearance.words.tenth_name(tenth));
        spans.push(swatch(tenth, 2, appearance));
        spans.push(Span::styled(name, appearance.ink(Role::Dim)));
    }
    Line::from(spans).centered()
}

/// One line of a square. It is plain colour, unless another kind of square has the same colour.
fn swatch(tenth: Tenth, width: u16, appearance: &Appearance) -> Span<'static> {
    let palette = &appearance.palette;
    let colour = palette[ROLES[tenth as usize]];
    let marks = mark(tenth).repeat(width.into());
    if palette.is_monochrome() {
        return Span::raw(marks);
    }

    let style = Style::new().bg(colour).fg(palette[Role::RiskText]);
    let earlier = &ROLES[..tenth as usize];
    let mut taken = earlier.iter().chain(&[Role::Surface, Role::Background]);
    if taken.any(|&role| palette[role] == colour) {
        Span::styled(marks, style)
    } else {
        Span::styled(" ".repeat(width.into()), style)
    }
}

fn mark(tenth: Tenth) -> &'static str {
    match tenth {
        Tenth::Quick => "#",
        Tenth::Slow => "=",
        Tenth::Stuck => "-",
        Tenth::Helped => "?",
        Tenth::Fatal => "*",
        Tenth::Unreached => ".",
    }
}

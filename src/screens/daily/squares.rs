//! Draws the squares of a daily card, and their legend.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::config::{Palette, Role};
use crate::record::{TENTHS, Tenth, Tenths};
use crate::widgets::Appearance;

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

/// One line of a square. It is plain colour where that is enough to tell it.
fn swatch(tenth: Tenth, width: u16, appearance: &Appearance) -> Span<'static> {
    let marks = mark(tenth).to_string().repeat(width.into());
    if appearance.palette.is_monochrome() {
        return Span::raw(marks);
    }
    let style = appearance.on(Role::RiskText, role(tenth));
    if has_own_colour(tenth, &appearance.palette) {
        Span::styled(" ".repeat(width.into()), style)
    } else {
        Span::styled(marks, style)
    }
}

/// With few colours, an earlier kind of square or the background may have the same one.
fn has_own_colour(tenth: Tenth, palette: &Palette) -> bool {
    let mut taken = vec![Role::Surface, Role::Background];
    for &earlier in &Tenth::VARIANTS[..tenth as usize] {
        taken.push(role(earlier));
    }
    let colour = palette[role(tenth)];
    taken.into_iter().all(|other| palette[other] != colour)
}

/// What stands for a square where there is no colour.
pub fn mark(tenth: Tenth) -> char {
    match tenth {
        Tenth::Quick => '#',
        Tenth::Slow => '=',
        Tenth::Stuck => '-',
        Tenth::Helped => '?',
        Tenth::Fatal => '*',
        Tenth::Unreached => '.',
    }
}

/// The copied squares are the same in every theme, so that any two cards can be compared.
pub fn emoji(tenth: Tenth) -> char {
    match tenth {
        Tenth::Quick => '🟩',
        Tenth::Slow => '🟨',
        Tenth::Stuck => '🟧',
        Tenth::Helped => '🟦',
        Tenth::Fatal => '🟥',
        Tenth::Unreached => '⬜',
    }
}

/// The theme's colour that is nearest in meaning to the emoji's.
fn role(tenth: Tenth) -> Role {
    match tenth {
        Tenth::Quick => Role::Won,
        Tenth::Slow => Role::Cursor,
        Tenth::Stuck => Role::Risky,
        Tenth::Helped => Role::One,
        Tenth::Fatal => Role::Hit,
        Tenth::Unreached => Role::Faint,
    }
}

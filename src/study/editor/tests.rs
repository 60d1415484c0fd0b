use super::*;
use crate::generate::{Dice, Seed};

/// Types digits, `.` and `F`. A `/` ends the row.
fn typed(keys: &str) -> Editor {
    let mut editor = Editor::default();
    for key in keys.chars() {
        match key {
            '/' => editor.end_row(),
            '.' => editor.type_square(Square::Covered),
            'F' => editor.type_square(Square::Flagged),
            digit => editor.type_square(Square::Number(digit as u8 - b'0')),
        }
    }
    editor
}

fn rows(editor: &Editor) -> String {
    let mut text = String::new();
    for pos in editor.size().positions() {
        if pos.col == 0 && pos.row > 0 {
            text.push('/');
        }
        text.push(match editor.diagram().squares[pos] {
            Square::Covered => '.',
            Square::Flagged => 'F',
            Square::Number(number) => char::from(b'0' + number),
        });
    }
    text
}

#[test]
fn only_the_first_row_needs_ending() {
    for keys in ["12./F0.345", "12./F0./345", "12./F0./345/", "12./F0/345//"] {
        assert_eq!(rows(&typed(keys)), "12./F0./345", "{keys}");
    }
}

#[test]
fn typing_on_a_side_adds_a_line_there() {
    let expected = ["5./12/34", "12/34/5.", "512/.34", "125/34."];
    for (side, expected) in Side::ALL.into_iter().zip(expected) {
        let mut editor = typed("12/34");
        let mut caret = Caret::on(Pos::default());
        for _ in 0..5 {
            caret = caret.stepped(side, editor.size());
        }
        editor.put_caret(caret);
        editor.type_square(Square::Number(5));
        assert_eq!(rows(&editor), expected);
        editor.remove_line(side);
        assert_eq!(rows(&editor), "12/34");
    }
}

#[test]
fn a_row_stops_at_the_largest_size() {
    let mut editor = typed(&"1".repeat(300));
    editor.add_line(Side::Left);
    editor.remove_line(Side::Top);
    assert_eq!(rows(&editor), "1".repeat(255));
}

fn edit_at_random(editor: &mut Editor, dice: &mut Dice) {
    let side = Side::ALL[dice.below(4)];
    let square = Square::Number(dice.below(9) as u8);
    match dice.below(40) {
        0 => editor.clear(),
        1..4 => editor.end_row(),
        4..7 => editor.add_line(side),
        7..12 => editor.remove_line(side),
        12..14 => editor.toggle_side(side),
        14..17 => editor.paint(editor.size().centre(), square),
        17..30 => editor.put_caret(editor.caret().stepped(side, editor.size())),
        _ => editor.type_square(square),
    }
}

#[test]
fn every_edit_can_be_undone_and_made_again() {
    for seed in 0..50 {
        let mut dice = Dice::new(Seed(seed));
        let mut editor = Editor::default();
        let mut made = vec![editor.diagram().clone()];
        for _ in 0..200 {
            edit_at_random(&mut editor, &mut dice);
            assert_eq!(editor.caret(), editor.caret().within(editor.size()));
            made.push(editor.diagram().clone());
        }
        made.dedup();

        let mut undone = vec![editor.diagram().clone()];
        while editor.undo() {
            undone.insert(0, editor.diagram().clone());
        }
        undone.dedup();
        assert_eq!(undone, made);

        while editor.redo() {}
        assert_eq!(Some(editor.diagram()), made.last());
    }
}

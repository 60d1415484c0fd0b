//! Writes random boards and positions in the many ways in which people do.

use crate::engine::{Grid, Minefield, Pos, Size};
use crate::generate::Dice;
use crate::study::{Cuts, Diagram, Square};

const TITLES: &[&str] = &[
    "",
    "",
    "",
    "Is there a safe cell?\n",
    "Day 12\n\n",
    "# My board\n",
    "这一局怎么走\n",
    "2031-05-06 #7\n",
    "A board from my last game\n=========================\n",
];
const DIGIT_NAMES: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

/// What stands around the cells of a row, and around the rows.
#[derive(Clone, Copy)]
struct Punctuation {
    opening: &'static str,
    /// Before each row, between its cells, and after it.
    row: [&'static str; 3],
    between_rows: &'static str,
    closing: &'static str,
}

const fn lines(row: [&'static str; 3]) -> Punctuation {
    Punctuation {
        opening: "",
        row,
        between_rows: "\n",
        closing: "",
    }
}

const fn nested(row: [&'static str; 3], between_rows: &'static str) -> Punctuation {
    Punctuation {
        opening: "[",
        row,
        between_rows,
        closing: "]",
    }
}

const SPOILERS: &[Punctuation] = &[lines(["||", "||||", "||"]), lines([">!", "!<>!", "!<"])];
const UNPARTED: &[Punctuation] = &[
    lines(["", "", ""]),
    lines(["|", "", "|"]),
    lines(["`", "", "`"]),
];
const PARTED: &[Punctuation] = &[
    lines(["", " ", ""]),
    lines(["", " ", " "]),
    lines(["", "  ", ""]),
    lines(["", "\t", ""]),
    lines(["", ",", ""]),
    lines(["", "; ", ""]),
    lines(["\"", "\",\"", "\""]),
    lines(["|", "|", "|"]),
    lines(["| ", " | ", " |"]),
    lines(["│ ", " │ ", " │"]),
    lines(["||", "|| ||", "||"]),
    lines(["[", ", ", "]"]),
    lines(["{", ",", "},"]),
    nested(["[", ", ", "]"], ",\n "),
    nested(["[", ",", "]"], ","),
    nested(["[", " ", "]"], "\n "),
    nested(["['", "', '", "']"], ",\n"),
];

/// The signs of one notation.
#[derive(Clone, Copy)]
struct Alphabet {
    zero: &'static str,
    /// A mine in a board, and a covered cell in a position.
    hidden: &'static str,
    flag: &'static str,
    digit: fn(u8) -> String,
}

const fn ascii(zero: &'static str, hidden: &'static str) -> Alphabet {
    Alphabet {
        zero,
        hidden,
        flag: "F",
        digit: |digit| digit.to_string(),
    }
}

const fn emoji(zero: &'static str, hidden: &'static str) -> Alphabet {
    Alphabet {
        zero,
        hidden,
        flag: "🚩",
        digit: |digit| format!("{digit}\u{fe0f}\u{20e3}"),
    }
}

const fn named(hidden: &'static str) -> Alphabet {
    Alphabet {
        zero: ":zero:",
        hidden,
        flag: ":triangular_flag_on_post:",
        digit: |digit| format!(":{}:", DIGIT_NAMES[usize::from(digit)]),
    }
}

const LAYOUT: Alphabet = Alphabet {
    digit: |_| ".".into(),
    ..ascii(".", "*")
};
const BOARD_ALPHABETS: &[Alphabet] = &[
    LAYOUT,
    LAYOUT,
    ascii("0", "*"),
    ascii(".", "*"),
    ascii("0", "X"),
    ascii("_", "#"),
    ascii("-", "M"),
    ascii("0", "9"),
    ascii("0", "B"),
    ascii("0", "-1"),
    emoji("⬜", "💣"),
    named(":bomb:"),
];
const POSITION_ALPHABETS: &[Alphabet] = &[
    ascii("0", "H"),
    ascii("0", "#"),
    ascii("0", "?"),
    ascii("0", "x"),
    ascii("0", "."),
    ascii("0", "_"),
    ascii("0", "-1"),
    Alphabet {
        flag: "11",
        ..ascii("0", "10")
    },
    emoji("0\u{fe0f}\u{20e3}", "🟩"),
    emoji("0\u{fe0f}\u{20e3}", "⬜"),
    named(":green_square:"),
];

/// It has at least two rows, two columns, a mine and a safe cell.
pub fn random_minefield(dice: &mut Dice) -> Minefield {
    let size = Size::new(2 + dice.below(8) as u8, 2 + dice.below(11) as u8).unwrap();
    let rarity = 3 + dice.below(12);
    let mut mined = Grid::from_fn(size, |_| dice.below(rarity) == 0);
    let mine = dice.below(size.cells());
    mined[size.pos(mine)] = true;
    mined[size.pos((mine + 1) % size.cells())] = false;
    Minefield::new(mined).unwrap()
}

/// It has a number and a covered cell without a flag, the true mine count, and no cut.
pub fn random_diagram(dice: &mut Dice) -> Diagram {
    loop {
        let minefield = random_minefield(dice);
        let size = minefield.size();
        let squares = Grid::from_fn(size, |pos| match (minefield.is_mine(pos), dice.below(3)) {
            (true, 0) => Square::Flagged,
            (true, _) | (false, 0) => Square::Covered,
            (false, _) => Square::Number(minefield.number(pos)),
        });
        let has_number = size.positions().any(|pos| squares[pos].number().is_some());
        if has_number && size.positions().any(|pos| squares[pos] == Square::Covered) {
            let mines = Some(minefield.spec().mines().into());
            return Diagram {
                squares,
                mines,
                cuts: Cuts::NONE,
            };
        }
    }
}

pub fn written_board(minefield: &Minefield, dice: &mut Dice) -> String {
    let square = |pos| {
        if minefield.is_mine(pos) {
            Square::Covered
        } else {
            Square::Number(minefield.number(pos))
        }
    };
    let alphabet = dice.pick(BOARD_ALPHABETS).unwrap();
    let grid = written_grid(&Grid::from_fn(minefield.size(), square), alphabet, dice);
    posted(&grid, dice)
}

/// It has a header if the diagram has a count.
pub fn written_diagram(diagram: &Diagram, dice: &mut Dice) -> String {
    let alphabet = dice.pick(POSITION_ALPHABETS).unwrap();
    let mut grid = written_grid(&diagram.squares, alphabet, dice);
    if let Some(mines) = diagram.mines {
        let size = diagram.size();
        grid = format!("{}x{}x{mines}\n{grid}", size.cols(), size.rows());
    }
    posted(&grid, dice)
}

fn written_grid(squares: &Grid<Square>, alphabet: Alphabet, dice: &mut Dice) -> String {
    let needs_parting = alphabet.hidden.parse::<i8>().is_ok_and(|code| code != 9);
    let choices = match dice.below(6) {
        0 if !needs_parting => SPOILERS,
        1 | 2 if !needs_parting => UNPARTED,
        _ => PARTED,
    };
    let punctuation = dice.pick(choices).unwrap();
    let [before, between, after] = punctuation.row;

    let size = squares.size();
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let sign = |col| match squares[Pos::new(row, col)] {
            Square::Number(0) => alphabet.zero.into(),
            Square::Number(digit) => (alphabet.digit)(digit),
            Square::Covered => alphabet.hidden.into(),
            Square::Flagged => alphabet.flag.into(),
        };
        let signs: Vec<String> = (0..size.cols()).map(sign).collect();
        rows.push(format!("{before}{}{after}", signs.join(between)));
    }

    // Where a dash is the zero, a table's rule could be a row.
    let is_table = between.trim() == "|" && alphabet.zero != "-";
    if is_table && dice.below(2) == 0 {
        let rule = dice.pick(&["-|", "---|", ":-:|"]).unwrap();
        rows.insert(1, format!("|{}", rule.repeat(size.cols().into())));
    }
    let rows = rows.join(punctuation.between_rows);
    format!("{}{rows}{}\n", punctuation.opening, punctuation.closing)
}

/// The grid as it comes out of a post, a mail or an editor.
fn posted(grid: &str, dice: &mut Dice) -> String {
    let title = dice.pick(TITLES).unwrap();
    let post = match dice.below(6) {
        0 => format!("{title}```text\n{grid}```\nGood luck!\n"),
        1 => format!("{title}{grid}\nThanks in advance\n"),
        _ => format!("{title}{grid}"),
    };
    // Before cells that tabs part, another tab could be an empty cell.
    let indent = if grid.contains('\t') { "" } else { "\t" };
    let margin = dice.pick(&["", "", "", "", "> ", "> > ", indent]).unwrap();
    let line_end = dice.pick(&["\n", "\n", "\r\n", "\r"]).unwrap();
    let mut text = String::new();
    for line in post.lines() {
        text.extend([margin, line, line_end]);
    }
    text
}

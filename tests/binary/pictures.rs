//! What the game sends to a terminal that shows pictures.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use rustix::process::Signal;

use crate::SMALL;
use crate::home::Home;
use crate::pty::Pty;

const PLACEHOLDER: char = '\u{10eeee}';
/// The protocol's combining marks for the numbers from 0 up, as far as a page of ids goes.
const MARKS: [char; 4] = ['\u{305}', '\u{30d}', '\u{30e}', '\u{310}'];
const LONGEST_PAYLOAD: usize = 4096;

/// The game on the small board, in characters of 9 by 19 pixels.
fn play(home: &Home, variables: &str) -> Pty {
    home.write("small.txt", SMALL);
    let game = "$GAME --tiles pictures --board small.txt";
    let script = format!("read go; LANG=C.UTF-8 {variables} exec {game}");
    let mut pty = Pty::shell(home, &script);
    pty.set_pixels(9, 19).send("\n").sees("q quit");
    pty
}

#[derive(PartialEq)]
struct Image {
    character_width: usize,
    rgba: Vec<u8>,
}

/// The pictures that a terminal holds. It panics at anything that the protocol does not allow.
#[derive(Default)]
struct Store {
    images: BTreeMap<u32, Image>,
    uploads: usize,
    /// The keys and the payload so far of an upload that has more chunks to come.
    unfinished: Option<(String, String)>,
    text: vt100::Parser,
}

impl Store {
    fn after(output: &[u8]) -> Self {
        let output = String::from_utf8_lossy(output);
        let mut store = Self::default();
        let mut pieces = output.split("\x1b_G");
        store.print(pieces.next().unwrap());
        for piece in pieces {
            let (command, text) = piece.split_once("\x1b\\").unwrap();
            store.obey(command);
            store.print(text);
        }
        store
    }

    fn print(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        assert!(self.unfinished.is_none());
        self.text.process(text.as_bytes());
        if text.contains(PLACEHOLDER) {
            for id in ids_on(self.text.screen()) {
                assert!(self.images.contains_key(&id), "{id} is shown but not sent");
            }
        }
    }

    fn obey(&mut self, command: &str) {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let values = values_of(keys);
        assert_eq!(values["q"], "2");
        assert!(payload.len() <= LONGEST_PAYLOAD);
        if values.get("a") == Some(&"d") {
            assert_eq!(values["d"], "I");
            self.images.remove(&values["i"].parse().unwrap());
            return;
        }

        let upload = self.unfinished.get_or_insert((keys.into(), String::new()));
        upload.1.push_str(payload);
        if values["m"] == "0" {
            let (first_keys, whole_payload) = self.unfinished.take().unwrap();
            self.add(&first_keys, &whole_payload);
        }
    }

    fn add(&mut self, keys: &str, payload: &str) {
        assert!(keys.contains("a=T,U=1,f=32,o=z"));
        let values = values_of(keys);
        let number = |key: &str| values[key].parse::<usize>().unwrap();
        let rgba = decompress_to_vec_zlib(&BASE64_STANDARD.decode(payload).unwrap()).unwrap();
        assert_eq!(rgba.len(), 4 * number("s") * number("v"));

        let image = Image {
            character_width: number("s") / number("c"),
            rgba,
        };
        let is_repeat = self.images.values().any(|held| *held == image);
        assert!(!is_repeat, "{keys} was sent twice");
        self.images.insert(number("i") as u32, image);
        self.uploads += 1;
    }

    fn character_widths(&self) -> Vec<usize> {
        let images = self.images.values();
        let mut widths: Vec<usize> = images.map(|image| image.character_width).collect();
        widths.dedup();
        widths
    }
}

fn values_of(keys: &str) -> HashMap<&str, &str> {
    let pairs = keys.split(',');
    pairs.map(|pair| pair.split_once('=').unwrap()).collect()
}

/// The ids that the placeholders on the screen name.
fn ids_on(screen: &vt100::Screen) -> Vec<u32> {
    let (rows, columns) = screen.size();
    let mut ids = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            ids.extend(id_in(screen.cell(row, column).unwrap()));
        }
    }
    ids
}

fn id_in(cell: &vt100::Cell) -> Option<u32> {
    let third_mark = cell.contents().strip_prefix(PLACEHOLDER)?.chars().nth(2)?;
    let highest = MARKS.iter().position(|&mark| mark == third_mark).unwrap();
    let vt100::Color::Idx(lowest) = cell.fgcolor() else {
        panic!("a placeholder has no id in its colour");
    };
    Some(u32::from_be_bytes([highest as u8, 0, 0, lowest]))
}

#[test]
fn each_picture_is_sent_once_before_it_is_shown_and_deleted_at_exit() {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.send("l").sees("Col 2");
    let at_first = Store::after(&pty.bytes).uploads;
    assert!(at_first > 0);

    pty.send("l").sees("Col 3").send("hh").sees("Col 1");
    assert_eq!(Store::after(&pty.bytes).uploads, at_first);

    pty.send(" g1 5\r ").sees("GAME OVER").quit();
    let store = Store::after(&pty.bytes);
    assert!(store.uploads > at_first);
    assert!(store.images.is_empty());
}

/// The length of all the output of a run in which `keys` are pressed and the cursor moves down.
fn bytes_written_with(keys: &str) -> usize {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.send(keys).send("j").sees("Row 2").quit();
    pty.bytes.len()
}

#[test]
fn nothing_is_sent_unless_something_changed() {
    assert_eq!(bytes_written_with("hkxhkx"), bytes_written_with(""));
}

#[test]
fn the_screen_is_held_while_pictures_are_sent_and_placed() {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.send(" g1 5\r ").sees("GAME OVER").quit();

    let output = String::from_utf8(pty.bytes.clone()).unwrap();
    let mut pieces = output.split("\x1b[?2026h");
    let mut unheld = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (frame, after) = piece.split_once("\x1b[?2026l").unwrap();
        assert!(!frame.is_empty());
        unheld.push_str(after);
    }
    assert!(output.contains(PLACEHOLDER));
    assert!(!unheld.contains(PLACEHOLDER));
    assert!(!unheld.contains("a=T"));
}

#[test]
fn a_signal_deletes_the_pictures() {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.signal(Signal::TERM).is_restored();
    let store = Store::after(&pty.bytes);
    assert!(store.uploads > 0);
    assert!(store.images.is_empty());
}

#[test]
fn a_suspend_deletes_the_pictures_and_its_end_restores_them() {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.send("\x1a").is_restored().sees("Press Enter");
    assert!(Store::after(&pty.bytes).images.is_empty());

    pty.send("\r").sees("q quit");
    assert!(!ids_on(pty.screen()).is_empty());
    assert_eq!(Store::after(&pty.bytes).character_widths(), [9]);
}

#[test]
fn pictures_follow_the_size_of_a_character_and_give_way_to_text_without_one() {
    let home = Home::new();
    let mut pty = play(&home, "");
    pty.set_pixels(0, 0).sees(":)").sees("q quit");
    assert!(ids_on(pty.screen()).is_empty());
    assert!(Store::after(&pty.bytes).images.is_empty());

    pty.set_pixels(40, 80);
    pty.until("pictures", |screen| !ids_on(screen).is_empty());
    pty.sees("q quit");
    assert_eq!(Store::after(&pty.bytes).character_widths(), [40]);
    let chunk_with_more = b"m=1;";
    assert!(pty.bytes.windows(4).any(|bytes| bytes == chunk_with_more));
}

#[test]
fn under_tmux_every_command_is_wrapped() {
    let home = Home::new();
    let mut pty = play(&home, "TMUX=1");
    pty.quit();

    let output = String::from_utf8(pty.bytes.clone()).unwrap();
    let wrapped = output.matches("\x1bPtmux;\x1b\x1b_G").count();
    assert_eq!(wrapped, output.matches("\x1b_G").count());

    let opened = output.replace("\x1bPtmux;\x1b\x1b", "\x1b");
    let unwrapped = opened.replace("\x1b\x1b\\\x1b\\", "\x1b\\");
    let store = Store::after(unwrapped.as_bytes());
    assert!(store.uploads > 0);
    assert!(store.images.is_empty());
}

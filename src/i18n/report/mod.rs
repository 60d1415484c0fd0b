//! Puts the coach's report on a game into words, with a file for each of its parts.

mod heading;
mod lead;
mod logic;
mod moments;
mod sections;

fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

//! The two commands of the kitty graphics protocol that the game sends.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Size;

use crate::widgets::pictures::{PictureId, Pixels};

/// The protocol allows 4,096 bytes of base64 in a command, which hold this many.
const CHUNK_BYTES: usize = 3072;
/// Higher levels take several times as long, and save little on such plain art.
const COMPRESSION_LEVEL: u8 = 2;

/// The way that a command takes to the terminal.
#[derive(Clone, Copy)]
pub enum Passage {
    Direct,
    /// tmux drops a command that it does not know, unless it is wrapped.
    ThroughTmux,
}

impl Passage {
    /// Sends compressed pixels (`f`, `o`), to be shown wherever their placeholders are (`U`).
    pub fn upload(self, id: PictureId, pixels: &Pixels, size: Size, out: &mut Vec<u8>) {
        let mut keys = format!(
            "a=T,U=1,f=32,o=z,i={},s={},v={},c={},r={},",
            id.number(),
            pixels.width,
            pixels.height,
            size.width,
            size.height
        );
        let compressed = compress_to_vec_zlib(&pixels.rgba, COMPRESSION_LEVEL);
        let mut chunks = compressed.chunks(CHUNK_BYTES).peekable();
        while let Some(chunk) = chunks.next() {
            let more = u8::from(chunks.peek().is_some());
            let payload = BASE64_STANDARD.encode(chunk);
            self.write(&format!("{keys}m={more};{payload}"), out);
            // Only the first chunk describes the picture.
            keys.clear();
        }
    }

    /// The capital `I` frees the picture's memory too.
    pub fn delete(self, id: PictureId, out: &mut Vec<u8>) {
        self.write(&format!("a=d,d=I,i={}", id.number()), out);
    }

    /// `q=2` forbids any answer, which would arrive as keys.
    fn write(self, body: &str, out: &mut Vec<u8>) {
        let command = format!("\x1b_Gq=2,{body}\x1b\\");
        match self {
            Self::Direct => out.extend(command.bytes()),
            Self::ThroughTmux => {
                let escaped = command.replace('\x1b', "\x1b\x1b");
                out.extend(format!("\x1bPtmux;{escaped}\x1b\\").bytes());
            }
        }
    }
}

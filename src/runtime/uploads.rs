//! Keeps track of the pictures that the terminal has, and sends those that it lacks.

use std::collections::HashMap;
use std::sync::Mutex;

use super::graphics::Passage;
use crate::widgets::pictures::{Gallery, Picture, PictureId};

/// The commands that delete every picture sent. It is a static because the panic hook needs it too.
static DELETIONS: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub struct Uploads {
    passage: Passage,
    sent: HashMap<PictureId, Picture>,
}

impl Uploads {
    pub fn new(passage: Passage) -> Self {
        Self {
            passage,
            sent: HashMap::new(),
        }
    }

    /// Sends what the frame just rendered needs. A picture replaces any other that had its id.
    pub fn send_missing(&mut self, gallery: &Gallery, out: &mut Vec<u8>) {
        for (id, picture) in gallery.take_used() {
            let replaced = self.sent.insert(id, picture);
            if replaced == Some(picture) {
                continue;
            }
            if replaced.is_none() {
                self.delete_later(id);
            }
            if let Some(pixels) = picture.pixels(gallery.character) {
                self.passage.upload(id, &pixels, picture.size, out);
            }
        }
    }

    pub fn delete_all(&mut self, out: &mut Vec<u8>) {
        self.sent.clear();
        out.extend(take_deletions());
    }

    fn delete_later(&self, id: PictureId) {
        if let Ok(mut deletions) = DELETIONS.lock() {
            self.passage.delete(id, &mut deletions);
        }
    }
}

/// This never waits for the lock, which a panicking thread may hold itself.
pub fn take_deletions() -> Vec<u8> {
    match DELETIONS.try_lock() {
        Ok(mut deletions) => std::mem::take(&mut deletions),
        Err(_) => Vec::new(),
    }
}

//! Runs jobs off the loop's thread.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SendError, Sender};
use std::thread;
use std::time::Duration;

use super::message::Message;
use crate::app::{Event, Job, JobId};

/// Most jobs end within this time. Waiting for them avoids drawing a frame that lacks their answer,
/// and keeps typed-ahead keys in order.
const GRACE: Duration = Duration::from_millis(10);

pub struct Worker {
    messages: Sender<Message>,
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn new(messages: Sender<Message>) -> Self {
        Self {
            messages,
            cancelled: Arc::default(),
        }
    }

    pub fn cancel(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
    }

    /// The job's last event, if it comes at once. Otherwise it comes as a message.
    pub fn start(&mut self, id: JobId, job: Job) -> Option<Event> {
        self.cancel();
        let (messages, cancelled, spare) = (
            self.messages.clone(),
            Arc::clone(&self.cancelled),
            job.clone(),
        );
        let (at_once, quick_result) = mpsc::sync_channel(0);
        let work = move || {
            let watch = |percent| {
                let _ = messages.send(Message::Event(Event::JobProgress(id, percent)));
                if cancelled.load(Ordering::Relaxed) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            if let Err(SendError(done)) = at_once.send(Event::JobDone(id, job.run(Some(&watch)))) {
                let _ = messages.send(Message::Event(done));
            }
        };
        match thread::Builder::new().spawn(work) {
            Ok(_) => quick_result.recv_timeout(GRACE).ok(),
            // With no thread to be had, a late answer is better than none.
            Err(_) => Some(Event::JobDone(id, spare.run(None))),
        }
    }
}

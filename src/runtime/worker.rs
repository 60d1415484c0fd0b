//! Runs jobs off the loop's thread.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SendError, Sender, SyncSender};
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

    /// Tells the running job to stop. The next job gets a flag of its own.
    pub fn cancel(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.cancelled = Arc::default();
    }

    /// Returns the job's last event, if it comes at once. Otherwise that comes as a message.
    pub fn start(&mut self, id: JobId, job: Job) -> Option<Event> {
        self.cancel();

        // The channel has no buffer, so after the timeout its `send` fails and returns the event.
        let (quick_sender, quick_receiver) = mpsc::sync_channel(0);
        let reporter = JobReporter {
            id,
            messages: self.messages.clone(),
            quick_sender,
            cancelled: Arc::clone(&self.cancelled),
        };
        let spare = job.clone();
        match thread::Builder::new().spawn(move || reporter.run(job)) {
            Ok(_) => quick_receiver.recv_timeout(GRACE).ok(),
            // With no thread to be had, a late answer is better than none.
            Err(_) => Some(Event::JobDone(id, spare.run(None))),
        }
    }
}

/// Tells the event loop how one job is going, from the job's own thread.
struct JobReporter {
    id: JobId,
    messages: Sender<Message>,
    /// This reaches `Worker::start` for as long as that is still waiting.
    quick_sender: SyncSender<Event>,
    cancelled: Arc<AtomicBool>,
}

impl JobReporter {
    fn run(&self, job: Job) {
        let result = job.run(Some(&|percent| self.on_progress(percent)));
        let done = Event::JobDone(self.id, result);
        if let Err(SendError(done)) = self.quick_sender.send(done) {
            let _ = self.messages.send(Message::Event(done));
        }
    }

    fn on_progress(&self, percent: u8) -> ControlFlow<()> {
        let progress = Event::JobProgress(self.id, percent);
        let _ = self.messages.send(Message::Event(progress));
        if self.cancelled.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, queue};
use ratatui::layout::{Position, Rect, Size};

use super::graphics::Passage;
use super::painter::Painter;
use super::uploads::{self, Uploads};
use crate::app::{App, MouseMode};
use crate::widgets::pictures::CharacterSize;

/// The most columns and rows that are drawn on, so that no reported size can exhaust memory.
const LARGEST: Size = Size::new(1200, 600);

/// The status with which Rust programs exit after a panic.
const PANIC_STATUS: i32 = 101;

/// Resets the style, clears the screen, and moves the cursor to the top left corner.
const CLEAR_AND_GO_HOME: &[u8] = b"\x1b[0m\x1b[2J\x1b[H";

/// Asks for reports of clicks (1000) and of drags (1002), in a form with no size limit (1006).
const REPORT_CLICKS_AND_DRAGS: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h";

/// Between these two, the terminal keeps showing the last frame.
const HOLD_SCREEN: &[u8] = b"\x1b[?2026h";
const RELEASE_SCREEN: &[u8] = b"\x1b[?2026l";

/// Whether the game has the terminal. It is a static because the panic hook reads it too.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether a write to the terminal is under way. The signal thread reads it.
static WRITING: AtomicBool = AtomicBool::new(false);

pub fn require_terminal() -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("playing needs a terminal; run it in one, with input and output not redirected");
    }
    #[cfg(windows)]
    let supports_ansi = crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    let supports_ansi = true;
    require_escapes(std::env::var("TERM").ok().as_deref(), supports_ansi)
}

/// Refuses a terminal that would print escape sequences instead of obeying them.
fn require_escapes(term: Option<&str>, supports_ansi: bool) -> Result<()> {
    ensure!(
        term != Some("dumb"),
        "this terminal (TERM=dumb) cannot draw the board; use another, or set TERM=xterm-256color"
    );
    ensure!(
        supports_ansi,
        "this console cannot draw the board; use Windows Terminal, or turn off \"Use legacy console\" in its properties"
    );
    Ok(())
}

pub struct Terminal {
    painter: Painter,
    uploads: Uploads,
    mouse: MouseMode,
}

impl Terminal {
    pub fn enter(mouse: MouseMode, passage: Passage) -> io::Result<Self> {
        restore_on_panic();
        let mut terminal = Self {
            painter: Painter::default(),
            uploads: Uploads::new(passage),
            mouse,
        };
        terminal.set_up()?;
        Ok(terminal)
    }

    pub fn set_up(&mut self) -> io::Result<()> {
        // crossterm skips the call if it believes that raw mode is on, but a shell may have reset it.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;

        let mut out = Vec::new();
        let was_taken = TAKEN.swap(true, Ordering::SeqCst);
        if !was_taken {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, cursor::Hide)?;
        // The old Windows console has no bracketed paste, and plays well without.
        let _ = queue!(out, event::EnableBracketedPaste);
        set_mouse(self.mouse, &mut out)?;
        send(&out)
    }

    pub fn area() -> Rect {
        let (width, height) = terminal::size().unwrap_or_default();
        Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height))
    }

    pub fn character_size() -> Option<CharacterSize> {
        let window = terminal::window_size().ok()?;
        let pixels = Size::new(window.width, window.height);
        CharacterSize::in_window(pixels, Size::new(window.columns, window.rows))
    }

    /// Makes the next frame repaint the whole screen.
    pub fn invalidate(&mut self) {
        self.painter.invalidate();
    }

    /// Writes what changed since the last frame, in one piece, or nothing.
    pub fn draw(&mut self, app: &App, cursor: Option<Position>) -> io::Result<()> {
        let mut out = Vec::new();
        if self.mouse != app.mouse_mode() {
            set_mouse(MouseMode::Off, &mut out)?;
            self.mouse = app.mouse_mode();
            set_mouse(self.mouse, &mut out)?;
        }
        let area = app.context().area;
        if self.painter.must_clear(area) {
            // A clear may cost a terminal its pictures. One also follows each resize and suspend.
            self.uploads.delete_all(&mut out);
            self.painter.clear(area, &mut out)?;
        }

        // Only painting tells which pictures the frame needs, but they must arrive before it.
        let mut frame = Vec::new();
        self.painter.paint(app, area, cursor, &mut frame)?;
        let Some(gallery) = &app.context().appearance.gallery else {
            out.append(&mut frame);
            return send(&out);
        };
        self.uploads.send_missing(gallery, &mut out);
        out.append(&mut frame);
        send_whole(&out)
    }
}

/// A frame of pictures takes a terminal several reads, and would be seen half drawn between them.
fn send_whole(frame: &[u8]) -> io::Result<()> {
    if frame.is_empty() {
        return Ok(());
    }
    send(&[HOLD_SCREEN, frame, RELEASE_SCREEN].concat())
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Makes a panic on any thread give the terminal back before it is reported.
fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // The loop cannot go on without any one of its threads, or without the terminal.
        std::process::exit(PANIC_STATUS);
    }));
}

/// Gives the terminal back, on every way out. Errors are ignored: the terminal may be gone.
pub fn restore() {
    let was_taken = TAKEN.swap(false, Ordering::SeqCst);
    if was_taken {
        let mut out = uploads::take_deletions();
        // Without an alternate screen, as in GNU screen, the prompt would appear inside the board.
        out.extend(CLEAR_AND_GO_HOME);
        let _ = set_mouse(MouseMode::Off, &mut out);
        let _ = queue!(
            out,
            event::DisableBracketedPaste,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = send(&out);
    }
    let _ = terminal::disable_raw_mode();
}

/// Copies to the clipboard by OSC 52, which also works over ssh. No terminal reports a failure.
pub fn copy(text: &str) {
    let mut out = Vec::new();
    if queue!(out, CopyToClipboard::to_clipboard_from(text)).is_ok() {
        let _ = send(&out);
    }
}

fn set_mouse(mode: MouseMode, out: &mut Vec<u8>) -> io::Result<()> {
    match mode {
        MouseMode::Off => {
            // Windows calls it an error if the mouse was never captured.
            let _ = queue!(out, event::DisableMouseCapture);
            Ok(())
        }
        // crossterm's own command also asks for every motion.
        MouseMode::Drags if cfg!(not(windows)) => out.write_all(REPORT_CLICKS_AND_DRAGS),
        MouseMode::Drags | MouseMode::Motion => queue!(out, event::EnableMouseCapture),
    }
}

/// Every write to the terminal goes through here. It blocks while the terminal takes no output.
pub fn send(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    WRITING.store(true, Ordering::SeqCst);
    let sent = stdout.write_all(bytes).and_then(|()| stdout.flush());
    WRITING.store(false, Ordering::SeqCst);
    sent
}

#[cfg(unix)]
pub fn is_writing() -> bool {
    WRITING.load(Ordering::SeqCst)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legacy_windows_console_is_refused() {
        let refusal = require_escapes(None, false).unwrap_err();
        assert!(refusal.to_string().contains("legacy console"));
        assert!(require_escapes(None, true).is_ok());
    }

    /// Nothing makes the real binary panic, so this test runs itself on a pty to do so.
    #[cfg(unix)]
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        use portable_pty::{CommandBuilder, PtySize, native_pty_system};

        const CHILD: &str = "TUI_MINES_TEST_PANIC";
        if std::env::var_os(CHILD).is_some() {
            let _terminal = Terminal::enter(MouseMode::Drags, Passage::Direct).unwrap();
            panic!("on purpose");
        }

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut parser = vt100::Parser::default();
        let _ = io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut parser);

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        let screen = parser.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), modes_before);
        assert!(screen.contents().contains("on purpose"));
    }
}

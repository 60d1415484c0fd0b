//! Gives each test a temporary home folder, and runs the binary in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tui-mines");
pub const CONFIG: &str = ".config/tui-mines/config.toml";
pub const DATA: &str = ".local/share/tui-mines";

pub struct Home(TempDir);

pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split(' ').filter(|word| !word.is_empty()));
        command
            .env_clear()
            .env("HOME", self.0.path())
            .current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a call that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let Output { status, out, err } = self.run(arguments);
        assert_eq!(status, Some(0), "{arguments}: {err}");
        out
    }

    /// The JSON that a call prints. The call must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.output(arguments).parse().unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, cause: &str) {
        let output = self.run(arguments);
        assert!(output.err.contains(cause), "{arguments}: {}", output.err);
        assert!(
            !output
                .err
                .contains(|character: char| character.is_control() && character != '\n')
        );
        assert_eq!(output.status, Some(status), "{arguments}");
    }
}

/// The files of a public set, whose folder an environment variable names.
pub fn public_files(variable: &str) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(std::env::var_os(variable).unwrap())
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    files
}

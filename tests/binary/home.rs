//! Gives each test a temporary home folder, and runs the binary in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tui-mines");
pub const CONFIG: &str = ".config/tui-mines/config.toml";
pub const DATA: &str = ".local/share/tui-mines";
pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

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

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a file from the data folder of a frozen version, such as `v1`, into this home's.
    pub fn copy_frozen_data(&self, version: &str, name: &str) {
        let content = fs::read(format!("{FIXTURES}/{version}/data/{name}")).unwrap();
        self.write(&format!("{DATA}/{name}"), content);
    }

    /// A call of the binary in this home. `arguments` are split at spaces.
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
        Output {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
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

    /// Checks that a call ends with `status` and names `cause`, with no control codes around it.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, cause: &str) {
        let output = self.run(arguments);
        let is_control_code = |character: char| character.is_control() && character != '\n';
        assert!(output.err.contains(cause), "{arguments}: {}", output.err);
        assert!(!output.err.contains(is_control_code));
        assert_eq!(output.status, Some(status), "{arguments}");
    }
}

/// The files of a public set, whose folder an environment variable names.
pub fn public_files(variable: &str) -> Vec<PathBuf> {
    let folder = std::env::var_os(variable).unwrap();
    let entries = fs::read_dir(folder).unwrap();
    let files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    files
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension() == Some(extension.as_ref())
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in\n{text}");
}

//! The real binary beside its peers, in one run. `cargo bench -- NAME` runs one part.
//! `docs/internals/performance.md` has the method and the current figures.

mod coach;
mod drills;
mod feel;
mod formats;
mod guess;
mod history;
mod measure;
mod no_luck;
mod positions;
mod pty;
mod solver;
mod study;

fn main() {
    let parts: [(&str, fn()); 10] = [
        ("feel", feel::feel),
        ("replays", formats::replays),
        ("history", history::scale),
        ("dealing", solver::dealing),
        ("odds", solver::odds),
        ("guess", guess::guess),
        ("study", study::answers),
        ("no-luck", no_luck::moves),
        ("drills", drills::drills),
        ("coach", coach::reports),
    ];
    // Cargo adds options of its own, such as `--bench`.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}");
            run();
        }
    }
}

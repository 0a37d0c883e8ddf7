//! Remakes the README's pictures by playing the real program: `cargo run --example screenshots`.

#[cfg(unix)]
#[path = "../../tests/common/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(unix)]
mod svg;

/// A game to play, with a frame of its picture after each step.
#[cfg(unix)]
struct Screenshot {
    file_name: &'static str,
    arguments: &'static str,
    /// The keys of each step, and pieces of text that are on the screen only once they have all been played.
    steps: &'static [(&'static str, &'static [&'static str])],
}

#[cfg(unix)]
const SCREENSHOTS: [Screenshot; 2] = [
    Screenshot {
        file_name: "weasel.svg",
        arguments: "hangman --full-screen --level easy --seed 1",
        steps: &[
            ("", &["173 words left"]),
            ("e", &[" 64 words left"]),
            ("i", &[" 25 words left"]),
            ("a", &[" 5 words left"]),
            ("o", &["Cornered!", " 1 word left"]),
            ("url", &["has an l"]),
            ("sp", &["You win", "surplus:"]),
        ],
    },
    Screenshot {
        file_name: "wordle.svg",
        arguments: "wordle --full-screen --daily 2026-01-01",
        steps: &[("crane\rmoist\rskimp\rsli", &["J   ·   L", "│ I │ │ _ │"])],
    },
];

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = build_program(root)?;
    let home = tempfile::tempdir()?;
    let images = root.join("docs/images");
    std::fs::create_dir_all(&images)?;
    for screenshot in SCREENSHOTS {
        let mut terminal = pty::Terminal::spawn(pty::command(&program, screenshot.arguments, home.path()), 80, 24);
        terminal.wait_for("Esc menu");
        let mut frames = Vec::new();
        for (keys, texts) in screenshot.steps {
            terminal.send(keys);
            texts.iter().for_each(|text| terminal.wait_for_frame(text));
            frames.push(terminal.screen().clone());
        }
        let path = images.join(screenshot.file_name);
        std::fs::write(&path, svg::picture(&frames))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Builds `weasel`, and returns the path that Cargo reports for it.
#[cfg(unix)]
fn build_program(root: &std::path::Path) -> std::io::Result<String> {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    let build = cargo.args(["build", "--message-format=json"]).current_dir(root).output()?;
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<serde_json::Value>();
    let program = messages.flatten().find_map(|message| message["executable"].as_str().map(str::to_owned));
    program.ok_or_else(|| std::io::Error::other("`cargo build` failed"))
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are made on a Unix pseudo-terminal.");
}

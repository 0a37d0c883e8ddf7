//! Remakes the README's pictures by playing the real program: `cargo run --example screenshots`.

#[cfg(unix)]
#[path = "../../tests/common/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(unix)]
mod svg;

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    use std::path::Path;
    use std::process::Command;

    const INK: u32 = 0xdddddd;
    const PAPER: u32 = 0x16181d;
    /// A name, the arguments, the keys to press, and the texts (split by |) that show only once they have all been played.
    const SCRIPTS: [[&str; 4]; 2] = [
        ["hangman", "hangman --full-screen --level easy --seed 1", "eiaourl", " l."],
        ["wordle", "wordle --full-screen --daily 2026-01-01", "crane\rmoist\rskimp\rsli", "J   ·   L|│ I │ │ _ │"],
    ];

    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let build = Command::new(env!("CARGO")).args(["build", "--message-format=json"]).current_dir(root).output()?;
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<serde_json::Value>();
    let program = messages.flatten().find_map(|message| message["executable"].as_str().map(str::to_owned));
    let program = program.ok_or_else(|| std::io::Error::other("`cargo build` failed"))?;

    let (home, images) = (tempfile::tempdir()?, root.join("docs/images"));
    std::fs::create_dir_all(&images)?;
    for [name, arguments, keys, played] in SCRIPTS {
        let mut terminal = pty::Terminal::spawn(pty::command(&program, arguments, home.path()), 80, 24);
        terminal.wait_for("Esc menu");
        terminal.send(keys);
        played.split("|").for_each(|text| terminal.wait_for_frame(text));
        let path = images.join(format!("{name}.svg"));
        std::fs::write(&path, svg::picture(terminal.screen(), INK, PAPER))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The pictures are made on a Unix pseudo-terminal.");
}

//! The `weasel` program, all of which is in the library's `terminal` module.

fn main() -> std::process::ExitCode {
    weasel_words::terminal::run(std::env::args_os()).into()
}

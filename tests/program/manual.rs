//! Replays every `console` block of the README and the docs through the real program.

use std::fs;

use crate::common::Sandbox;

/// A line that stands for any number of lines.
const GAP: &str = "...";

/// Splits a transcript line into what the program prints and what the player types.
fn split_at_prompt(line: &str) -> (&str, Option<&str>) {
    let prompt_end = if line.starts_with("Enter ") { ": " } else { "What word length? " };
    match line.find(prompt_end).map(|at| line.split_at(at + prompt_end.len())) {
        Some((prompt, typed)) => (prompt.trim_end(), Some(typed)),
        None => (line, None),
    }
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        [GAP, rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[test]
fn the_transcripts_are_true() {
    let pages = fs::read_dir("docs").unwrap().map(|page| page.unwrap().path()).filter(|path| path.is_file());
    let mut replayed = 0;
    for page in pages.chain(["README.md".into()]) {
        let text = fs::read_to_string(&page).unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("examples/project4_dictionary.txt", include_str!("../../examples/project4_dictionary.txt"));
        for block in text.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
            for transcript in block.split("\n$ weasel ").skip(1) {
                let (arguments, lines) = transcript.split_once('\n').unwrap();
                let (expected, typed): (Vec<_>, Vec<_>) = lines.lines().map(split_at_prompt).unzip();
                let run = sandbox.run(arguments, typed.into_iter().flatten().collect::<Vec<_>>().join("\n"));
                let actual: Vec<&str> = run.out.lines().map(str::trim_end).collect();
                assert!(matches(&expected, &actual), "{}: weasel {arguments}\n{}{}", page.display(), run.out, run.err);
                replayed += 1;
            }
        }
    }
    assert!(replayed >= 5);
}

#[test]
fn the_table_of_fair_games_is_true() {
    let page = fs::read_to_string("docs/playing.md").unwrap();
    // The greedy host's shorter lengths take too long for a test.
    for (host, shortest) in [("greedy", 6), ("perfect", 2)] {
        let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {host} |"))).unwrap();
        for (length, misses) in (2..).zip(row.split_terminator('|')).filter(|&(length, _)| length >= shortest) {
            let run =
                Sandbox::new().run(&format!("solve hangman --length {length} --against {host} --exact --json"), "");
            run.assert_shows(&format!(r#""misses":{},"proven":true"#, misses.trim()));
        }
    }
}

#[test]
fn the_links_lead_somewhere() {
    let pages = fs::read_dir("docs").unwrap().map(|page| page.unwrap().path()).filter(|path| path.is_file());
    for page in pages.chain(["./README.md".into()]) {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            if !anchor.is_empty() {
                let has_heading = fs::read_to_string(target).unwrap().lines().any(|line| is_heading_of(anchor, line));
                assert!(has_heading, "{}: {link}", page.display());
            }
        }
    }
}

/// A heading's anchor is its text in small letters, with dashes for spaces and no other punctuation.
fn is_heading_of(anchor: &str, line: &str) -> bool {
    let mut text = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    text.retain(|symbol| symbol.is_alphanumeric() || symbol == '-');
    line.starts_with('#') && text == anchor
}

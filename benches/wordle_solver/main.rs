//! Times `weasel solve wordle` against alex1770/wordle, and checks every answer.

mod lists;
mod play;
mod proofs;
mod tables;

use std::path::PathBuf;

use lists::Lists;

const USAGE: &str = "usage: cargo bench --bench wordle_solver -- GUESSES ANSWERS [PEER] [SECTION ...]
  GUESSES, ANSWERS  the original Wordle's lists of 12,972 and 2,315 words
  PEER              a build of https://github.com/alex1770/wordle, in the folder that has its word lists
  SECTION           without any: singles default tight all play hosts large
                    only when named, as they take minutes: rankings worst newspaper extended every-word
                    table open-problem";

type Section = (&'static str, fn(&Setup));

const USUAL: [Section; 7] = [
    ("singles", proofs::single_openers),
    ("default", proofs::default_search),
    ("tight", proofs::tight_games),
    ("all", proofs::all_openers),
    ("play", play::mid_game),
    ("hosts", play::cheating_hosts),
    ("large", play::large_lists),
];

const LONG: [Section; 7] = [
    ("rankings", proofs::rankings),
    ("worst", proofs::least_worst),
    ("newspaper", proofs::newspaper),
    ("extended", proofs::extended),
    ("every-word", proofs::every_word),
    ("table", tables::every_opener),
    ("open-problem", tables::open_problem),
];

struct Setup {
    classic: Lists,
    guesses: PathBuf,
    peer: Option<PathBuf>,
}

impl Setup {
    /// The newspaper's 14,855 guesses, with its 2,309 answers and with 3,158.
    fn newspaper(&self) -> Option<[Lists; 2]> {
        let list =
            |name| Some(self.peer.as_ref()?.with_file_name(format!("wordlist_nyt{name}"))).filter(|path| path.exists());
        let [Some(guesses), Some(answers), Some(extended)] =
            ["20220830_all", "20220830_hidden", "20230701_hidden"].map(list)
        else {
            println!("skipped the newspaper's lists, which are not beside PEER");
            return None;
        };
        Some([answers, extended].map(|answers| Lists::read(&guesses, &answers)))
    }

    /// Every classic guess as a secret.
    fn every_word(&self) -> Lists {
        Lists::read(&self.guesses, &self.guesses)
    }
}

fn main() {
    let (mut sections, mut paths) = (Vec::new(), Vec::new());
    for argument in std::env::args_os().skip(1).filter(|argument| argument != "--bench") {
        match USUAL.into_iter().chain(LONG).find(|(name, _)| argument == *name) {
            Some(section) => sections.push(section),
            None => paths.push(PathBuf::from(argument)),
        }
    }
    let ([guesses, answers] | [guesses, answers, _]) = &paths[..] else { return println!("{USAGE}") };
    let classic = Lists::read(guesses, answers);
    assert_eq!([&classic.accepted, &classic.secrets].map(|list| list.of_length(5).len()), [12972, 2315], "{USAGE}");
    let setup = Setup { classic, guesses: guesses.clone(), peer: paths.get(2).cloned() };
    for (_, section) in if sections.is_empty() { &USUAL[..] } else { &sections } {
        section(&setup);
    }
}

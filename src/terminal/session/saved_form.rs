//! Turning a game's set-up into its saved form, and back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::details::Details;
use super::setup::Setup;
use crate::request::game::{GameKind, GameSoFar, Mode, Options, Terms, challenge};
use crate::request::{ListRequest, ListSource};
use crate::terminal::store::{SavedGame, SavedLists, Slot};
use crate::wordle::BoardsClue;
use crate::words::{GameLists, Language, WordList, printable};

/// The game before its first command.
pub fn of_setup(setup: &Setup) -> SavedGame {
    let Terms { mode, options, .. } = &setup.terms;
    // Only a game that waits needs its seed and its lists. A daily one gets both from its day.
    let is_waiting = matches!(setup.slot(), Some(Slot::Waiting(_)));
    let mut game = SavedGame {
        game: mode.game().saved_name().to_owned(),
        mode: mode.saved_name(1).name,
        day: options.day,
        length: options.length,
        limit: setup.terms.limit(),
        scoring: (mode.game() == GameKind::Wordle).then(|| setup.terms.scoring()),
        boards: options.boards,
        hard: options.hard,
        whole_word: options.whole_word,
        seed: options.seed.filter(|_| is_waiting),
        secret: options.secret.as_deref().map(challenge::encode),
        played: options.played.clone(),
        // The app always has a dodging host's details at hand, so they are no sign that they were asked for.
        details: is_waiting && setup.details != Details::Off && !matches!(mode, Mode::DodgingHost(_)),
        lists: is_waiting.then(|| saved_lists(setup)).filter(|lists| *lists != SavedLists::default()),
        ..SavedGame::default()
    };
    set_game_so_far(&mut game, &options.game_so_far);
    game
}

pub fn set_game_so_far(game: &mut SavedGame, so_far: &GameSoFar) {
    game.clues = so_far.clues.iter().map(BoardsClue::to_string).collect();
    game.board.clone_from(&so_far.board);
    game.wrong.clone_from(&so_far.wrong_letters);
}

/// Gives `terms` the rules that a `saved` game began with, once it has a move. Returns whether that overrules an option
/// that the player gave.
pub fn keep_rules(terms: &mut Terms, saved: &SavedGame) -> bool {
    if saved.moves() == 0 {
        return false;
    }
    let options = &mut terms.options;
    let asks_for_others = (options.hard && !saved.hard)
        || (options.whole_word && !saved.whole_word)
        || options.scoring.is_some_and(|scoring| Some(scoring) != saved.scoring)
        || options.limit.is_some_and(|limit| Some(limit) != saved.limit);
    options.hard = saved.hard;
    options.whole_word = saved.whole_word;
    options.scoring = saved.scoring;
    options.limit = saved.limit;
    // A guess that was legal when it was saved stays legal, whatever the built-in list has since dropped.
    if terms.mode.game() == GameKind::Wordle && !terms.lists.has_own_secrets() {
        let dropped: WordList = saved.commands.iter().filter(|guess| !terms.lists.accepted().contains(guess)).collect();
        if !dropped.is_empty() {
            terms.lists = terms.lists.clone().also_accepting(&dropped);
        }
    }
    asks_for_others
}

/// The set-up of a game that has been waiting. Its lists are read again, and must be as they were.
pub fn to_setup(saved: &SavedGame) -> Result<Setup> {
    let mode = Mode::saved_as(&saved.game, &saved.mode).context("it is of a mode that this version does not have")?;
    let secret = saved.secret.as_deref().map(|code| challenge::decode_text(code).context("its secret is damaged"));
    let clues = saved.clues.iter().map(|clue| clue.parse().map_err(|error| anyhow!("{error}")));
    let options = Options {
        length: saved.length,
        limit: saved.limit,
        scoring: saved.scoring,
        boards: saved.boards,
        hard: saved.hard,
        whole_word: saved.whole_word,
        day: saved.day,
        secret: secret.transpose()?,
        seed: saved.seed,
        played: saved.played.clone(),
        game_so_far: GameSoFar {
            clues: clues.collect::<Result<_>>()?,
            board: saved.board.clone(),
            wrong_letters: saved.wrong.clone(),
        },
    };
    let (list_request, lists) = read_again(&saved.lists.clone().unwrap_or_default())?;
    let details = if saved.details { Details::FirstWords } else { Details::Off };
    Ok(Setup { details, list_request, ..Setup::new(Terms { mode, options, lists }.checked()?) })
}

fn saved_lists(setup: &Setup) -> SavedLists {
    let request = &setup.list_request;
    let path = |source: &Option<ListSource>| std::path::absolute(source.as_ref()?.path()?).ok();
    SavedLists {
        dictionary: path(&request.dictionary),
        answers: path(&request.answers),
        past: path(&request.past),
        language: Some(setup.language()).filter(|&language| language != Language::default()).map(|tag| tag.to_string()),
        encoding: request.encoding.map(|encoding| encoding.to_string()),
        column: request.column.as_ref().map(ToString::to_string),
        checksum: checksum(setup.lists()),
    }
}

fn read_again(saved: &SavedLists) -> Result<(ListRequest, GameLists)> {
    let name = |path: &PathBuf| printable(&path.to_string_lossy());
    let files = || [&saved.dictionary, &saved.answers].into_iter().flatten();
    if let Some(gone) = files().find(|path| !path.is_file()) {
        bail!("its list {} has gone", name(gone));
    }
    let mut request = ListRequest {
        dictionary: saved.dictionary.clone().map(ListSource::File),
        answers: saved.answers.clone().map(ListSource::File),
        // Past answers only weigh the advice, and grow by the day.
        past: saved.past.clone().filter(|path| Path::is_file(path)).map(ListSource::File),
        openers: None,
        language: saved.language.as_deref().map(str::parse).transpose()?,
        encoding: saved.encoding.as_deref().map(str::parse).transpose()?,
        column: saved.column.as_deref().map(str::parse).transpose()?,
    };
    if !request.has_files() {
        // These were for the past answers, which have gone.
        (request.encoding, request.column) = (None, None);
    }
    let lists = request.read(&|_| {}).context("its list can no longer be read")?;
    if checksum(&lists) != saved.checksum {
        bail!("its list {} has changed", Vec::from_iter(files().map(name)).join(" or "));
    }
    Ok((request, lists))
}

/// A checksum of the user's own words, whatever their order and repeats. `None` for the built-in lists.
fn checksum(lists: &GameLists) -> Option<u32> {
    const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let own_lists = [lists.secrets(), lists.accepted()].into_iter().filter(|list| !list.is_built_in_accepted());
    let words = own_lists.flat_map(|list| list.lengths().into_iter().flat_map(|length| list.of_length(length)));
    lists.has_own_secrets().then(|| {
        let mut digest = CRC.digest();
        for word in words {
            digest.update(word.as_bytes());
            digest.update(b"\n");
        }
        digest.finalize()
    })
}

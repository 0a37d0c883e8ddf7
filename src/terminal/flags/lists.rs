//! Which word lists the flags ask for.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::defaults;
use crate::terminal::exit::{BadFlags, warn};
use crate::terminal::past::PastFile;
use crate::wordle::Clue;
use crate::words::{Column, Encoding, GameLists, Language, ReadError, Reader, Remark, WordList};

#[derive(Clone)]
pub struct Lists {
    pub accepted: WordList,
    /// What the computer chooses from.
    pub secrets: WordList,
    /// The file that the secrets came from, unless they are built in.
    pub file: Option<String>,
}

impl Lists {
    /// The length of a Wordle when none is asked for.
    pub fn usual_length(&self) -> usize {
        defaults::wordle_length(&self.secrets)
    }

    pub fn built_in(language: Language) -> Self {
        Self::new(&GameLists::new(None, None, language), None)
    }

    fn new(lists: &GameLists, file: Option<String>) -> Self {
        Self { accepted: lists.accepted().clone(), secrets: lists.secrets().clone(), file }
    }

    /// The same lists in the form that the library takes.
    pub fn to_game_lists(&self) -> GameLists {
        let language = self.accepted.language();
        match self.file {
            Some(_) => GameLists::new(Some(self.accepted.clone()), Some(self.secrets.clone()), language),
            None => GameLists::new(None, None, language),
        }
    }

    /// `word` as its list spells it, with the accents and final forms that play ignores.
    pub fn spelling(&self, word: &str) -> String {
        self.secrets.spelling_or(&self.accepted, word).to_owned()
    }

    /// A clue as `GUESS=MARKS`.
    pub fn spelling_of_clue(&self, clue: &Clue) -> String {
        format!("{}={}", self.spelling(clue.guess()), clue.marks_text())
    }

    pub fn spellings(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
        words.into_iter().map(|word| self.spelling(word.as_ref())).collect()
    }
}

/// The flags of every command that reads a list.
#[derive(Clone, Default, clap::Args)]
pub struct ListFlags {
    /// Use this word list instead of the built-in one
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl ListFlags {
    pub fn language(&self) -> Language {
        self.reading.language.unwrap_or_default()
    }

    pub fn read(&self, answers: Option<&Path>) -> Result<Lists> {
        Ok(self.read_with_past(answers, None)?.0)
    }

    /// Also reads the answers that a puzzle has already used, and says how many there are.
    pub fn read_with_past(&self, answers: Option<&Path>, past: Option<&PastFile>) -> Result<(Lists, Option<WordList>)> {
        if let Some(past) = past {
            past.check_that_it_exists()?;
        }
        let dictionary = self.dictionary.as_deref();
        let other_answers = if answers == dictionary { None } else { answers };
        let past_path = past.map(|past| past.path.as_path());
        let [accepted, secrets, past_answers] = self.reading.read_files([dictionary, other_answers, past_path])?;
        if let (Some(file), Some(past_answers)) = (past, &past_answers) {
            file.report(past_answers);
        }
        let file = answers.or(dictionary).map(|file| file.display().to_string());
        let lists = Lists::new(&GameLists::new(accepted, secrets, self.language()), file);
        Ok((lists, past_answers))
    }
}

/// The flags that say how a list is to be read.
#[derive(Clone, Default, clap::Args)]
pub struct ReadingFlags {
    /// Treat accents and capitals as this language's word games do: de, el, en, es, fa, fr, he, it, pt, ru or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Read your list in this encoding, such as windows-1251 or iso-8859-7
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Take your list's words from the column or JSON key with this name or number, or from every cell
    #[arg(long, value_name = "NAME|N|all")]
    column: Option<Column>,
}

/// Whether remarks end by pointing to `weasel words`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Given,
    Omitted,
}

impl ReadingFlags {
    pub fn reader(&self) -> Reader {
        match &self.column {
            Some(column) => self.reader_without_column().column(column.clone()),
            None => self.reader_without_column(),
        }
    }

    fn reader_without_column(&self) -> Reader {
        let reader = Reader::new().language(self.language.unwrap_or_default());
        match self.encoding {
            Some(encoding) => reader.encoding(encoding),
            None => reader,
        }
    }

    /// Reads the files that are given, and says on standard error what their owner should know.
    fn read_files<const N: usize>(&self, paths: [Option<&Path>; N]) -> Result<[Option<WordList>; N]> {
        if paths.iter().all(Option::is_none) {
            self.refuse_flags_for_files()?;
        }
        let outcomes = paths.map(|path| Some(self.reader().open(path?)));
        // Of several files, --column may be meant for only one.
        let may_lack_column = self.column.is_some() && outcomes.iter().flatten().any(Result::is_ok);

        let mut lists = [const { None }; N];
        let mut has_suggested_language = false;
        for (place, outcome) in outcomes.into_iter().enumerate() {
            let (Some(path), Some(outcome)) = (paths[place], outcome) else { continue };
            let (list, remarks) = match outcome {
                // A pipe cannot be read twice.
                Err(error) if may_lack_column && path.is_file() => self.read_without_column(path, &error)?,
                outcome => outcome?,
            };
            self.tell_remarks(path, &remarks, Pointer::Given);
            has_suggested_language = has_suggested_language || suggest_language(path, &list);
            lists[place] = Some(list);
        }
        Ok(lists)
    }

    fn refuse_flags_for_files(&self) -> Result<(), BadFlags> {
        let flag = match (&self.column, self.encoding) {
            (Some(_), _) => "--column",
            (None, Some(_)) => "--encoding",
            (None, None) => return Ok(()),
        };
        Err(BadFlags(format!("{flag} is for a list of your own: give one with --dictionary")))
    }

    fn read_without_column(&self, path: &Path, error: &ReadError) -> Result<(WordList, Vec<Remark>)> {
        let reading = self.reader_without_column().open(path)?;
        warn(format_args!("{error}, so it was read without --column"));
        Ok(reading)
    }

    /// Prints a line on standard error for each remark, with the flag that overrides it.
    pub fn tell_remarks(&self, path: &Path, remarks: &[Remark], pointer: Pointer) {
        for (place, remark) in remarks.iter().enumerate() {
            let mut line = format!("{}: {remark}{}", path.display(), overriding_flag(remark));
            if pointer == Pointer::Given && place + 1 == remarks.len() {
                line += &self.pointer_to_words(path);
            }
            warn(line);
        }
    }

    fn pointer_to_words(&self, path: &Path) -> String {
        let name = path.display().to_string();
        let needs_quotes = name.contains(|c: char| !c.is_alphanumeric() && !"._-/\\:".contains(c));
        let name = if needs_quotes { format!("\"{name}\"") } else { name };
        let has_flags = self.language.is_some() || self.encoding.is_some() || self.column.is_some();
        let flags = if has_flags { ", with the same flags" } else { "" };
        format!(". To see the words{flags}: weasel words {name}")
    }
}

fn overriding_flag(remark: &Remark) -> &'static str {
    match remark {
        Remark::AssumedWindows1252 => " (--encoding names another)",
        Remark::GuessedLayout(_) => " (--column chooses a heading, a number or all)",
        _ => "",
    }
}

/// Says on standard error which `--language` would suit the list, and returns whether any would.
pub fn suggest_language(path: &Path, list: &WordList) -> bool {
    let Some(language) = list.suggested_language() else { return false };
    warn(format_args!(
        "{}: --language {language} would treat its letters as that language's word games do",
        path.display()
    ));
    true
}

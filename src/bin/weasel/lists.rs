//! Which word lists the flags ask for.

use std::path::{Path, PathBuf};

use anyhow::Result;
use weasel_words::wordle::WORD_LENGTH;
use weasel_words::words::{Column, Encoding, Language, Reader, Remark, WordList};

use crate::exit::{BadFlags, warn};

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
        if let [only] = self.secrets.lengths()[..] { only } else { WORD_LENGTH }
    }

    pub fn built_in(language: Language) -> Self {
        let (accepted, secrets) =
            (WordList::accepted().in_language(language), WordList::familiar().in_language(language));
        Self { accepted, secrets, file: None }
    }

    /// `word` as its list spells it, with the accents and final forms that play ignores.
    pub fn spelling(&self, word: &str) -> String {
        let spellings = [&self.secrets, &self.accepted].map(|list| list.spelling(word));
        spellings.into_iter().find(|&spelling| spelling != word).unwrap_or(word).to_owned()
    }
}

/// The flags of every command that reads a list.
#[derive(Clone, Default, clap::Args)]
pub struct ListFlags {
    /// Use this word list instead of the built-in one
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    /// Treat accents and capitals as this language's word games do: de, el, en, es, fa, fr, he, it, pt, ru or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Read your list in this encoding, such as windows-1251 or iso-8859-7
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Take your list's words from the column with this heading or number, or from every cell
    #[arg(long, value_name = "NAME|N|all")]
    column: Option<Column>,
}

impl ListFlags {
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    pub fn read(&self, answers: Option<&Path>) -> Result<Lists> {
        let (dictionary, built_in) = (self.dictionary.as_deref(), Lists::built_in(self.language()));
        let [accepted, secrets] = self.read_files([dictionary, answers.filter(|_| answers != dictionary)])?;
        Ok(Lists {
            secrets: secrets.or_else(|| accepted.clone()).unwrap_or(built_in.secrets),
            accepted: accepted.unwrap_or(built_in.accepted),
            file: answers.or(dictionary).map(|file| file.display().to_string()),
        })
    }

    /// Reads the files that are given, and says on standard error what their owner should know.
    fn read_files<const N: usize>(&self, paths: [Option<&Path>; N]) -> Result<[Option<WordList>; N]> {
        let reader = self.encoding.into_iter().fold(Reader::new().language(self.language()), Reader::encoding);
        let with_column = self.column.iter().cloned().fold(reader.clone(), Reader::column);
        let outcomes = paths.map(|path| path.map(|path| (path, with_column.open(path))));
        if outcomes.iter().all(Option::is_none) && (self.encoding.is_some() || self.column.is_some()) {
            let flag = if self.column.is_some() { "--column" } else { "--encoding" };
            return Err(BadFlags(format!("{flag} is for a list of your own: give one with --dictionary")).into());
        }
        // Of two files, --column may be meant for only one.
        let may_lack_column = self.column.is_some() && outcomes.iter().flatten().any(|(_, outcome)| outcome.is_ok());
        let (mut lists, mut has_suggested) = ([const { None }; N], false);
        for (list, outcome) in lists.iter_mut().zip(outcomes) {
            let Some((path, outcome)) = outcome else { continue };
            let (words, remarks) = match outcome {
                Err(error) if may_lack_column && path.is_file() => {
                    reader.open(path).inspect(|_| warn(format_args!("{error}, so it was read without --column")))?
                }
                outcome => outcome?,
            };
            for remark in remarks {
                warn(format_args!("{}: {remark}{}", path.display(), way_out(&remark)));
            }
            if !has_suggested && let Some(language) = words.suggested_language() {
                warn(format_args!(
                    "{}: --language {language} would treat its letters as that language's word games do",
                    path.display()
                ));
                has_suggested = true;
            }
            *list = Some(words);
        }
        Ok(lists)
    }
}

fn way_out(remark: &Remark) -> &'static str {
    match remark {
        Remark::AssumedWindows1252 => " (--encoding names another)",
        Remark::GuessedLayout(_) => " (--column chooses a heading, a number or all)",
        _ => "",
    }
}

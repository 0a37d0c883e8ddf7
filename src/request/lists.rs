//! Which word lists a request is about, and reading them.

use std::path::{Path, PathBuf};

use super::message::{Naming, Notice, NoticeKind, Notify, RequestError};
use crate::prose::{count, shell_word};
use crate::words::{Column, Encoding, GameLists, Language, ReadError, Reader, RefusalKind, Remark, WordList, is_word};

/// The user's own lists, and how to read them. The default is the built-in lists.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ListRequest {
    /// The accepted words, and the secrets too unless there are `answers`.
    pub dictionary: Option<ListSource>,
    /// The words that may be the secret.
    pub answers: Option<ListSource>,
    /// The answers that the puzzle has already used.
    pub past: Option<ListSource>,
    /// The first guesses that a table of openers is to prove.
    pub(crate) openers: Option<ListSource>,
    /// Without one, it is that of any [`ListSource::List`].
    pub language: Option<Language>,
    /// The encoding of the files.
    pub encoding: Option<Encoding>,
    /// Where the words are, in a file that has a choice.
    pub column: Option<Column>,
}

/// Where one list comes from.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum ListSource {
    /// A file, in any form that a [`Reader`] takes.
    File(PathBuf),
    /// One entry for each word, with its weight if it has one.
    Entries(Vec<(String, Option<f64>)>),
    /// A list that was read before.
    List(WordList),
}

/// What a list is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Dictionary,
    Answers,
    Past,
    Openers,
}

impl ListSource {
    pub(crate) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl ListRequest {
    fn source(&self, role: Role) -> Option<&ListSource> {
        match role {
            Role::Dictionary => self.dictionary.as_ref(),
            Role::Answers => self.answers.as_ref(),
            Role::Past => self.past.as_ref(),
            Role::Openers => self.openers.as_ref(),
        }
    }

    fn sources(&self) -> impl Iterator<Item = &ListSource> {
        [&self.dictionary, &self.answers, &self.past, &self.openers].into_iter().flatten()
    }

    /// Whether any list is in a file, and so may take a while to read.
    pub fn has_files(&self) -> bool {
        self.sources().any(|source| source.path().is_some())
    }

    /// What a message calls the list that has this `role`, if it was given.
    pub(crate) fn name_of(&self, role: Role) -> Option<String> {
        let option = match role {
            Role::Dictionary => "dictionary",
            Role::Answers => "answers",
            Role::Past => "past",
            Role::Openers => "openers",
        };
        Some(self.source(role)?.path().map_or(option.to_owned(), |path| path.display().to_string()))
    }

    /// The language that was asked for, or else that of any list which was read with one.
    pub(crate) fn language(&self) -> Result<Language, RequestError> {
        if let Some(language) = self.language {
            return Ok(language);
        }
        let mut languages = self.sources().filter_map(|source| match source {
            ListSource::List(list) if list.language() != Language::default() => Some(list.language()),
            _ => None,
        });
        let first = languages.next().unwrap_or_default();
        match languages.find(|&other| other != first) {
            Some(other) => Err(RequestError::bad_options(|name| {
                format!("the lists are in {first} and {other}: choose one with {}", name.option("language"))
            })),
            None => Ok(first),
        }
    }

    /// Reads the lists. The built-in ones stand in for those that are not given.
    ///
    /// # Errors
    /// When a list cannot be read or has no word, or the options do not suit the lists.
    pub fn read(&self, notify: Notify) -> Result<GameLists, RequestError> {
        Ok(self.read_with_openers(notify)?.0)
    }

    pub(crate) fn read_with_openers(&self, notify: Notify) -> Result<(GameLists, Option<WordList>), RequestError> {
        self.refuse_unused_options()?;
        let language = self.language()?;
        let dictionary_path = self.dictionary.as_ref().and_then(ListSource::path);
        // A file that is given for both is read once, since it may be a pipe.
        let answers_are_the_dictionary =
            dictionary_path.is_some() && dictionary_path == self.answers.as_ref().and_then(ListSource::path);
        let mut reading = Reading {
            request: self,
            language,
            notify,
            column_refusals: Vec::new(),
            has_used_column: false,
            has_suggested_language: false,
        };
        let dictionary = reading.list(Role::Dictionary)?;
        let answers = if answers_are_the_dictionary { None } else { reading.list(Role::Answers)? };
        let past = reading.list(Role::Past)?;
        let openers = reading.list(Role::Openers)?;
        reading.finish()?;
        if let (Some(file), Some(past)) = (self.name_of(Role::Past), &past) {
            // A wrong file would otherwise go unnoticed.
            notify(Notice::new(NoticeKind::Confirmation, |_| format!("{file}: {}", summary_of_past(past))));
        }
        let secrets_name = self.name_of(Role::Answers).or(self.name_of(Role::Dictionary)).unwrap_or_default();
        Ok((GameLists::new(dictionary, answers, language).with_past(past).with_secrets_name(secrets_name), openers))
    }

    fn refuse_unused_options(&self) -> Result<(), RequestError> {
        let option = match (&self.column, self.encoding) {
            _ if self.has_files() => return Ok(()),
            (Some(_), _) => "column",
            (None, Some(_)) => "encoding",
            (None, None) => return Ok(()),
        };
        Err(RequestError::bad_options(|name| match name {
            Naming::Flags => format!("--{option} is for a list of your own: give one with --dictionary"),
            Naming::Keywords => format!("{option} is only for a list that is read from a file"),
        }))
    }

    pub(crate) fn reader(&self, language: Language) -> Reader {
        let mut reader = Reader::new().language(language);
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column.clone());
        }
        reader
    }
}

/// One line for all the `remarks` on a file.
pub(crate) fn remarks_on(path: &Path, remarks: &[Remark]) -> Option<String> {
    let remarks: Vec<String> = remarks.iter().map(Remark::to_string).collect();
    (!remarks.is_empty()).then(|| format!("{}: {}", path.display(), remarks.join("; ")))
}

/// Reads a request's lists in turn.
struct Reading<'a> {
    request: &'a ListRequest,
    language: Language,
    notify: Notify<'a>,
    /// The files that were read without the request's column, with why. It may be meant for only one of several.
    column_refusals: Vec<(&'a Path, ReadError)>,
    has_used_column: bool,
    has_suggested_language: bool,
}

impl<'a> Reading<'a> {
    fn list(&mut self, role: Role) -> Result<Option<WordList>, RequestError> {
        let (Some(source), Some(list_name)) = (self.request.source(role), self.request.name_of(role)) else {
            return Ok(None);
        };
        let list = match source {
            ListSource::List(list) if list.language() == self.language => return Ok(Some(list.clone())),
            ListSource::List(list) => return Ok(Some(list.clone().in_language(self.language))),
            // Whoever gathers past answers starts with none.
            ListSource::Entries(entries) if role == Role::Past && entries.is_empty() => return Ok(None),
            ListSource::Entries(entries) => collect(&list_name, entries, self.language, self.notify)?,
            ListSource::File(path) => match self.file(path, role) {
                Err(error) if role == Role::Past && error.kind() == RefusalKind::Empty => return Ok(None),
                outcome => outcome.map_err(|error| bad_file(path, &error))?,
            },
        };
        self.has_suggested_language = self.has_suggested_language || suggest_language(&list_name, &list, self.notify);
        Ok(Some(list))
    }

    fn file(&mut self, path: &'a Path, role: Role) -> Result<WordList, ReadError> {
        let request = self.request;
        let (list, remarks) = self.open(path, role)?;
        if let Some(remarks) = remarks_on(path, &remarks) {
            let has_flags = request.language.is_some() || request.encoding.is_some() || request.column.is_some();
            let flags = if has_flags { ", with the same flags" } else { "" };
            let file = shell_word(&path.display().to_string());
            (self.notify)(Notice::new(NoticeKind::List, |naming| match naming {
                Naming::Flags => format!("{remarks}. To see the words{flags}: weasel words {file}"),
                Naming::Keywords => remarks.clone(),
            }));
        }
        Ok(list)
    }

    /// One column serves all the files, so each of several is read without it if it has no such column.
    fn open(&mut self, path: &'a Path, role: Role) -> Result<(WordList, Vec<Remark>), ReadError> {
        let request = self.request;
        let without_column = || ListRequest { column: None, ..request.clone() }.reader(self.language).open(path);
        let has_other_files = request.sources().filter_map(ListSource::path).any(|other| other != path);
        // A pipe cannot be read twice.
        let may_do_without = request.column.is_some() && has_other_files && path.is_file();
        // `WEASEL_PAST` is set once for all runs, so a column's number is unlikely to be meant for that file.
        let is_by_heading = matches!(request.column, Some(Column::Headed(_)));
        if may_do_without
            && role == Role::Past
            && !is_by_heading
            && let Ok(reading) = without_column()
        {
            return Ok(reading);
        }
        match request.reader(self.language).open(path) {
            Err(error) if may_do_without && error.kind() == RefusalKind::NoSuchColumn => {
                let reading = without_column();
                // If the file is refused either way, the column is the likelier cause, unless the file is empty.
                if reading.as_ref().is_err_and(|other| other.kind() != RefusalKind::Empty) {
                    return Err(error);
                }
                self.column_refusals.push((path, error));
                reading
            }
            outcome => outcome.inspect(|_| self.has_used_column = true),
        }
    }

    /// A column that none of the files has is a slip.
    fn finish(self) -> Result<(), RequestError> {
        if let Some((path, error)) = self.column_refusals.first().filter(|_| !self.has_used_column) {
            return Err(bad_file(path, error));
        }
        for (path, _) in &self.column_refusals {
            (self.notify)(Notice::new(NoticeKind::List, |name| {
                format!("{}: there is no such column, so it was read without {}", path.display(), name.option("column"))
            }));
        }
        Ok(())
    }
}

fn bad_file(path: &Path, error: &ReadError) -> RequestError {
    RequestError::bad_file(path, |name| error.describe(|option, value| name.text(option, value)))
}

/// Makes a list of `entries`, and says which of them are not words.
fn collect(
    list_name: &str,
    entries: &[(String, Option<f64>)],
    language: Language,
    notify: Notify,
) -> Result<WordList, RequestError> {
    let list = WordList::from_entries(entries.iter().map(|(text, weight)| (text, *weight)), language);
    let is_skipped = |text: &&String| !text.trim().is_empty() && !is_word(&language.fold(text));
    let skipped: Vec<&String> = entries.iter().map(|(text, _)| text).filter(is_skipped).collect();
    let remark = skipped.first().map(|example| {
        format!("skipped what is not a word of letters only ({} in all), such as {example:?}", skipped.len())
    });
    match (remark, list.is_empty()) {
        (None, true) => return Err(RequestError::of(format!("{list_name}: the word list is empty"))),
        (Some(remark), true) => {
            return Err(RequestError::of(format!("{list_name}: the list has no usable words: {remark}")));
        }
        (Some(remark), false) => notify(Notice::new(NoticeKind::List, |_| format!("{list_name}: {remark}"))),
        (None, false) => {}
    }
    Ok(list)
}

/// Says which language would suit the list, and returns whether any would.
pub(crate) fn suggest_language(list_name: &str, list: &WordList, notify: Notify) -> bool {
    let Some(language) = list.suggested_language() else { return false };
    notify(Notice::new(NoticeKind::List, |name| {
        let option = name.text("language", &language.to_string());
        format!("{list_name}: {option} would treat its letters as that language's word games do")
    }));
    true
}

/// Such as `1292 past answers, of 5 letters`.
fn summary_of_past(past: &WordList) -> String {
    let answers = count(past.len(), "past answer", "past answers");
    match past.lengths()[..] {
        [shortest, .., longest] => format!("{answers}, of {shortest} to {longest} letters"),
        [only] => format!("{answers}, of {}", count(only, "letter", "letters")),
        [] => answers,
    }
}

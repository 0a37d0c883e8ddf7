//! Errors and notices. They name an option as `--top` to the program's user, and as `top` to Python's.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use crate::prose::shell_word;
use crate::words::printable;

/// How the person who asked writes an option.
#[derive(Clone, Copy)]
pub(crate) enum Naming {
    Flags,
    Keywords,
}

impl Naming {
    /// `--whole-word`, or `whole_word`.
    pub fn option(self, flag_name: &str) -> String {
        match self {
            Self::Flags => format!("--{flag_name}"),
            Self::Keywords => flag_name.replace('-', "_"),
        }
    }

    /// `--length 6`, or `length=6`.
    pub fn number(self, flag_name: &str, number: usize) -> String {
        match self {
            Self::Flags => format!("--{flag_name} {number}"),
            Self::Keywords => format!("{}={number}", self.option(flag_name)),
        }
    }

    /// `--language fr`, or `language="fr"`.
    pub fn text(self, flag_name: &str, text: &str) -> String {
        match self {
            Self::Flags => format!("--{flag_name} {}", shell_word(text)),
            Self::Keywords if text.parse::<u32>().is_ok() => format!("{}={text}", self.option(flag_name)),
            Self::Keywords => format!("{}={text:?}", self.option(flag_name)),
        }
    }
}

/// One line of printable text, in both namings.
#[derive(Debug, Clone)]
struct Message {
    with_flags: String,
    with_keywords: String,
}

impl Message {
    fn new(write: impl Fn(Naming) -> String) -> Self {
        Self { with_flags: printable(&write(Naming::Flags)), with_keywords: printable(&write(Naming::Keywords)) }
    }
}

/// Why a request has no answer. It displays with the options named as flags.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", message.with_flags)]
pub struct RequestError {
    message: Message,
    cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Cause {
    /// The options are wrong in themselves, or contradict each other.
    BadOptions,
    /// They are sound, but the lists have no answer to them.
    NoAnswer,
    BadFile(PathBuf),
}

impl RequestError {
    pub(crate) fn bad_options(write: impl Fn(Naming) -> String) -> Self {
        Self { message: Message::new(write), cause: Cause::BadOptions }
    }

    pub(crate) fn no_answer(write: impl Fn(Naming) -> String) -> Self {
        Self { message: Message::new(write), cause: Cause::NoAnswer }
    }

    pub(crate) fn bad_file(path: &Path, write: impl Fn(Naming) -> String) -> Self {
        Self { message: Message::new(write), cause: Cause::BadFile(path.to_owned()) }
    }

    /// The same as [`Self::no_answer`], for a message that names no option.
    pub(crate) fn of(error: impl Display) -> Self {
        Self::no_answer(|_| error.to_string())
    }

    /// The message with the options named as keywords.
    pub fn with_keywords(&self) -> &str {
        &self.message.with_keywords
    }

    /// The file that could not be read as a list, if that is the cause.
    pub fn file(&self) -> Option<&Path> {
        if let Cause::BadFile(path) = &self.cause { Some(path) } else { None }
    }

    /// Whether the program should exit as it does for bad flags.
    pub(crate) fn is_in_the_options(&self) -> bool {
        self.cause == Cause::BadOptions
    }
}

/// An option's flag name, and whether it was given.
pub(crate) type Given = (&'static str, bool);

/// Refuses `option` together with any of the `others`.
pub(crate) fn refuse_together((option, is_given): Given, others: &[Given]) -> Result<(), RequestError> {
    match others.iter().find(|(_, is_other_given)| is_given && *is_other_given) {
        Some((other, _)) => Err(RequestError::bad_options(|name| {
            format!("{} cannot be used with {}", name.option(option), name.option(other))
        })),
        None => Ok(()),
    }
}

/// Refuses any two of the `options` together.
pub(crate) fn at_most_one(options: &[Given]) -> Result<(), RequestError> {
    (0..options.len()).try_for_each(|index| refuse_together(options[index], &options[index + 1..]))
}

/// Hears each [`Notice`] as it arises, which is before any long search.
pub type Notify<'a> = &'a dyn Fn(Notice);

/// Something that the user should know, but that does not stop the request. It displays with the options named as flags.
#[derive(Debug, Clone)]
pub struct Notice {
    message: Message,
    kind: NoticeKind,
}

/// What a [`Notice`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeKind {
    /// A word list, such as one with entries that were skipped.
    List,
    /// The rest of the request, such as a clue that has another reading.
    Request,
    /// Nothing that is amiss. It only confirms what was read.
    Confirmation,
}

impl Notice {
    pub(crate) fn new(kind: NoticeKind, write: impl Fn(Naming) -> String) -> Self {
        Self { message: Message::new(write), kind }
    }

    /// What it is about.
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }

    /// The message with the options named as keywords.
    pub fn with_keywords(&self) -> &str {
        &self.message.with_keywords
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.with_flags)
    }
}

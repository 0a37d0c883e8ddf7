//! The file of the menu's settings: one JSON object with a version, which is replaced whole when a setting changes.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde_json::{Map, Value};

use super::ordinary_file;
use super::replacement::{follow_links, replace};
use crate::words::printable;

/// This counts apart from the formats of the saved games. A new key does not raise it, since unknown keys are kept.
pub const SETTINGS_FORMAT: u64 = 2;
pub const VERSION_KEY: &str = "version";
/// Far more than any settings need. A longer file is cut off here, and so reads as damaged.
const MAX_BYTES: u64 = 1 << 20;

pub type Object = Map<String, Value>;

/// The object in the file, of this format or an earlier one. The error's kind is `InvalidData` if it is damaged.
pub fn read(path: &Path) -> io::Result<Object> {
    let Some(file) = ordinary_file::open(path)? else { return Ok(no_settings()) };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    // People edit this file, and leave byte-order marks, trailing commas and comments in it.
    let object: Object = serde_json_lenient::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(damaged)?;
    match object.get(VERSION_KEY).and_then(Value::as_u64) {
        Some(1..=SETTINGS_FORMAT) => Ok(object),
        Some(0) | None => Err(damaged("it has no version")),
        Some(_) => Err(io::Error::other("it is from a newer version, and is left as it is")),
    }
}

/// Makes a `change` to what the file holds now. A damaged file is first copied aside, so that it can still be mended.
pub fn update(path: &Path, change: impl FnOnce(&mut Object)) -> io::Result<()> {
    let mut object = match read(path) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            fs::copy(path, path.with_extension("damaged.json"))?;
            no_settings()
        }
        outcome => outcome?,
    };
    change(&mut object);
    let place = follow_links(path)?;
    fs::create_dir_all(place.parent().unwrap_or(&place))?;
    replace(&place, &format!("{}\n", serde_json::to_string_pretty(&object)?))
}

fn no_settings() -> Object {
    Object::from_iter([(VERSION_KEY.to_owned(), SETTINGS_FORMAT.into())])
}

fn damaged(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("it is damaged ({})", printable(&cause.to_string())))
}

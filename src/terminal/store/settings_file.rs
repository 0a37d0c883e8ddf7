//! The file of the menu's settings: one JSON object with a version, which is replaced whole when a setting changes.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::ordinary_file;

/// This counts apart from the formats of the saved games. A new key does not raise it, since unknown keys are kept.
const FORMAT: u64 = 1;
const VERSION_KEY: &str = "version";
/// Far more than any settings need. A longer file is cut off here, and so reads as damaged.
const MAX_BYTES: u64 = 1 << 20;

type Object = Map<String, Value>;

/// The settings in the file, or the defaults if there is no file. The error's kind is `InvalidData` if it is damaged.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> io::Result<T> {
    match read_object(path)? {
        Some(object) => parse(&object),
        None => Ok(T::default()),
    }
}

/// Saves the keys that differ between `before` and `after`.
///
/// The other keys stay as the file has them. They may belong to a later release, or have been changed in another
/// terminal, or differ from ours only because of a flag.
pub fn update<T: Serialize + DeserializeOwned>(path: &Path, before: &T, after: &T) -> io::Result<()> {
    let mut object = match read_object(path) {
        Ok(Some(object)) => without_bad_values::<T>(object),
        Err(error) if error.kind() != ErrorKind::InvalidData => return Err(error),
        // A file that is missing, or too damaged to have a version, is started afresh.
        _ => Object::from_iter([(VERSION_KEY.to_owned(), FORMAT.into())]),
    };
    copy_changes(&serde_json::to_value(before)?, &serde_json::to_value(after)?, &mut object);
    replace(path, &object)
}

/// Drops each setting that cannot be read, so that one bad value does not cost the others.
fn without_bad_values<T: DeserializeOwned>(mut object: Object) -> Object {
    object.retain(|name, section| {
        if let Value::Object(settings) = section {
            settings.retain(|key, value| T::deserialize(json!({name: {key: value}})).is_ok());
        }
        T::deserialize(json!({name: section})).is_ok()
    });
    object
}

/// `None` if there is no file.
fn read_object(path: &Path) -> io::Result<Option<Object>> {
    let Some(file) = ordinary_file::open(path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    let object: Object = serde_json::from_slice(&bytes).map_err(damaged)?;
    match object.get(VERSION_KEY).and_then(Value::as_u64) {
        Some(FORMAT) => Ok(Some(object)),
        Some(0) | None => Err(damaged("it has no version")),
        Some(_) => Err(io::Error::other("it is from a newer version, and is left as it is")),
    }
}

fn parse<T: DeserializeOwned>(object: &Object) -> io::Result<T> {
    T::deserialize(object).map_err(damaged)
}

fn damaged(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("it is damaged ({cause})"))
}

/// Gives `saved` each value of `after` that differs from `before`, at any depth.
fn copy_changes(before: &Value, after: &Value, saved: &mut Object) {
    for (key, new_value) in after.as_object().into_iter().flatten() {
        let old_value = &before[key];
        if new_value == old_value {
            continue;
        }
        match saved.entry(key).or_insert_with(|| Object::new().into()) {
            Value::Object(section) if new_value.is_object() => copy_changes(old_value, new_value, section),
            saved_value => *saved_value = new_value.clone(),
        }
    }
}

/// Renames a finished file into place, so that a kill leaves either the old settings or the new ones.
fn replace(path: &Path, object: &Object) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(format!("{}\n", serde_json::to_string_pretty(object)?).as_bytes())?;
    file.persist(path)?;
    Ok(())
}

//! Opens a saved file for reading.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// `None` if there is no file. Anything but an ordinary file is refused, since opening a pipe could wait for ever.
pub fn open(path: &Path) -> io::Result<Option<File>> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("this is not an ordinary file")),
        // Opening the file will name any other fault.
        _ => File::open(path).map(Some),
    }
}

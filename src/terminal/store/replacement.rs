//! Replacing a file in one step, behind any links, and with its owner and permissions.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The place that `path` names, which may not exist yet. A descriptor's link is not followed.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
        return Err(ErrorKind::IsADirectory.into());
    };
    let place = folder.canonicalize().unwrap_or_else(|_| folder.to_owned()).join(name);
    match fs::read_link(&place) {
        Ok(next) if !is_descriptor(&place) => follow_links(&folder.join(next)),
        _ => Ok(place),
    }
}

pub fn is_descriptor(place: &Path) -> bool {
    place.starts_with("/proc") || place.starts_with("/dev/fd")
}

pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any new file, and not private as temporary ones are.
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))
}

/// Renames a finished and synced file into place, so that a kill or a power cut leaves the old text or the new.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    if let Ok(old) = fs::metadata(path) {
        keep_owner(draft.as_file(), &old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Only a privileged user may give a file away, and any other has no need to.
#[cfg(unix)]
fn keep_owner(file: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(old.uid()), Some(old.gid()));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}

//! Writing a Wordle strategy out, without ever costing the user a file.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::terminal::exit::{BadFlags, warn};
use crate::terminal::store::replacement::{draft_beside, follow_links, is_descriptor, replace};

/// Where `--tree` goes. It is tried before the search, so that a bad path wastes no time, and changes only after it.
pub struct TreeFile<'a> {
    path: &'a Path,
    destination: Destination,
}

enum Destination {
    Output,
    /// A pipe, a device or an open descriptor, which is only added to.
    Stream(File),
    /// A regular file, or none yet, which is replaced in one step. The path leads through no last link.
    Regular(PathBuf),
}

impl<'a> TreeFile<'a> {
    pub fn reserve(path: &'a Path, inputs: [(&str, &Option<PathBuf>); 3]) -> Result<Self> {
        for (flag, input) in inputs {
            if input.as_deref().is_some_and(|input| is_same_file(input, path).unwrap_or(false)) {
                bail!(BadFlags(format!("--tree {} would overwrite the {flag} list", path.display())));
            }
        }
        Ok(Self { path, destination: Destination::open(path).with_context(|| cannot_write(path))? })
    }

    pub fn write(self, tree: &[Vec<String>], out: &mut impl Write) -> Result<()> {
        let text: String = tree.iter().map(|line| line.join(",") + "\n").collect();
        if text.is_empty() {
            warn(format_args!("{}: there is no strategy to write", self.path.display()));
            return Ok(());
        }
        match self.destination {
            Destination::Output => out.write_all(text.as_bytes()),
            Destination::Stream(mut stream) => stream.write_all(text.as_bytes()),
            Destination::Regular(path) => replace(&path, &text),
        }
        .with_context(|| cannot_write(self.path))
    }
}

impl Destination {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") || is_same_file(path, Path::new("/dev/stdout")).unwrap_or(false) {
            return Ok(Self::Output);
        }
        let existing = match OpenOptions::new().append(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let place = follow_links(path)?;
        match existing {
            Some(file) if !file.metadata()?.is_file() || is_descriptor(&place) => Ok(Self::Stream(file)),
            _ => draft_beside(&place).map(|_| Self::Regular(place)),
        }
    }
}

fn cannot_write(path: &Path) -> String {
    format!("{}: cannot write the tree", path.display())
}

#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    let (a, b) = (fs::metadata(a)?, fs::metadata(b)?);
    Ok(a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()))
}

#[cfg(not(unix))]
fn is_same_file(a: &Path, b: &Path) -> io::Result<bool> {
    Ok(fs::canonicalize(a)? == fs::canonicalize(b)?)
}

//! Writing a Wordle strategy to a file, without ever costing the user another file.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use weasel_words::wordle::Solution;

use crate::exit::{BadFlags, warn};

/// The `--tree` file, opened before the search so that a bad path wastes no time. It changes only if a tree is found.
pub struct TreeFile<'a> {
    path: &'a Path,
    file: File,
    is_placeholder: bool,
}

impl<'a> TreeFile<'a> {
    pub fn reserve(path: &'a Path, inputs: [(&str, &Option<PathBuf>); 2]) -> Result<Self> {
        for (flag, input) in inputs {
            if input.as_deref().is_some_and(|input| is_same_file(input, path).unwrap_or(false)) {
                bail!(BadFlags(format!("--tree {} would overwrite the {flag} list", path.display())));
            }
        }
        let opened = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                OpenOptions::new().write(true).open(path).map(|file| (file, false))
            }
            created => created.map(|file| (file, true)),
        };
        let (file, is_placeholder) = opened.with_context(|| cannot_write(path))?;
        Ok(Self { path, file, is_placeholder })
    }

    pub fn write(mut self, solution: &Solution) -> Result<()> {
        if solution.total().is_none() {
            warn(format_args!("{}: there is no strategy to write", self.path.display()));
            return Ok(());
        }
        let write = || {
            // Pipes and terminals have no length to reset.
            if self.file.metadata()?.is_file() {
                self.file.set_len(0)?;
            }
            let mut lines = BufWriter::new(&self.file);
            solution.tree().try_for_each(|line| writeln!(lines, "{}", line.join(",")))?;
            lines.flush()
        };
        write().with_context(|| cannot_write(self.path))?;
        self.is_placeholder = false;
        Ok(())
    }
}

impl Drop for TreeFile<'_> {
    fn drop(&mut self) {
        if self.is_placeholder {
            let _ = fs::remove_file(self.path);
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

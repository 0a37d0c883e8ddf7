//! A file of versioned JSON lines that only ever grows. Nothing is rewritten, so a write cannot harm older records.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ordinary_file;

/// The newest format that this program reads.
const NEWEST_FORMAT: u64 = 4;
/// How every record that this program writes begins.
const RECORD_START: &[u8] = br#"{"version":"#;
/// A writer holds a lock for one move at most, so one that holds it this long has been suspended.
const LOCK_TIMEOUT: Duration = if cfg!(test) { Duration::from_millis(50) } else { Duration::from_secs(3) };

/// How many records a read passed over. They stay in the file.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct SkippedRecords {
    pub damaged: usize,
    /// Those in a format of a later release.
    pub newer: usize,
}

/// Adds `record` as the last line. Its `version` is the oldest format that can hold it, so that as many releases as
/// possible can read it. Returns the file, for a caller that wants to sync it.
pub fn append(path: &Path, version: u64, record: &impl Serialize) -> io::Result<File> {
    #[derive(Serialize)]
    struct WithVersion<T> {
        version: u64,
        #[serde(flatten)]
        record: T,
    }

    let mut line = serde_json::to_vec(&WithVersion { version, record })?;
    line.push(b'\n');
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let is_locked = lock(|| file.try_lock())?;
    if ends_mid_line(&mut file)? {
        line.insert(0, b'\n');
    }
    file.write_all(&line)?;
    if is_locked {
        // The record is written, and closing the file will unlock it anyway.
        _ = file.unlock();
    }
    Ok(file)
}

/// Waits for the lock. Returns false where files cannot be locked, as on Android and some network drives.
/// That is safe enough: a record is one write to the end of the file, and the reader finds both if two share a line.
pub fn lock(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<bool> {
    let started = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(2))
            }
            Err(TryLockError::WouldBlock) => return Err(io::Error::other("another program keeps it locked")),
            Err(TryLockError::Error(_)) => return Ok(false),
        }
    }
}

/// Whether the last writer was cut off.
fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last_byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last_byte)?;
    Ok(last_byte != *b"\n")
}

/// Calls `found` with each record in a format that this program reads. A missing file has no records.
pub fn read<T: DeserializeOwned>(path: &Path, mut found: impl FnMut(T)) -> io::Result<SkippedRecords> {
    let mut skipped = SkippedRecords::default();
    let Some(file) = ordinary_file::open(path)? else { return Ok(skipped) };
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        read_line(&line, &mut found, &mut skipped);
        line.clear();
    }
    Ok(skipped)
}

/// The part of a record that every format has.
#[derive(Deserialize)]
struct RecordHeader {
    version: u64,
}

fn read_line<T: DeserializeOwned>(line: &[u8], found: &mut impl FnMut(T), skipped: &mut SkippedRecords) {
    // Nearly every line is one sound record, and is parsed only this once.
    if starts_with_known_version(line)
        && let Ok(record) = serde_json::from_slice(line)
    {
        found(record);
        return;
    }
    // A newer record is passed over whole, since something nested in it may look like the start of a record.
    if serde_json::from_slice(line).is_ok_and(|header: RecordHeader| header.version > NEWEST_FORMAT) {
        skipped.newer += 1;
        return;
    }
    // Damage to a line break joins two records, so the line is searched for more.
    for piece in split_at_record_starts(line) {
        let version = leading_value(piece).map(|header: RecordHeader| header.version);
        match version {
            Some(1..=NEWEST_FORMAT) => match leading_value(piece) {
                Some(record) => found(record),
                None => skipped.damaged += 1,
            },
            Some(0) | None => skipped.damaged += 1,
            Some(_) => skipped.newer += 1,
        }
    }
}

/// Whether `line` begins as `{"version":1,` does, with a one-digit version that this program reads.
fn starts_with_known_version(line: &[u8]) -> bool {
    match line.strip_prefix(RECORD_START) {
        Some([digit @ b'1'..=b'9', b',', ..]) => u64::from(digit - b'0') <= NEWEST_FORMAT,
        _ => false,
    }
}

/// Cuts `line` before each start of a record, and leaves out the pieces that are blank.
fn split_at_record_starts(line: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for index in 1..line.len() {
        if line[index] == b'{' && line[index..].starts_with(RECORD_START) {
            pieces.push(line[start..index].trim_ascii());
            start = index;
        }
    }
    pieces.push(line[start..].trim_ascii());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Parses the JSON value at the start of `text`, and ignores whatever follows it.
fn leading_value<T: DeserializeOwned>(text: &[u8]) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_slice(text)).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Numbered {
        number: usize,
    }

    fn numbers(path: &Path) -> Vec<usize> {
        let mut numbers = Vec::new();
        read(path, |record: Numbered| numbers.push(record.number)).unwrap();
        numbers
    }

    fn three_records(path: &Path) -> Vec<u8> {
        (0..3).for_each(|number| drop(append(path, 1, &Numbered { number }).unwrap()));
        fs::read(path).unwrap()
    }

    #[test]
    fn a_write_cut_off_at_any_byte_costs_no_other_record() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal");
        let whole = three_records(&path);
        for cut in 0..=whole.len() {
            fs::write(&path, &whole[..cut]).unwrap();
            append(&path, 1, &Numbered { number: 9 }).unwrap();
            let complete = whole[..cut].iter().filter(|&&byte| byte == b'}').count();
            assert_eq!(numbers(&path), (0..complete).chain([9]).collect::<Vec<_>>(), "cut at {cut}");
        }
    }

    #[test]
    fn a_held_lock_is_an_error_and_not_a_hang() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().lock().unwrap();
        assert!(append(file.path(), 1, &Numbered { number: 0 }).unwrap_err().to_string().contains("locked"));
    }

    #[test]
    fn a_lock_that_cannot_be_had_is_done_without() {
        assert!(!lock(|| Err(TryLockError::Error(io::ErrorKind::Unsupported.into()))).unwrap());
    }

    #[test]
    fn known_versions_are_read_and_later_ones_are_counted_even_on_a_shared_line() {
        let file = tempfile::NamedTempFile::new().unwrap();
        [100, 200, 400, 500, 1200]
            .into_iter()
            .for_each(|number| drop(append(file.path(), (number as u64 / 100).max(1), &Numbered { number }).unwrap()));
        let lines = fs::read_to_string(file.path()).unwrap();
        assert!(lines.contains(r#"{"version":2,"number":200}"#), "{lines}");
        for text in [lines.replace('\n', ""), lines] {
            fs::write(file.path(), text).unwrap();
            assert_eq!(numbers(file.path()), [100, 200, 400]);
            assert_eq!(read(file.path(), |_: Numbered| {}).unwrap(), SkippedRecords { damaged: 0, newer: 2 });
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn damage_to_one_line_or_its_breaks_costs_no_other(from in 0..27usize, count in 0..27usize, junk in any::<Vec<u8>>()) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("journal");
            let mut bytes = three_records(&path);
            let line = bytes.len() / 3;
            let start = (line - 1 + from).min(2 * line);
            bytes.splice(start..(start + count).min(2 * line), junk);
            fs::write(&path, bytes).unwrap();
            let left = numbers(&path);
            prop_assert!(left.first() == Some(&0) && left.last() == Some(&2), "{left:?}");
        }
    }
}

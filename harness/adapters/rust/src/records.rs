//! Records pass through a file, as a controller in a dynamic library or another process shares no statics with the adapter.

use std::fs::{File, OpenOptions};
use std::io::{Read, Result, Write};
use std::{env, fs};

use tempfile::NamedTempFile;

use crate::protocol::ProbeRecord;
use crate::Value;

const VARIABLE: &str = "TELO_CONFORM_RECORDS";

/// Reports what a probe was handed, in the outcome of the current step.
///
/// # Panics
///
/// When the variable `TELO_CONFORM_RECORDS`, which [`serve`](crate::serve) sets, has not reached this process.
pub fn record(resource: &str, event: &str, value: &Value) {
    let path = env::var_os(VARIABLE).unwrap_or_else(|| panic!("{VARIABLE} is not set, so a probe cannot record"));
    let entry = ProbeRecord { resource: resource.into(), event: event.into(), value: value.clone() };
    let append = || OpenOptions::new().append(true).open(path)?.write_all(&serde_json::to_vec(&entry)?);
    append().expect("a probe cannot record");
}

pub(crate) struct Records(NamedTempFile<File>);

impl Records {
    pub(crate) fn open() -> Result<Self> {
        let file = NamedTempFile::with_prefix("telo-records-")?;
        env::set_var(VARIABLE, fs::canonicalize(&file)?);
        Ok(Self(file))
    }

    /// Those made since the last call.
    pub(crate) fn take(&mut self) -> Result<Vec<ProbeRecord>> {
        let mut text = String::new();
        self.0.read_to_string(&mut text)?;
        Ok(serde_json::Deserializer::from_str(&text).into_iter().collect::<serde_json::Result<_>>()?)
    }
}

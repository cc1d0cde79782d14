use std::collections::BTreeMap;
use std::io::{Error, Result};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use base64::prelude::{Engine, BASE64_STANDARD};
use tempfile::TempDir;

use crate::protocol::{FileContent, Files, Request};

/// Where one request's files are. While it is served, the process works in the request's `cwd`.
pub struct Case {
    /// Absolute, with symbolic links resolved.
    pub folder: PathBuf,
    /// The application's whole environment. Give it nothing of the adapter's own.
    pub env: BTreeMap<String, String>,
    former_cwd: PathBuf,
    _removed_on_drop: TempDir,
}

impl Case {
    pub(crate) fn open(request: &Request) -> Result<Self> {
        let temporary = TempDir::with_prefix("telo-case-")?;
        let case = Self {
            folder: temporary.path().canonicalize()?,
            env: request.env.clone(),
            former_cwd: env::current_dir()?,
            _removed_on_drop: temporary,
        };
        case.write(&request.files)?;
        let cwd = case.path(&request.cwd)?;
        fs::create_dir_all(&cwd)?;
        env::set_current_dir(cwd)?;
        Ok(case)
    }

    pub(crate) fn write(&self, files: &Files) -> Result<()> {
        for (name, content) in files {
            let path = self.path(name)?;
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            match content {
                FileContent::Text(text) => fs::write(path, text)?,
                FileContent::Bytes { base64 } => {
                    fs::write(path, BASE64_STANDARD.decode(base64).map_err(Error::other)?)?
                }
            }
        }
        Ok(())
    }

    pub(crate) fn path(&self, name: &str) -> Result<PathBuf> {
        if Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Ok(self.folder.join(name));
        }
        Err(Error::other(format!("{name:?} is not inside the case's folder")))
    }
}

impl Drop for Case {
    fn drop(&mut self) {
        // Should this fail, the next request says so.
        env::set_current_dir(&self.former_cwd).ok();
    }
}

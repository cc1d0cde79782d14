use std::path::Path;

use crate::{Case, Diagnostic, ErrorTree, Hello, Span, Value};

/// Why a step did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// The kernel refused, which may be what the case wants.
    Refused(ErrorTree),
    /// The adapter itself could not go on. The case ends in `error`, and never passes for a refusal.
    Fault(String),
}

impl From<ErrorTree> for Failure {
    fn from(error: ErrorTree) -> Self {
        Self::Refused(error)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Fault(error.to_string())
    }
}

/// What a reload did, by the names of resources.
#[derive(Debug, Default)]
pub struct Reloaded {
    pub reinitialized: Vec<String>,
    pub removed: Vec<String>,
    pub restart_required: bool,
}

/// Your kernel. Write the methods of the capabilities that you declare: no other is called.
///
/// Each request gets a value of its own, and the kit calls `stop` before a second `start` and after the last step.
#[allow(unused_variables)]
pub trait Runtime {
    fn hello(&self) -> Hello;

    /// Analyses an Application or a Library, running no controller.
    fn check(&mut self, case: &Case, file: &Path) -> Result<Vec<Diagnostic>, Failure> {
        unwritten("check")
    }

    /// Analyses if asked to, loads and initializes. It does not run the targets.
    fn start(&mut self, case: &Case, file: &Path, analyse: bool) -> Result<(), Failure> {
        unwritten("start")
    }

    fn targets(&mut self) -> Result<(), Failure> {
        unwritten("targets")
    }

    fn invoke(&mut self, name: &str, inputs: Value) -> Result<Value, Failure> {
        unwritten("invoke")
    }

    fn provide(&mut self, name: &str) -> Result<Value, Failure> {
        unwritten("provide")
    }

    /// The result exactly as the kernel writes it for a reader outside Telo (capability `json`).
    fn invoke_as_json(&mut self, name: &str, inputs: Value) -> Result<String, Failure> {
        unwritten("invoke_as_json")
    }

    fn provide_as_json(&mut self, name: &str) -> Result<String, Failure> {
        unwritten("provide_as_json")
    }

    /// Reconciles the application with its files, which the kit has already replaced.
    fn reload(&mut self) -> Result<Reloaded, Failure> {
        unwritten("reload")
    }

    fn stop(&mut self) -> Result<(), Failure> {
        unwritten("stop")
    }

    /// The lines that the kernel's logger has written since the last call.
    fn take_logs(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The dispatches that have ended since the last call.
    fn take_spans(&mut self) -> Vec<Span> {
        Vec::new()
    }
}

fn unwritten<T>(method: &str) -> Result<T, Failure> {
    Err(Failure::Fault(format!("the adapter declares a capability that needs Runtime::{method}, and lacks it")))
}

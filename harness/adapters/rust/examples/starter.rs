//! An adapter with no kernel yet. Copy it to the `main.rs` of a crate that depends on this one and on your kernel.

use std::path::Path;

use telo_conform_kit::{serve, Case, Failure, Hello, Runtime, Value};

/// Keep your kernel here, in an `Option` that `start` fills.
#[derive(Default)]
struct Adapter {}

impl Runtime for Adapter {
    fn hello(&self) -> Hello {
        // Declare "start.core" once the four methods below drive your kernel.
        Hello::new("my-kernel", "0.0.0", &[], "pkg:cargo/my-probes#{probe}")
    }

    fn start(&mut self, _case: &Case, file: &Path, _analyse: bool) -> Result<(), Failure> {
        // Give the kernel's own refusal as `ErrorTree::new(code, message).into()`.
        Err(Failure::Fault(format!("load {} here", file.display())))
    }

    fn invoke(&mut self, name: &str, _inputs: Value) -> Result<Value, Failure> {
        // A kernel of plain JSON takes `inputs.to_json()?`, and its result becomes a `Value` by `into()`.
        Err(Failure::Fault(format!("dispatch to {name} here")))
    }

    fn targets(&mut self) -> Result<(), Failure> {
        Err(Failure::Fault("run the targets here".into()))
    }

    fn stop(&mut self) -> Result<(), Failure> {
        Ok(())
    }
}

fn main() -> std::io::Result<()> {
    serve(Adapter::default)
}

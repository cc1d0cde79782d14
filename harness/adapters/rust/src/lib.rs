//! Puts a Rust runtime of Telo behind the protocol of telo-conform.
//!
//! Implement [`Runtime`], call [`serve`] from `main`, and wrap [`Probe`] in your kernel's own kind of controller.
//! `examples/starter.rs` is a whole adapter to copy.

mod case;
mod frame;
mod probe;
pub mod protocol;
mod records;
mod runtime;
mod serve;
mod value;

pub use case::Case;
pub use probe::Probe;
pub use protocol::{Diagnostic, ErrorTree, Hello, Severity, Span};
pub use records::record;
pub use runtime::{Failure, Reloaded, Runtime};
pub use serve::serve;
pub use value::Value;

//! The messages of protocol 1, under the names that `protocol.schema.json` gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Value;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    protocol: u8,
    pub name: String,
    pub version: String,
    pub capabilities: Vec<String>,
    pub probe_url: String,
    /// Set it if several processes of your adapter may run at once. The harness then uses the cores.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub parallel: bool,
}

impl Hello {
    /// `probe_url` is how your kernel spells a probe's package URL, with `{probe}` for its name.
    pub fn new(name: &str, version: &str, capabilities: &[&str], probe_url: &str) -> Self {
        let capabilities = capabilities.iter().map(|name| name.to_string()).collect();
        let (name, version, probe_url) = (name.into(), version.into(), probe_url.into());
        Self { protocol: 1, name, version, capabilities, probe_url, parallel: false }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub id: i64,
    pub files: Files,
    pub env: BTreeMap<String, String>,
    pub cwd: String,
    pub steps: Vec<Step>,
}

pub type Files = BTreeMap<String, FileContent>;

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum FileContent {
    Text(String),
    Bytes { base64: String },
}

/// One struct for every `op`, as serde hands no raw text to the fields of a tagged enum.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub op: Op,
    #[serde(default)]
    pub file: String,
    pub analyse: Option<bool>,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub inputs: Value,
    #[serde(rename = "as")]
    pub form: Option<Form>,
    #[serde(default)]
    pub files: Files,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    Check,
    Start,
    Targets,
    Invoke,
    Provide,
    Reload,
    Stop,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Json,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Answer { id: i64, folder: String, outcomes: Vec<Outcome> },
    Fault { id: Option<i64>, fault: String },
}

#[derive(Debug, Default, Serialize)]
pub struct Outcome {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnostics: Option<Vec<Diagnostic>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorTree>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub records: Vec<ProbeRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub logs: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnostic {
    /// `(uncoded)` where there is none.
    pub code: String,
    pub severity: Severity,
    pub message: Option<String>,
    /// Relative to the case's folder.
    pub file: Option<String>,
    /// From 1, as is `column`.
    pub line: Option<u32>,
    pub column: Option<u32>,
    /// Reads like `steps[0].inputs.n`.
    pub path: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    #[default]
    Error,
    Warning,
}

/// What the kernel raised. Put every nested error and diagnostic in `causes`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ErrorTree {
    pub code: Option<String>,
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
    pub causes: Vec<ErrorTree>,
}

impl ErrorTree {
    pub fn new(code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { code: Some(code.into()), message: Some(message.into()), ..Self::default() }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ProbeRecord {
    pub resource: String,
    pub event: String,
    pub value: Value,
}

/// One dispatch, as the kernel's trace holds it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Span {
    pub resource: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outputs: Option<Value>,
    pub code: Option<String>,
}

//! Each test file uses a part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{json, Value as Json};

/// `cargo test` builds the examples beside the folder of the tests.
pub fn example(name: &str) -> Command {
    Command::new(std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples").join(name))
}

pub fn package() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// The built command, which `npm install` makes.
pub fn telo_conform(arguments: &[&str]) -> Command {
    let mut command = Command::new("node");
    command.arg(package().join("dist/telo-conform.js")).args(arguments);
    command
}

/// The lines that a runtime writes for these, its hello first.
pub fn exchange(mut runtime: Command, input: String) -> Vec<String> {
    let mut child = runtime.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || writeln!(stdin, "{input}"));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// An application whose one resource, `it`, is a probe with these fields. The toy and the reference both read it.
pub fn request(probe: &str, capability: &str, mut fields: Json, steps: Json) -> Json {
    fields["kind"] = format!("Lib.{probe}").into();
    fields["metadata"] = json!({ "name": "it" });
    let application =
        json!({ "kind": "Telo.Application", "metadata": { "name": "App" }, "imports": { "Lib": "./lib.yaml" } });
    let library = json!({ "kind": "Telo.Library", "metadata": { "name": "Lib" }, "exports": { "kinds": [probe] } });
    let mut kind = json!({
        "kind": "Telo.Definition", "metadata": { "name": probe }, "capability": capability, "schema": { "type": "object" },
        "throws": { "codes": { "BUSY": { "description": "Later." } } },
        "controllers": [format!("pkg:telo/local/js?path=./probes.mjs#{probe}")],
    });
    if capability != "Telo.Invocable" {
        kind.as_object_mut().unwrap().remove("throws");
    }
    let files =
        json!({ "telo.yaml": format!("{application}\n---\n{fields}"), "lib.yaml": format!("{library}\n---\n{kind}") });
    json!({ "id": 1, "files": files, "env": {}, "cwd": ".", "steps": steps })
}

pub fn start() -> Json {
    json!({ "op": "start", "file": "telo.yaml" })
}

pub fn invoke(inputs: Json) -> Json {
    json!({ "op": "invoke", "name": "it", "inputs": inputs })
}

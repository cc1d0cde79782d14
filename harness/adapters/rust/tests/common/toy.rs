//! Just enough of a kernel to drive the kit. Its manifests are JSON documents, and a kind is named after its probe.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use telo_conform_kit::{serve, Case, Diagnostic, ErrorTree, Failure, Hello, Probe, Reloaded, Runtime, Value};

#[derive(Default)]
struct Toy {
    file: PathBuf,
    resources: HashMap<String, Probe>,
}

impl Runtime for Toy {
    fn hello(&self) -> Hello {
        Hello::new("toy", "1", &["start.core"], "pkg:toy#{probe}")
    }

    /// Tells what it finds in the case's folder.
    fn check(&mut self, case: &Case, file: &Path) -> Result<Vec<Diagnostic>, Failure> {
        let cwd = std::env::current_dir()?;
        let message = format!("{:?} {:?} {:?}", fs::read(file)?, cwd.strip_prefix(&case.folder), case.env);
        Ok(vec![Diagnostic { code: "FOUND".into(), message: Some(message), ..Diagnostic::default() }])
    }

    fn start(&mut self, _: &Case, file: &Path, _: bool) -> Result<(), Failure> {
        println!("A kernel may print.");
        self.file = file.into();
        for text in fs::read_to_string(file)?.split("\n---\n") {
            let document = Value::from(serde_json::from_str::<serde_json::Value>(text).expect("no JSON document"));
            let kind = document.get("kind").and_then(Value::as_str).unwrap().to_owned();
            let name = document.get("metadata").and_then(|metadata| metadata.get("name")?.as_str()).unwrap().to_owned();
            if let Some(probe) = Probe::create(kind.trim_start_matches("Lib."), document) {
                probe.init().map_err(|cause| ErrorTree { causes: vec![cause], ..ErrorTree::default() })?;
                self.resources.insert(name, probe);
            }
        }
        Ok(())
    }

    fn targets(&mut self) -> Result<(), Failure> {
        Ok(self.resources["it"].run(Vec::new())?)
    }

    fn invoke(&mut self, name: &str, inputs: Value) -> Result<Value, Failure> {
        Ok(self.resources[name].invoke(inputs)?)
    }

    fn invoke_as_json(&mut self, name: &str, inputs: Value) -> Result<String, Failure> {
        Ok(self.invoke(name, inputs)?.to_json()?.to_string())
    }

    fn provide(&mut self, name: &str) -> Result<Value, Failure> {
        Ok(self.resources[name].provide(Vec::new())?)
    }

    fn reload(&mut self) -> Result<Reloaded, Failure> {
        Ok(Reloaded { removed: vec![fs::read_to_string(&self.file)?], ..Reloaded::default() })
    }

    fn stop(&mut self) -> Result<(), Failure> {
        self.resources.drain().for_each(|(_, probe)| probe.teardown());
        Ok(())
    }
}

fn main() -> std::io::Result<()> {
    serve(Toy::default)
}

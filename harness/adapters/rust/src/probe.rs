use std::sync::atomic::{AtomicU32, Ordering};

use crate::{record, ErrorTree, Value};

/// One instance of `Echo`, `Constant` or `Throw`. Call each method from your controller's method of that name.
pub struct Probe {
    behaviour: Behaviour,
    name: String,
    configuration: Value,
    calls: AtomicU32,
}

#[derive(Debug)]
enum Behaviour {
    Echo,
    Constant,
    Throw,
}

impl Probe {
    /// `resource` is the document that the controller was handed. `None` when the kit has no probe of that name.
    pub fn create(probe: &str, resource: Value) -> Option<Self> {
        let behaviour = match probe {
            "Echo" => Behaviour::Echo,
            "Constant" => Behaviour::Constant,
            "Throw" => Behaviour::Throw,
            _ => return None,
        };
        let name = resource.get("metadata").and_then(|metadata| metadata.get("name")?.as_str());
        let name = name.unwrap_or_default().to_owned();
        let mut configuration = resource;
        if let Value::Map(fields) = &mut configuration {
            fields.retain(|(key, _)| !matches!(key.as_str(), Some("kind" | "metadata")));
        }
        record(&name, "create", &configuration);
        Some(Self { behaviour, name, configuration, calls: AtomicU32::new(0) })
    }

    pub fn init(&self) -> Result<(), ErrorTree> {
        record(&self.name, "init", &Value::Null);
        self.text("failInit").map_or(Ok(()), |code| Err(ErrorTree::new(code, "The probe was told to fail its init")))
    }

    /// The inverse of the effect that `init` makes, on a runtime with `effects`.
    pub fn teardown(&self) {
        record(&self.name, "teardown", &Value::Null);
    }

    pub fn invoke(&self, inputs: Value) -> Result<Value, ErrorTree> {
        record(&self.name, "invoke", &inputs);
        self.answer(inputs)
    }

    /// `arguments` are those that your controller received, as they are for `run`.
    pub fn provide(&self, arguments: Vec<Value>) -> Result<Value, ErrorTree> {
        record(&self.name, "provide", &Value::List(arguments));
        self.answer(Value::object([]))
    }

    pub fn run(&self, arguments: Vec<Value>) -> Result<(), ErrorTree> {
        record(&self.name, "run", &Value::List(arguments));
        self.answer(Value::object([])).map(drop)
    }

    pub fn snapshot(&self) -> Value {
        self.configuration.get("state").cloned().unwrap_or(Value::object([]))
    }

    pub fn identity(&self) -> String {
        format!("{:?}:{}", self.behaviour, self.name)
    }

    fn answer(&self, mut inputs: Value) -> Result<Value, ErrorTree> {
        let field = |name| self.configuration.get(name).cloned();
        match self.behaviour {
            Behaviour::Echo if field("mutate") == Some(Value::Bool(true)) => touch(&mut inputs),
            Behaviour::Constant => return Ok(field("value").unwrap_or_default()),
            Behaviour::Throw if f64::from(self.calls.fetch_add(1, Ordering::Relaxed)) < self.times() => {
                let code = self.text("code");
                let data = code.as_ref().and(field("data"));
                let message = self.text("message").or(code.clone()).or(Some("The probe failed".into()));
                return Err(ErrorTree { code, message, data, causes: Vec::new() });
            }
            _ => {}
        }
        Ok(inputs)
    }

    fn text(&self, field: &str) -> Option<String> {
        self.configuration.get(field)?.as_str().map(str::to_owned)
    }

    fn times(&self) -> f64 {
        match self.configuration.get("times") {
            Some(Value::Int(times)) => *times as f64,
            Some(Value::Uint(times)) => *times as f64,
            Some(Value::Double(times)) => *times,
            _ => f64::INFINITY,
        }
    }
}

fn touch(value: &mut Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(touch),
        Value::Map(entries) => {
            entries.retain(|(key, _)| key.as_str() != Some("touched"));
            entries.iter_mut().for_each(|(_, member)| touch(member));
            entries.push(("touched".into(), Value::Bool(true)));
        }
        _ => {}
    }
}

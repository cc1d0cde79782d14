//! The kit's types against the protocol's schema.

mod common;

use std::collections::BTreeSet;
use std::fs;

use serde::Serialize;
use serde_json::{json, Map, Value as Json};
use telo_conform_kit::protocol::{Outcome, ProbeRecord, Reply, Request, Step};
use telo_conform_kit::{Diagnostic, ErrorTree, Hello, Severity, Span, Value};

fn definition(name: &str) -> Json {
    let text = fs::read_to_string(common::package().join("harness/protocol/protocol.schema.json")).unwrap();
    serde_json::from_str::<Json>(&text).unwrap()["definitions"][name].take()
}

fn resolved(schema: &Json) -> Json {
    schema["$ref"].as_str().map_or(schema.clone(), |place| definition(place.rsplit('/').next().unwrap()))
}

fn admits(schema: &Json, value: &Json) -> bool {
    let sort = match value {
        Json::Null => "null",
        Json::Bool(_) => "boolean",
        Json::Number(_) => "integer",
        Json::String(_) => "string",
        Json::Array(_) => "array",
        Json::Object(_) => "object",
    };
    let holds =
        |choices: &Json, wanted: &Json| choices.as_array().map_or(choices == wanted, |all| all.contains(wanted));
    holds(&schema["type"], &sort.into())
        || schema.get("const").or(schema.get("enum")).is_some_and(|it| holds(it, value))
}

/// The fullest value has every member of the definition, the least has those required, and each is of its type.
fn assert_written<T: Serialize>(name: &str, least: T, fullest: T) {
    let schema = definition(name);
    let [least, fullest] = [least, fullest].map(|value| serde_json::to_value(value).unwrap());
    let names = |object: &Json| object.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    assert_eq!(names(&fullest), names(&schema["properties"]), "{name}");
    for required in schema["required"].as_array().into_iter().flatten() {
        assert!(least.get(required.as_str().unwrap()).is_some(), "{name} lacks {required}");
    }
    for (member, value) in [least, fullest].iter().flat_map(|object| object.as_object().unwrap()) {
        assert!(admits(&resolved(&schema["properties"][member]), value), "{name}.{member} is {value}");
    }
}

#[test]
fn what_the_kit_writes_is_what_the_schema_defines() {
    let text = || Some(String::from("x"));
    let some = || Some(Value::Null);
    let hello = || Hello::new("x", "1", &["start"], "{probe}");
    let record = || ProbeRecord { resource: "x".into(), event: "x".into(), value: Value::Null };
    let answer = || Reply::Answer { id: 1, folder: "/".into(), outcomes: Vec::new() };
    let fault = |id| Reply::Fault { id, fault: "x".into() };
    let (line, column, severity) = (Some(1), Some(1), Severity::Warning);
    let mut parallel = hello();
    parallel.parallel = true;
    assert_written("Hello", hello(), parallel);
    assert_written("Answer", answer(), answer());
    assert_written("Fault", fault(None), fault(Some(1)));
    assert_written("ProbeRecord", record(), record());
    assert_written("ErrorTree", ErrorTree::default(), ErrorTree { data: some(), ..ErrorTree::new("X", "x") });
    assert_written(
        "Span",
        Span::default(),
        Span { resource: "x".into(), inputs: some(), outputs: some(), code: text() },
    );
    assert_written(
        "Diagnostic",
        Diagnostic::default(),
        Diagnostic { code: "X".into(), severity, message: text(), file: text(), line, column, path: text() },
    );
    assert_written(
        "Outcome",
        Outcome::default(),
        Outcome {
            skipped: true,
            diagnostics: Some(Vec::new()),
            value: some(),
            text: text(),
            error: Some(ErrorTree::default()),
            records: vec![record()],
            logs: vec!["x".into()],
            spans: vec![Span::default()],
        },
    );
}

/// An object of this definition, with only the members that it requires or with all.
fn sample(schema: &Json, is_full: bool) -> String {
    let required = schema["required"].as_array().unwrap();
    let members = schema["properties"].as_object().unwrap().iter();
    let members =
        members.filter(|(name, _)| is_full || required.contains(&name.as_str().into())).map(|(name, member)| {
            let candidates = [member["const"].clone(), json!({}), json!([]), json!("x"), json!(1), json!(true)];
            (name.clone(), candidates.into_iter().find(|value| admits(&resolved(member), value)).unwrap())
        });
    Json::from(members.collect::<Map<_, _>>()).to_string()
}

#[test]
fn the_kit_reads_every_member_of_every_request() {
    for is_full in [false, true] {
        serde_json::from_str::<Request>(&sample(&definition("Request"), is_full)).unwrap();
        for step in definition("Step")["oneOf"].as_array().unwrap() {
            serde_json::from_str::<Step>(&sample(&resolved(step), is_full)).unwrap();
        }
    }
}

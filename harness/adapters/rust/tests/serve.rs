//! The protocol's loop, as the harness meets it.

mod common;

use std::path::Path;

use common::{example, exchange, invoke, request, start, telo_conform};
use serde_json::{json, Value as Json};

fn replies(requests: &[Json]) -> Vec<Json> {
    let input = requests.iter().map(|request| format!("{request}\r\n\n")).collect();
    exchange(example("toy"), input)[1..].iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn echo(steps: Json) -> Json {
    request("Echo", "Telo.Invocable", json!({}), steps)
}

fn events(outcome: &Json) -> Vec<&Json> {
    outcome["records"].as_array().into_iter().flatten().map(|record| &record["event"]).collect()
}

#[test]
fn the_starter_passes_the_doctor_s_checks_of_the_protocol() {
    let starter = format!("'{}'", example("starter").get_program().display());
    let output = telo_conform(&["doctor", "--runtime", &starter]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn a_case_has_its_files_its_cwd_and_its_environment_and_leaves_nothing() {
    let (files, steps) = (json!({ "a/b.bin": { "base64": "AP8=" } }), json!([{ "op": "check", "file": "a/b.bin" }]));
    let reply = &replies(&[json!({ "id": 4, "files": files, "env": { "A": "1" }, "cwd": "new", "steps": steps })])[0];
    assert_eq!(reply["outcomes"][0]["diagnostics"][0]["message"], r#"[0, 255] Ok("new") {"A": "1"}"#);
    assert!(!Path::new(reply["folder"].as_str().unwrap()).exists());
}

#[test]
fn what_the_adapter_cannot_do_is_a_fault_and_the_next_request_is_served() {
    let with = |member: &str, value| {
        let mut request = echo(json!([start()]));
        request[member] = value;
        request
    };
    let faulty = [
        (json!("no request"), "cannot be read"),
        (with("files", json!({ "telo.yaml": "{" })), "panicked: no JSON document"),
        (with("files", json!({ "a/../../x": "" })), "not inside"),
        (with("cwd", json!("/")), "not inside"),
        (echo(json!([start(), { "op": "provide", "name": "it", "as": "json" }])), "Runtime::provide_as_json"),
    ];
    for (request, why) in faulty {
        let answers = replies(&[request.clone(), echo(json!([start()]))]);
        assert!(answers[0]["fault"].as_str().unwrap().contains(why), "{}", answers[0]);
        assert_eq!(answers[0]["id"], request["id"]);
        assert_eq!(events(&answers[1]["outcomes"][0]), ["create", "init"]);
    }
}

#[test]
fn a_start_stops_what_is_running_and_a_failed_one_leaves_nothing_up() {
    let failing = request("Echo", "Telo.Invocable", json!({ "failInit": "NO" }), json!([start(), invoke(json!({}))]));
    let answers = replies(&[echo(json!([start(), start()])), failing]);
    assert_eq!(events(&answers[0]["outcomes"][1]), ["teardown", "create", "init"]);
    assert_eq!(events(&answers[1]["outcomes"][0]), ["create", "init"]);
    assert_eq!(answers[1]["outcomes"][0]["error"]["causes"][0]["code"], "NO");
    assert_eq!(answers[1]["outcomes"][1], json!({ "skipped": true }));
}

#[test]
fn targets_json_text_and_a_reload_reach_their_methods() {
    let as_json = json!({ "op": "invoke", "name": "it", "inputs": [1], "as": "json" });
    let reload = json!({ "op": "reload", "files": { "telo.yaml": "new" } });
    let outcomes = &replies(&[echo(json!([start(), { "op": "targets" }, as_json, reload]))])[0]["outcomes"];
    assert_eq!(events(&outcomes[1]), ["run"]);
    assert_eq!(outcomes[2]["text"], "[1.0]");
    assert_eq!(outcomes[3]["value"], json!({ "reinitialized": [], "removed": ["new"], "restartRequired": false }));
}

//! The kit's frames and probes against the reference's.

mod common;

use common::{example, exchange, invoke, request, start, telo_conform};
use serde::Deserialize;
use serde_json::{json, Value as Json};
use telo_conform_kit::Value;

#[derive(Deserialize)]
struct Answer {
    outcomes: (serde::de::IgnoredAny, Returned),
}

#[derive(Deserialize)]
struct Returned {
    value: Value,
}

/// What the reference's `Echo` makes of a frame. Its reader refuses any that is not canonical.
fn echoed(value: &Value) -> Value {
    let line = request("Echo", "Telo.Invocable", json!({}), json!([start(), invoke("FRAME".into())])).to_string();
    let line = line.replace("\"FRAME\"", &serde_json::to_string(value).unwrap());
    let reply = &exchange(telo_conform(&["serve"]), line)[1];
    serde_json::from_str::<Answer>(reply).unwrap_or_else(|_| panic!("{reply}")).outcomes.1.value
}

#[test]
fn every_sort_of_value_comes_back_from_the_reference() {
    let mut seed = 7u64;
    let doubles = (0..2000).map(|_| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        f64::from_bits(seed)
    });
    let special = [0.0, -0.0, 1.0, 1e21, 5e-324, f64::MAX, f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
    let keyed = [(Value::Bool(true), Value::Null), (Value::Int(1), Value::Null), (Value::Uint(2), Value::Null)];
    let value = Value::object([
        ("bytes", Value::Bytes((0..=255).collect())),
        ("deep", (0..150).fold(Value::Null, |inner, _| Value::List(vec![inner]))),
        ("doubles", Value::List(doubles.chain(special).map(Value::Double).collect())),
        ("duration", Value::Duration("-1.5s".into())),
        ("ints", Value::List([i64::MIN, 0, (1 << 53) + 1, i64::MAX].map(Value::Int).into())),
        ("keyed", Value::List(keyed.map(|entry| Value::Map(vec![entry])).into())),
        ("tag as a key", Value::object([("$telo", "int".into())])),
        ("text", "é\u{2028}\"\n\0😀".into()),
        ("timestamp", Value::Timestamp("2030-01-01T00:00:00.25Z".into())),
        ("uint", Value::Uint(u64::MAX)),
        ("url", Value::Url("https://a.test/x".into())),
    ]);
    // As text, so that NaN equals itself and the zeros differ.
    assert_eq!(format!("{:?}", echoed(&value)), format!("{value:?}"));
}

#[test]
fn plain_json_keeps_ints_apart_from_doubles_and_approximates_nothing() {
    let plain = json!([1, 1.0, u64::MAX, { "a": null }]);
    let value = Value::from(plain.clone());
    let numbers = [Value::Int(1), Value::Double(1.0), Value::Uint(u64::MAX), Value::object([("a", Value::Null)])];
    assert_eq!(value, Value::List(numbers.into()));
    assert_eq!(value.to_json().unwrap(), plain);
    for unheld in [Value::Double(f64::NAN), Value::Bytes(Vec::new()), Value::Map(vec![(Value::Int(1), Value::Null)])] {
        assert!(Value::List(vec![unheld]).to_json().is_err());
    }
}

#[test]
fn the_probes_record_and_answer_as_the_reference_s_do() {
    let call = || invoke(json!({ "list": [{ "touched": false }], "n": { "$telo": "int", "value": "1" } }));
    let calls = || json!([start(), call(), call(), call(), { "op": "stop" }, call()]);
    let provide = || json!([start(), { "op": "provide", "name": "it" }]);
    let requests = [
        request("Echo", "Telo.Invocable", json!({}), calls()),
        request("Echo", "Telo.Invocable", json!({ "mutate": true }), calls()),
        request("Echo", "Telo.Provider", json!({}), provide()),
        request("Constant", "Telo.Invocable", json!({}), calls()),
        request("Constant", "Telo.Provider", json!({ "value": ["a", { "b": null }] }), provide()),
        request("Throw", "Telo.Invocable", json!({ "code": "BUSY", "message": "no", "data": ["a"] }), calls()),
        request("Throw", "Telo.Invocable", json!({ "code": "BUSY", "times": 2 }), calls()),
    ];
    let input = requests.map(|request| request.to_string()).join("\n");
    let [ours, theirs] = [example("toy"), telo_conform(&["serve"])].map(|runtime| {
        let replies = exchange(runtime, input.clone()).into_iter().skip(1);
        replies.flat_map(|line| essentials(serde_json::from_str(&line).unwrap())).collect::<Vec<_>>()
    });
    assert_eq!([ours.len(), theirs.len()], [34, 34]);
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
}

/// What the probes decide. How a kernel holds a written number is its own matter, so `create` is left out where one is.
fn essentials(reply: Json) -> Vec<Json> {
    let outcomes = reply["outcomes"].as_array().unwrap().iter().map(|outcome| {
        let Json::Array(mut records) = outcome.get("records").cloned().unwrap_or(json!([])) else { unreachable!() };
        records.retain(|record| record["value"].get("times").is_none());
        let error = ["code", "message", "data"].map(|member| &outcome["error"][member]);
        json!([outcome["skipped"], outcome["value"], error, records])
    });
    outcomes.collect()
}

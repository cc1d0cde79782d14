//! Typed frames: the one-to-one JSON form of a value.

use std::error::Error;
use std::fmt;

use base64::prelude::{Engine, BASE64_URL_SAFE_NO_PAD};
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::from_str;
use serde_json::value::RawValue;

use crate::Value;

const TAG: &str = "$telo";
const TIMESTAMP: &str = "google.protobuf.Timestamp";
const DURATION: &str = "google.protobuf.Duration";
const URL: &str = "Telo.Url";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tagged<'a, Payload> {
    #[serde(rename = "$telo")]
    tag: &'a str,
    value: Payload,
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (tag, value) = match self {
            Self::Null => return out.serialize_unit(),
            Self::Bool(flag) => return out.serialize_bool(*flag),
            Self::String(text) => return out.serialize_str(text),
            Self::List(items) => return items.serialize(out),
            Self::Map(entries) if entries.iter().all(|(key, _)| key.as_str().is_some_and(|name| name != TAG)) => {
                return out.collect_map(entries.iter().map(|(key, member)| (key.as_str().unwrap_or_default(), member)));
            }
            Self::Map(entries) => return Tagged { tag: "map", value: entries }.serialize(out),
            Self::Double(number) if number.is_finite() && number.to_bits() != (-0f64).to_bits() => {
                return out.serialize_f64(*number);
            }
            Self::Double(number) => ("double", number.to_string().replace("inf", "Infinity")),
            Self::Int(number) => ("int", number.to_string()),
            Self::Uint(number) => ("uint", number.to_string()),
            Self::Bytes(bytes) => ("bytes", BASE64_URL_SAFE_NO_PAD.encode(bytes)),
            Self::Timestamp(text) => (TIMESTAMP, text.clone()),
            Self::Duration(text) => (DURATION, text.clone()),
            Self::Url(text) => (URL, text.clone()),
        };
        Tagged { tag, value }.serialize(out)
    }
}

/// From the raw text: by default serde_json reads some doubles inexactly, and refuses the depth that a line may have.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        read(<&RawValue>::deserialize(input)?.get()).map_err(de::Error::custom)
    }
}

fn read(text: &str) -> Result<Value, Box<dyn Error>> {
    Ok(match text.as_bytes()[0] {
        b'n' => Value::Null,
        b't' | b'f' => Value::Bool(text == "true"),
        b'"' => Value::String(from_str(text)?),
        b'[' => Value::List(from_str(text)?),
        b'{' => {
            let members = serde_json::Deserializer::from_str(text).deserialize_map(InOrder)?;
            if members.iter().any(|(name, _)| name == TAG) {
                return read_tagged(from_str(text)?);
            }
            let entries = members.into_iter().map(|(name, member)| Ok((Value::String(name), read(member.get())?)));
            Value::Map(entries.collect::<Result<_, Box<dyn Error>>>()?)
        }
        _ => Value::Double(text.parse()?),
    })
}

fn read_tagged(Tagged { tag, value }: Tagged<&RawValue>) -> Result<Value, Box<dyn Error>> {
    if tag == "map" {
        return Ok(Value::Map(from_str(value.get())?));
    }
    let text: String = from_str(value.get())?;
    Ok(match tag {
        "int" => Value::Int(text.parse()?),
        "uint" => Value::Uint(text.parse()?),
        "double" => Value::Double(text.parse()?),
        "bytes" => Value::Bytes(BASE64_URL_SAFE_NO_PAD.decode(text)?),
        TIMESTAMP => Value::Timestamp(text),
        DURATION => Value::Duration(text),
        URL => Value::Url(text),
        _ => return Err(format!("unknown tag {tag:?}").into()),
    })
}

struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect()
    }
}

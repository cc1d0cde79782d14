use serde_json::Value as Json;

use crate::Failure;

/// A Telo value. Serde reads and writes it as a typed frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    String(String),
    Bytes(Vec<u8>),
    /// RFC 3339 in UTC, with no trailing zero in the fraction.
    Timestamp(String),
    /// Seconds, as `1.5s`.
    Duration(String),
    /// The canonical text.
    Url(String),
    List(Vec<Value>),
    /// In order. A key is a string, an int, a uint or a bool.
    Map(Vec<(Value, Value)>),
}

impl Value {
    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::Map(members.into_iter().map(|(name, member)| (name.into(), member)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, member)| member)
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// For a kernel whose values are plain JSON. What JSON cannot hold is a fault, and is never approximated.
    pub fn to_json(&self) -> Result<Json, Failure> {
        let unheld = || Failure::Fault(format!("plain JSON cannot hold {self:?}"));
        Ok(match self {
            Self::Null => Json::Null,
            Self::Bool(flag) => Json::from(*flag),
            Self::Int(number) => Json::from(*number),
            Self::Uint(number) => Json::from(*number),
            Self::Double(number) if number.is_finite() => Json::from(*number),
            Self::String(text) => Json::from(text.as_str()),
            Self::List(items) => items.iter().map(Self::to_json).collect::<Result<_, _>>()?,
            Self::Map(entries) => entries
                .iter()
                .map(|(key, member)| Ok((key.as_str().ok_or_else(unheld)?, member.to_json()?)))
                .collect::<Result<_, Failure>>()?,
            _ => return Err(unheld()),
        })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

/// A number held as an integer is an int, or a uint past the range of `i64`. Any other is a double.
impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::Number(number) => match (number.as_i64(), number.as_u64()) {
                (Some(int), _) => Self::Int(int),
                (_, Some(uint)) => Self::Uint(uint),
                _ => Self::Double(number.as_f64().unwrap_or(f64::NAN)),
            },
            Json::String(text) => Self::String(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(members) => {
                Self::Map(members.into_iter().map(|(name, member)| (Self::String(name), member.into())).collect())
            }
        }
    }
}

//! A deserializer of TOML values whose errors know their key.
//!
//! toml's own offers every kind of value to every type, and with a wrapper that tracks the key, that
//! made a seventh of the program's code. This one offers a type only the kind that it asks for.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Expected, MapAccess, SeqAccess, Unexpected, Visitor};
use toml::{Table, Value};

#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct Mistake {
    /// Such as `.bet #2.amount`, counting from 1; empty for the whole value.
    path: String,
    pub problem: String,
}

impl Mistake {
    pub fn key(&self) -> Option<&str> {
        Some(self.path.strip_prefix('.').unwrap_or(&self.path)).filter(|key| !key.is_empty())
    }

    fn under_key(mut self, key: &str) -> Self {
        self.path.insert_str(0, &format!(".{key}"));
        self
    }

    fn under_index(mut self, index: usize) -> Self {
        self.path.insert_str(0, &format!(" #{}", index + 1));
        self
    }
}

impl de::Error for Mistake {
    fn custom<T: Display>(problem: T) -> Self {
        Self { path: String::new(), problem: problem.to_string() }
    }
}

pub struct Reader<'a>(pub &'a Value);

impl Reader<'_> {
    fn is_not(&self, expected: &dyn Expected) -> Mistake {
        let found = match self.0 {
            Value::String(text) => Unexpected::Str(text),
            Value::Integer(number) => Unexpected::Signed(*number),
            Value::Float(number) => Unexpected::Float(*number),
            Value::Boolean(switch) => Unexpected::Bool(*switch),
            Value::Datetime(_) => Unexpected::Other("a date or a time without \"quotes\""),
            Value::Array(_) => Unexpected::Seq,
            Value::Table(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

/// Defines methods of `Deserializer` that do what another does.
macro_rules! same_as {
    ($target:ident: $($method:ident($($unused:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Mistake> {
            self.$target(visitor)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0 {
            Value::String(_) | Value::Datetime(_) => self.deserialize_str(visitor),
            Value::Integer(_) | Value::Float(_) => self.deserialize_f64(visitor),
            Value::Boolean(_) => self.deserialize_bool(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Boolean(switch) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_bool(*switch)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Integer(number) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_i64(*number)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Float(number) = self.0 else { return self.deserialize_i64(visitor) };
        visitor.visit_f64(*number)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::String(text) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_str(text)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Array(values) = self.0 else { return Err(self.is_not(&visitor)) };
        let mut items = Items { values, taken: 0 };
        let list = visitor.visit_seq(&mut items)?;
        items.finish().map(|()| list)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Table(table) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_map(Entries::of(table))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Table(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries::of(table)))
            }
            _ => Err(self.is_not(&visitor)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        // The visitor would give the name of its type.
        let Value::Table(_) = self.0 else { return Err(self.is_not(&"a section of keys")) };
        self.deserialize_map(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    same_as!(deserialize_i64:
        deserialize_i8() deserialize_i16() deserialize_i32()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64());
    same_as!(deserialize_f64: deserialize_f32());
    same_as!(deserialize_str: deserialize_char() deserialize_string() deserialize_identifier());
    same_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&'static str, usize));
    same_as!(deserialize_any:
        deserialize_bytes() deserialize_byte_buf() deserialize_unit() deserialize_unit_struct(&'static str));
}

struct Items<'a> {
    values: &'a [Value],
    taken: usize,
}

impl Items<'_> {
    fn finish(&self) -> Result<(), Mistake> {
        if self.taken == self.values.len() {
            Ok(())
        } else {
            Err(de::Error::invalid_length(self.values.len(), &"a shorter list"))
        }
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mistake;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mistake> {
        let index = self.taken;
        let Some(value) = self.values.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(Reader(value)).map(Some).map_err(|mistake| mistake.under_index(index))
    }
}

struct Entries<'a> {
    rest: toml::map::Iter<'a, String, Value>,
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> Entries<'a> {
    fn of(table: &'a Table) -> Self {
        Self { rest: table.iter(), current: None }
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Mistake;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Mistake> {
        self.current = self.rest.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        let name = StrDeserializer::<Mistake>::new(key);
        seed.deserialize(name).map(Some).map_err(|mistake| mistake.under_key(key))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Mistake> {
        let Some((key, value)) = self.current else {
            return Err(de::Error::custom("a value was read before its key"));
        };
        seed.deserialize(Reader(value)).map_err(|mistake| mistake.under_key(key))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use crate::support::toml_text::parse;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Bet {
        amount: u8,
        dice: Option<[f32; 2]>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct File {
        bet: Vec<Bet>,
    }

    #[test]
    fn a_mistake_names_its_key_however_deep_it_lies() {
        let second = |keys: &str| parse::<File>(&format!("bet = [{{ amount = 1 }}, {{ {keys} }}]"));
        let good = Bet { amount: 2, dice: Some([3.0, 4.5]) };
        assert_eq!(second("amount = 2, dice = [3, 4.5]").unwrap().bet[1], good);
        for (keys, start) in [
            ("amount = 256", "bet #2.amount: found integer `256`"),
            ("amount = 2027-01-02", "bet #2.amount: found a date"),
            ("amount = 2, dice = [3, true]", "bet #2.dice #2: found boolean"),
            ("amount = 2, dice = [3, 4, 5]", "bet #2.dice: invalid length 3"),
            ("amont = 2", "bet #2.amont: unknown key"),
            ("", "bet #2: missing key `amount`"),
            ("amount = no", "line 1: a word must be in \"quotes\""),
            ("amount = ten", "line 1: a word must be in \"quotes\""),
            ("amount = many", "line 1: a word must be in \"quotes\""),
            ("amount = [2]", "bet #2.amount: found a list"),
            ("amount = 2, dice = {}", "bet #2.dice: found a section"),
        ] {
            let message = second(keys).unwrap_err().to_string();
            assert!(message.starts_with(start), "{message}");
        }
    }
}

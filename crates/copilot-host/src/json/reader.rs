//! Reads what `JSON.parse` made into Rust types.
//!
//! `serde_wasm_bindgen::from_value` does the same, but words each mismatch, and that links in all of
//! Rust's float formatting. Nobody reads those words, so this has an error that holds none.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect};
use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;
use wasm_bindgen::{JsCast, JsValue};

/// As in `serde_json`. Reading is recursive, so deeper nesting could overflow the stack.
const DEEPEST: u8 = 128;

#[derive(Debug, thiserror::Error)]
#[error("the value has another shape")]
pub struct Mismatch;

impl de::Error for Mismatch {
    fn custom<Words: Display>(_: Words) -> Self {
        Self
    }
}

type Read<T> = Result<T, Mismatch>;

pub struct Reader {
    value: JsValue,
    depth: u8,
}

impl Reader {
    pub fn new(value: JsValue) -> Self {
        Self { value, depth: 0 }
    }

    #[inline(never)]
    fn text(self) -> Read<String> {
        self.value.as_string().ok_or(Mismatch)
    }

    #[inline(never)]
    fn integer(self) -> Read<i64> {
        self.value.as_f64().and_then(whole).ok_or(Mismatch)
    }

    #[inline(never)]
    fn members(self, of_array: bool) -> Read<Members> {
        if !self.value.is_object()
            || Array::is_array(&self.value) != of_array
            || self.depth == DEEPEST
        {
            return Err(Mismatch);
        }
        let keys = Object::keys(self.value.unchecked_ref::<Object>());
        Ok(Members { count: keys.length(), keys, taken: 0, parent: self })
    }
}

fn whole(number: f64) -> Option<i64> {
    Some(number as i64).filter(|whole| *whole as f64 == number)
}

/// Each method offers a visitor only the form that it asked for, so its other forms are not compiled.
macro_rules! read_as {
    ($read:ident, $visit:ident: $($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Some(text) = self.value.as_string() {
            visitor.visit_string(text)
        } else if let Some(number) = self.value.as_f64() {
            match whole(number) {
                Some(whole) => visitor.visit_i64(whole),
                None => visitor.visit_f64(number),
            }
        } else if let Some(flag) = self.value.as_bool() {
            visitor.visit_bool(flag)
        } else if self.value.is_null() {
            visitor.visit_unit()
        } else if Array::is_array(&self.value) {
            self.deserialize_seq(visitor)
        } else {
            self.deserialize_map(visitor)
        }
    }

    forward_to_deserialize_any!(f32 f64 unit unit_struct bytes byte_buf);
    read_as!(text, visit_string: deserialize_char deserialize_str deserialize_string deserialize_identifier);
    read_as!(integer, visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_as!(integer, visit_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.value.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.members(true)?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.members(false)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.members(true)?;
        if items.count as usize == length { visitor.visit_seq(items) } else { Err(Mismatch) }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        match self.value.as_string() {
            Some(variant) => visitor.visit_enum(StringDeserializer::new(variant)),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.members(false)?)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }
}

/// The fields of an object, or the items of an array.
struct Members {
    parent: Reader,
    keys: Array,
    count: u32,
    taken: u32,
}

impl Members {
    #[inline(never)]
    fn key(&self) -> Option<Reader> {
        (self.taken < self.count).then(|| Reader::new(self.keys.get(self.taken)))
    }

    #[inline(never)]
    fn take(&mut self) -> Option<Reader> {
        let value = Reflect::get(&self.parent.value, &self.key()?.value).ok()?;
        self.taken += 1;
        Some(Reader { value, depth: self.parent.depth + 1 })
    }
}

impl<'de> SeqAccess<'de> for Members {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.take().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'de> MapAccess<'de> for Members {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.key().map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.take().ok_or(Mismatch)?)
    }
}

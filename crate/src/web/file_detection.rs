//! What the file detection module exports.

use crate::engine::json;
use crate::file_detection;

pub fn plan(paths: &[String]) -> String {
    json::write(&file_detection::plan(paths))
}

pub fn sort(name: &str, size: f64, head: &[u8]) -> String {
    json::write(&file_detection::sort(name, size as usize, head))
}

pub fn decode(bytes: &[u8]) -> Result<String, String> {
    file_detection::decoding::plain_text(bytes).map(String::from).map_err(|fault| fault.to_string())
}

pub fn decode_verbatim(bytes: &[u8]) -> String {
    file_detection::decoding::decode(bytes).into()
}

//! The one place where a file's bytes become text. Games take text, so their modules hold no encoding tables.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::engine::diagnostic::{Diagnostic, Outcome};

/// How much the detector reads, from the first byte that is not ASCII. It would take seconds over a large world.
const SAMPLE_BYTES: usize = 1 << 16;
/// The detector takes a country as a hint. A Western one makes Windows-1252 the likeliest 8-bit encoding.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// The file's characters, unchanged. A byte order mark overrides the detector's guess.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes).0
}

/// The text that the games' readers take: lines end in `\n`, and look-alike punctuation is ASCII.
/// Refuses a file that is empty or is not text.
pub(crate) fn plain_text(bytes: &[u8]) -> Outcome<Cow<'_, str>> {
    if let Some(kind) = other_file_type(bytes) {
        return Err(Diagnostic::new(format!("this is {kind}, not plain text")));
    }
    let mut text = decode(bytes);
    // Editors leave a stray control character now and then. Many of them, or a zero byte, mean binary data.
    let is_control = |byte: &u8| *byte < 0x20 && !matches!(byte, b'\t' | b'\n' | b'\r');
    let controls = text.bytes().filter(is_control).count();
    if text.contains('\0') || controls > 4 + text.len() / 100 {
        let line = text.bytes().take_while(|byte| !is_control(byte)).filter(|&byte| byte == b'\n').count() + 1;
        return Err(Diagnostic::at(line, "there is binary data here; save the file as plain text, in UTF-8"));
    }
    if !text.is_ascii() || controls > 0 || text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain_character).collect();
    }
    if text.trim().is_empty() {
        return Err(Diagnostic::new("this file is empty"));
    }
    Ok(text)
}

/// Names the files that users give by mistake, so that the refusal can say what the file is.
fn other_file_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => Some("a picture"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] | [b'<', b's', b'v', b'g', ..] => Some("a picture"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("a picture"),
        [b'P', b'K', 3, 4, ..] => Some("a zip archive or an office document"),
        [b'%', b'P', b'D', b'F', ..] => Some("a PDF"),
        [b'{', b'\\', b'r', b't', b'f', ..] => Some("a rich text document"),
        _ => None,
    }
}

/// Undoes what word processors do to typed text. None drops the character.
fn plain_character(c: char) -> Option<char> {
    match c {
        '\r' | '\u{2028}' => Some('\n'),
        '\t' | '\n' => Some(c),
        '\u{feff}' | '\u{200b}' => None,
        _ if c.is_control() => None,
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '–' => Some('-'),
        '！'..='～' => char::from_u32(c as u32 - 0xfee0),
        _ if !c.is_ascii() && c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        for bytes in [
            "\u{feff}café 1\r\nb 2\r\n".as_bytes().to_vec(),
            "café\u{a0}１\rb 2\r".as_bytes().to_vec(),
            b"caf\xe9 1\x1b\nb 2\n\x1a".to_vec(),
            utf16("\u{feff}café 1\r\nb 2\n", u16::to_le_bytes),
            utf16("\u{feff}café 1\nb 2\n", u16::to_be_bytes),
        ] {
            assert_eq!(plain_text(&bytes).unwrap(), "café 1\nb 2\n");
        }
    }

    #[test]
    fn short_windows_1252_text_is_not_taken_for_another_encoding() {
        let words =
            "Éléphant Müller niño Søren Þór João crème città Größe œuf Åsa “ore” l’île 5€ 3×4 1–2 ½ °C 2\u{a0}3 ©";
        for word in words.split(' ') {
            for text in [format!("{word}\n"), format!("kind {word}\n"), format!("# {word} {word}\nore 1 2\n")] {
                assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
            }
        }
    }

    #[test]
    fn an_accent_far_into_a_large_file_is_read_in_either_encoding() {
        let text = "ore 1 2\n".repeat(SAMPLE_BYTES) + &"café\n".repeat(SAMPLE_BYTES);
        assert!(decode(text.as_bytes()) == text);
        assert!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0) == text);
    }

    #[test]
    fn one_bad_byte_after_a_byte_order_mark_loses_one_character() {
        assert_eq!(plain_text(b"\xef\xbb\xbfcaf\xc3\xa9 \xe9 1").unwrap(), "café \u{fffd} 1");
    }

    #[test]
    fn what_is_not_text_is_named() {
        let fault = |bytes: &[u8]| plain_text(bytes).unwrap_err().to_string();
        assert_eq!(fault(b""), "this file is empty");
        assert_eq!(fault(b"\xef\xbb\xbf \r\n"), "this file is empty");
        assert!(fault(b"\x89PNG\r\n").contains("picture"));
        assert!(fault(b"one\ntwo\0").starts_with("line 2: there is binary data"));
    }
}

//! The words in quotes that a game shows to its player. They keep their spelling and punctuation, so they are taken out
//! of a line before it is split into words or loses its comment.

use crate::engine::text;

pub(crate) const LONGEST_TITLE: usize = 60;
pub(crate) const LONGEST_LINE: usize = 200;
pub(crate) const LONGEST_INSTRUCTIONS: usize = 400;

const MARKS: [char; 3] = ['"', '“', '”'];
/// Elsewhere a quotation mark only parts words, as in a spreadsheet's cells.
const WORDS_BEFORE_A_QUOTE: [&str; 4] = ["say", "note", "title", "instructions"];
/// Takes a quote's place in its line, as one word that nobody types.
const STAND_IN: &str = "\u{fffc}";

/// Makes a text fit between quotation marks on one line, or refuses it as too long.
pub(crate) fn tidy(words: &str, longest: usize) -> Result<String, String> {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let tidied = words.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").replace(MARKS, "'");
    if tidied.chars().count() > longest {
        return Err(format!("this text is past the limit of {longest} characters"));
    }
    Ok(tidied)
}

/// The quotes that have been taken out of a line, in order.
pub(super) struct Quotes<'a>(std::vec::IntoIter<&'a str>);

impl<'a> Quotes<'a> {
    /// Returns the line with a stand-in for each quote. One that isn't closed ends with the line.
    pub(super) fn lift(line: &'a str) -> (String, Self) {
        let mut rest = String::new();
        let mut quotes = Vec::new();
        let mut is_quote = false;
        for part in line.split(MARKS) {
            if is_quote {
                quotes.push(part);
                rest += &format!(" {STAND_IN} ");
            } else {
                rest += part;
                rest.push('"');
            }
            let last_word = text::words(part).last().unwrap_or_default().trim_end_matches(':');
            is_quote = !is_quote && WORDS_BEFORE_A_QUOTE.iter().any(|word| word.eq_ignore_ascii_case(last_word));
        }
        (if quotes.is_empty() { line.into() } else { rest }, Self(quotes.into_iter()))
    }

    /// The next quote, if `word` stands in for it.
    pub(super) fn restore(&mut self, word: &str) -> Result<String, String> {
        let quote = self.0.next().filter(|_| word == STAND_IN);
        quote.map(String::from).ok_or_else(|| "put the words for the player in double quotes".into())
    }

    /// Makes a message fit to show, as it may repeat a stand-in.
    pub(super) fn hide_stand_ins(message: String) -> String {
        message.replace(STAND_IN, "…")
    }
}

//! The list of a project's own sprites: `kind path [r g b a]`, a line for each frame.

use serde::Serialize;

use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, plural};
use crate::engine::text;

const MOST_FRAMES: usize = 2000;

#[derive(Debug, PartialEq, Serialize)]
pub struct Frame {
    pub line: usize,
    /// A kind or a terrain, in lower case.
    pub name: String,
    pub path: String,
    /// The red, green and blue to make transparent, or nothing.
    pub transparent: Vec<i64>,
}

#[derive(Serialize)]
pub struct ImageList {
    pub frames: Vec<Frame>,
    pub warnings: Vec<Diagnostic>,
}

fn is_image(word: &&str) -> bool {
    word.rsplit_once('.').is_some_and(|(_, ending)| {
        ["bmp", "png", "jpg", "jpeg", "gif"].iter().any(|known| known.eq_ignore_ascii_case(ending))
    })
}

pub fn looks_like_imagelist(text: &str) -> bool {
    let lines = || text::content_lines(text).take(20);
    lines().filter(|(_, line)| text::words(line).skip(1).any(|word| is_image(&word))).count() * 2 > lines().count()
}

pub fn parse(text: &str) -> Outcome<ImageList> {
    text::check_size(text.len(), text::MEGABYTE, "an imagelist")?;
    let (mut frames, mut warnings) = (Vec::new(), Warnings::default());
    for (line, content) in text::content_lines(text) {
        let words: Vec<_> = text::words(content).collect();
        let Some(end) = words.iter().rposition(is_image).filter(|&end| end > 0) else {
            warnings.add(line, "this line is not “KIND PATH”, and is left out");
            continue;
        };
        let channel = |word: &&str| text::integer(word).filter(|value| (0..=255).contains(value));
        let transparent = words[end + 1..]
            .iter()
            .take(3)
            .map(channel)
            .collect::<Option<Vec<_>>>()
            .filter(|color| matches!(color.len(), 0 | 3));
        if transparent.is_none() {
            warnings.add(line, "the colour to make transparent needs three numbers from 0 to 255, and is ignored");
        }
        let path = words[1..=end].join(" ").replace('\\', "/");
        frames.push(Frame {
            line,
            name: words[0].to_ascii_lowercase(),
            path,
            transparent: transparent.unwrap_or_default(),
        });
    }
    if frames.len() > MOST_FRAMES {
        return Err(Diagnostic::new(format!(
            "this is past the limit of {} for an imagelist",
            plural(MOST_FRAMES, "image")
        )));
    }
    Ok(ImageList { frames, warnings: warnings.finish() })
}

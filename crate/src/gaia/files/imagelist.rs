//! The list of a project's own sprites: `kind path [r g b a]`, a line for each frame.

use serde::{Deserialize, Serialize};

use crate::engine::detector::is_picture;
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, plural};
use crate::engine::text;

pub(crate) const MOST_FRAMES: usize = 2000;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Frame {
    /// The frame's line in its imagelist, or None for an image that came without one.
    line: Option<usize>,
    /// A kind or a terrain, in lower case.
    pub name: String,
    pub path: String,
    /// The red, green and blue of the colour to make transparent. Empty for none.
    pub transparent: Vec<i64>,
    pub fault: Option<ImageFault>,
}

/// Why a frame's picture can't be used.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ImageFault {
    Missing,
    Broken,
    OtherFormat,
    TooLarge,
}

impl ImageFault {
    /// Completes a sentence whose subject is the image.
    pub(crate) fn predicate(self) -> &'static str {
        match self {
            ImageFault::Missing => "is missing",
            ImageFault::Broken => "is broken",
            ImageFault::OtherFormat => "is not a BMP, PNG, JPEG or GIF",
            ImageFault::TooLarge => "is past the limit of 4,096 × 4,096 pixels",
        }
    }
}

/// Lowers a path's case for comparing. Unlike `to_lowercase`, it treats a Greek sigma alike wherever it stands.
pub(crate) fn fold_case(path: &str) -> String {
    path.chars().flat_map(char::to_lowercase).collect()
}

impl Frame {
    pub(crate) fn unlisted(name: &str) -> Self {
        let path = format!("{name}.png");
        let fault = Some(ImageFault::Missing);
        Self { line: None, name: name.into(), path, transparent: Vec::new(), fault }
    }

    /// Finds the frame's image by the end of its path or, failing that, by its file name. `paths` have been through
    /// `fold_case`.
    pub(crate) fn find_among(&self, paths: &[String]) -> Option<usize> {
        let path = fold_case(&self.path);
        let parts: Vec<_> = path.split('/').skip_while(|part| part.bytes().all(|byte| byte == b'.')).collect();
        let ending_in = |parts: &[&str]| {
            paths.iter().position(|path| path.rsplit('/').take(parts.len()).eq(parts.iter().rev().copied()))
        };
        let name = &parts[parts.len().checked_sub(1)?..];
        ending_in(&parts).or_else(|| ending_in(name))
    }

    fn warning(&self) -> Option<Diagnostic> {
        let why = self.fault?.predicate();
        let message = format!("{} {why}; where {} has no image left, ours is used", self.path, self.name);
        Some(Diagnostic { line: self.line, message })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImageList {
    pub frames: Vec<Frame>,
    pub warnings: Vec<Diagnostic>,
}

impl ImageList {
    pub(crate) fn usable(&self) -> impl Iterator<Item = &Frame> {
        self.frames.iter().filter(|frame| frame.fault.is_none())
    }

    /// The list's warnings, with line numbers moved into the text: they are shown among those of the world's file.
    pub(crate) fn notes(&self) -> Vec<Diagnostic> {
        let warnings = self.warnings.iter().cloned().chain(self.frames.iter().filter_map(Frame::warning));
        let source = |warning: &Diagnostic| if warning.line.is_some() { "imagelist, " } else { "" };
        warnings.map(|warning| Diagnostic::new(format!("{}{warning}", source(&warning)))).collect()
    }
}

/// An author's images, which the shell holds under `id`: one for each usable frame of the list, in order.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SpriteSet {
    pub id: u32,
    pub list: ImageList,
}

pub(crate) fn looks_like_imagelist(text: &str) -> bool {
    let lines = || text::content_lines(text).take(20);
    // Two words after a picture's name are a cell, not a colour.
    let is_frame = |line: &str| {
        let from_picture = text::words(line).skip(1).skip_while(|word| !is_picture(word));
        !matches!(from_picture.take(4).count(), 0 | 3)
    };
    lines().filter(|(_, line)| is_frame(line)).count() * 2 > lines().count()
}

pub(crate) fn parse(text: &str) -> Outcome<ImageList> {
    text::check_size(text.len(), text::MEGABYTE, "an imagelist")?;
    let mut frames = Vec::new();
    let mut warnings = Warnings::default();
    for (line, content) in text::content_lines(text) {
        let words: Vec<_> = text::words(content).collect();
        let Some(end) = words.iter().rposition(|word| is_picture(word)).filter(|&end| end > 0) else {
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
            line: Some(line),
            name: words[0].to_ascii_lowercase(),
            path,
            transparent: transparent.unwrap_or_default(),
            fault: Some(ImageFault::Missing),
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

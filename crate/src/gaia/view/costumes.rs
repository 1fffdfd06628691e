//! An author's own sprites: from their imagelist, by way of the shell, which decodes the pictures, to the frames to draw.

use super::contract::{WantedFrame, Wardrobe};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::paint::Sprite;
use crate::gaia::files::imagelist::{ImageFault, ImageList};

#[derive(Default)]
pub(crate) struct Costumes {
    /// An imagelist, until its pictures have come.
    awaited: Option<ImageList>,
    wardrobe: Option<Wardrobe>,
    /// How the last imagelist went, in a sentence and by line.
    pub summary: Option<String>,
    pub notes: Vec<Diagnostic>,
    pub revision: u64,
}

impl Costumes {
    pub(crate) fn await_pictures(&mut self, list: ImageList) {
        self.awaited = Some(list);
        self.summary = Some("The imagelist is read. Now open or drop its images, or the whole folder.".into());
    }

    pub(crate) fn wanted_among(&self, paths: &[String]) -> Option<Vec<WantedFrame>> {
        let frames = self.awaited.as_ref().filter(|_| !paths.is_empty())?.frames.iter();
        let paths: Vec<_> = paths.iter().map(|path| path.to_lowercase()).collect();
        Some(frames.map(|frame| WantedFrame { frame: frame.clone(), picture: frame.find_among(&paths) }).collect())
    }

    /// Takes the shell's answer to `wanted_among`.
    pub(crate) fn dress(&mut self, id: u32, faults: &[Option<ImageFault>]) {
        let Some(ImageList { frames, mut warnings }) = self.awaited.take() else { return };
        let mut names = Vec::new();
        for (frame, fault) in frames.iter().zip(faults) {
            match fault {
                Some(fault) => warnings.push(frame.warning(*fault)),
                None => names.push(frame.name.clone()),
            }
        }
        self.summary = Some(format!("Using {} of the author's {} images.", names.len(), frames.len()));
        self.notes = warnings.iter().map(|warning| Diagnostic::new(format!("imagelist, {warning}"))).collect();
        self.wear(Some(Wardrobe { id, names }));
    }

    pub(crate) fn wear(&mut self, wardrobe: Option<Wardrobe>) {
        self.wardrobe = wardrobe;
        self.revision += 1;
    }

    pub(crate) fn wardrobe_id(&self) -> Option<u32> {
        self.wardrobe.as_ref().map(|wardrobe| wardrobe.id)
    }

    /// Empty where the author has no picture, and ours is to be used.
    pub(crate) fn frames(&self, name: &str) -> Vec<Sprite> {
        let names = self.wardrobe.iter().flat_map(|wardrobe| &wardrobe.names);
        (0..)
            .zip(names)
            .filter(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|(image, _)| Sprite::Image(image))
            .collect()
    }
}

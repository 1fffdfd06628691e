//! An author's own sprites: from their imagelist or our save, by way of the shell, which decodes the pictures, to the
//! frames to draw.

use super::contract::{Decoding, Picture};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::paint::Sprite;
use crate::gaia::files::imagelist::{Frame, ImageList, Wardrobe, fold_case};
use crate::gaia::files::origin::PackedSprite;

#[derive(Default)]
pub(crate) struct Costumes {
    /// An imagelist, until its pictures have come.
    awaited: Option<ImageList>,
    wardrobe: Option<Wardrobe>,
    /// What became of the last imagelist, where that is not plain.
    remark: &'static str,
    pub revision: u64,
}

/// What a wardrobe means for the sprites that are worn.
pub(crate) enum Fitting {
    /// None of them is lost by it.
    Adds,
    Replaces,
    /// It would take their place with no image at all.
    Useless,
}

pub(crate) fn unpacking(world: u64, sprites: Vec<PackedSprite>) -> Option<Decoding> {
    let frames = sprites.iter().map(|sprite| Frame::unlisted(&sprite.name)).collect();
    let pictures: Vec<_> = sprites.into_iter().map(|sprite| Some(Picture::Packed(sprite.png))).collect();
    (!pictures.is_empty()).then_some(Decoding { world, list: ImageList { frames, warnings: Vec::new() }, pictures })
}

impl Costumes {
    pub(crate) fn await_pictures(&mut self, list: ImageList) {
        self.awaited = Some(list);
    }

    /// For a new imagelist or, failing that, for the frames that the one in use still lacks.
    pub(crate) fn decoding_of(&self, world: u64, paths: &[String]) -> Option<Decoding> {
        let list = self.awaited.as_ref().or(self.list()).filter(|_| !paths.is_empty())?;
        let paths: Vec<_> = paths.iter().map(|path| fold_case(path)).collect();
        let mut worn = (0..).map(Picture::Worn);
        let picture = |frame: &Frame| {
            if frame.fault.is_none() { worn.next() } else { frame.find_among(&paths).map(Picture::Offered) }
        };
        let pictures: Vec<_> = list.frames.iter().map(picture).collect();
        let has_news = pictures.iter().any(|picture| matches!(picture, Some(Picture::Offered(_))));
        (has_news || self.awaited.is_some()).then(|| Decoding { world, list: list.clone(), pictures })
    }

    /// For what is worn, with the one picture on offer in place of a kind's frames.
    pub(crate) fn decoding_with(&mut self, world: u64, kind: &str) -> Decoding {
        self.awaited = None;
        let mut list = self.list().cloned().unwrap_or(ImageList { frames: Vec::new(), warnings: Vec::new() });
        let mut worn = (0..).map(Picture::Worn);
        let mut pictures = Vec::new();
        list.frames.retain(|frame| {
            let (picture, stays) =
                (frame.fault.is_none().then(|| worn.next()).flatten(), !frame.name.eq_ignore_ascii_case(kind));
            pictures.extend(stays.then_some(picture));
            stays
        });
        list.frames.push(Frame::unlisted(kind));
        pictures.push(Some(Picture::Offered(0)));
        Decoding { world, list, pictures }
    }

    /// Takes the shell's answer to a `Decoding`, but doesn't wear it yet.
    pub(crate) fn try_on(&mut self, wardrobe: &Wardrobe) -> Fitting {
        let has_images = |list: &ImageList| list.usable().next().is_some();
        let (fitting, remark) = if self.awaited.take().is_none() || !self.list().is_some_and(has_images) {
            (Fitting::Adds, "")
        } else if has_images(&wardrobe.list) {
            (Fitting::Replaces, " The world in its earlier sprites is kept under Worlds.")
        } else {
            (Fitting::Useless, " No image of the new imagelist could be used, so these stay.")
        };
        self.remark = remark;
        fitting
    }

    pub(crate) fn wear(&mut self, wardrobe: Option<Wardrobe>) {
        self.wardrobe = wardrobe;
        self.revision += 1;
    }

    pub(crate) fn wardrobe(&self) -> Option<&Wardrobe> {
        self.wardrobe.as_ref()
    }

    pub(crate) fn wardrobe_id(&self) -> Option<u32> {
        self.wardrobe().map(|wardrobe| wardrobe.id)
    }

    fn list(&self) -> Option<&ImageList> {
        self.wardrobe().map(|wardrobe| &wardrobe.list)
    }

    pub(crate) fn summary(&self) -> Option<String> {
        if self.awaited.is_some() {
            return Some("The imagelist is read. Now open or drop its images, or the whole folder.".into());
        }
        let list = self.list()?;
        Some(format!("Using {} of the author's {} images.{}", list.usable().count(), list.frames.len(), self.remark))
    }

    pub(crate) fn notes(&self) -> Vec<Diagnostic> {
        self.list().map(ImageList::notes).unwrap_or_default()
    }

    /// Empty where the author has no picture, and ours is to be used.
    pub(crate) fn frames(&self, name: &str) -> Vec<Sprite> {
        (0..)
            .zip(self.list().into_iter().flat_map(ImageList::usable))
            .filter(|(_, frame)| frame.name.eq_ignore_ascii_case(name))
            .map(|(image, _)| Sprite::Image(image))
            .collect()
    }
}

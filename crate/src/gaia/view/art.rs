//! What each kind looks like: its author's images, a picture from our sheet, or an emoji.

use std::rc::Rc;

use super::costumes::Costumes;
use crate::engine::paint::{INK, SHEET_FRAMES, Sprite};
use crate::engine::prelude::*;
use crate::engine::random::{hash, mix};
use crate::gaia::files::dialect::keyword;
use crate::gaia::files::pictures::Art;
use crate::gaia::files::stock::is_invented;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::rulebook::{Kind, Rulebook};
use crate::gaia::rules::world::World;

const LADEN: [(Art, Art); 3] = [(Art::Miner, Art::MinerFull), (Art::Octo, Art::OctoFull), (Art::Dude, Art::DudeFull)];

pub(crate) fn sprite(art: Art, frame: u64) -> Sprite {
    Sprite::Sheet { row: art as u32, frame: (frame % u64::from(SHEET_FRAMES)) as u32 }
}

/// How a figure stands at one moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pose {
    pub frame: u64,
    pub is_full: bool,
    pub faces_west: bool,
}

pub(crate) struct Guise {
    pub art: Art,
    pub own_frames: Vec<Sprite>,
    emoji: Option<String>,
    /// Kinds whose names suit no picture share a few, so each wears its first letter.
    initial: Option<char>,
}

impl Guise {
    fn of(kind: &Kind, is_invented: bool, cast: Cast, costumes: &Costumes) -> Self {
        let is_chosen = !kind.picture.is_empty();
        let art = match kind.name.as_str() {
            _ if is_chosen => Art::named(&kind.picture),
            "obstacle" if cast == Cast::Ocean => Some(Art::Coral),
            "obstacle" if cast == Cast::Forest => Some(Art::Water),
            "obstacle" => Some(Art::Boulder),
            name if is_invented => Art::suiting(name),
            name => Art::named(name),
        };
        let stand_ins: &[Art] = if kind.moves() {
            &[Art::Imp, Art::Ghost, Art::Bug, Art::Owl]
        } else {
            &[Art::Totem, Art::Chest, Art::Portal]
        };
        let stand_ins = match kind.counts_as.as_str() {
            "tree" => &[Art::Pine],
            "depot" => &[Art::Cottage],
            "resource" => &[Art::Crystal],
            _ => stand_ins,
        };
        Self {
            art: art
                .unwrap_or(stand_ins[(mix(hash(&kind.name.to_ascii_lowercase())) % stand_ins.len() as u64) as usize]),
            own_frames: if is_chosen { Vec::new() } else { costumes.frames(keyword(kind)) },
            emoji: (is_chosen && art.is_none()).then(|| kind.picture.clone()),
            initial: kind.name.chars().next().filter(|_| art.is_none()),
        }
    }

    /// What stands for it on maps and charts.
    pub(crate) fn color(&self) -> Color {
        Color::hex(self.art.rgb())
    }

    pub(crate) fn art_when(&self, is_full: bool) -> Art {
        LADEN.iter().find(|(empty, _)| is_full && *empty == self.art).map_or(self.art, |&(_, full)| full)
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter, rect: Rect, Pose { frame, is_full, faces_west }: Pose) {
        let side = rect.size().x;
        if let Some(&own) = self.own_frames.get(frame as usize % self.own_frames.len().max(1)) {
            painter.sprite(own, rect, false);
        } else if let Some(emoji) = &self.emoji {
            let bob = vec2(0.0, side * 0.03 * (frame % 2) as f64);
            painter.text(emoji, rect.center() - bob, Pen::new(side * 0.8, INK).within(side * 1.1));
        } else {
            painter.sprite(sprite(self.art_when(is_full), frame), rect, faces_west);
            if let Some(letter) = self.initial {
                let at = rect.max - rect.size() * 0.18;
                painter.fill(Shape::Circle(at, side * 0.2), INK);
                painter.text(&letter.to_ascii_uppercase().to_string(), at, Pen::bold(side * 0.3, Color::WHITE));
            }
        }
    }
}

/// The guise of each of a world's kinds, and what they were made from.
pub(crate) struct Looks {
    guises: Vec<Guise>,
    rulebook: Rc<Rulebook>,
    costumes_revision: u64,
}

impl Looks {
    pub(crate) fn of(world: &World, costumes: &Costumes) -> Self {
        let guise = |(number, kind)| Guise::of(kind, is_invented(number), world.cast(), costumes);
        let guises = world.kinds().iter().enumerate().map(guise).collect();
        Self { guises, rulebook: world.rulebook().clone(), costumes_revision: costumes.revision }
    }

    pub(crate) fn are_stale(&self, world: &World, costumes: &Costumes) -> bool {
        !Rc::ptr_eq(&self.rulebook, world.rulebook()) || self.costumes_revision != costumes.revision
    }

    pub(crate) fn kind(&self, kind: usize) -> &Guise {
        &self.guises[kind]
    }
}

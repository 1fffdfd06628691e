//! What the page around the field is told, and the public snapshot.

use serde::Serialize;

use super::kinds::{BONUSES, Bonus, BrickKind, Power};
use super::{Breakout, Phase, icons};
use crate::engine::game::to_json;
use crate::engine::link::RULES_VERSION;
use crate::engine::prelude::*;

const BRICK_LEGEND: [(char, &str); 9] = [
    ('h', "Regular: one hit"),
    ('c', "Strong: a dot for each hit left"),
    ('y', "Heals a hit every 4 s"),
    ('*', "Blows up its neighbours"),
    ('!', "Grows bricks around it"),
    ('v', "Invisible until hit, then strong"),
    ('#', "Steel: only a blazing ball breaks it"),
    ('@', "Steel that bounces at random"),
    ('E', "Wall"),
];

fn phase_name(game: &Breakout) -> &'static str {
    match game.phase {
        Phase::Playing if game.field.awaits_serve() => "serve",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Scenery => "scenery",
        Phase::Cleared => "cleared",
        Phase::Won => "won",
        Phase::Over => "over",
    }
}

pub fn publish(game: &Breakout, out: &mut Outbox) {
    #[derive(Serialize)]
    struct Panel<'a> {
        phase: &'static str,
        difficulty: &'static str,
        level: usize,
        author: &'a str,
        /// Of the levels that may be chosen.
        titles: Vec<&'a str>,
        level_count: usize,
        file_name: Option<&'a str>,
        warnings: &'a [Diagnostic],
        best: u32,
        score: u32,
        score_to_beat: Option<u32>,
        challenge: Option<String>,
    }
    let (difficulty, score) = (game.field.difficulty.name, game.field.score);
    let (seed, first_level) = (game.seed, game.run.first_level + 1);
    let challenge =
        || format!("rules={RULES_VERSION}&seed={seed}&level={first_level}&difficulty={difficulty}&beat={score}");
    let has_result = matches!(game.phase, Phase::Cleared | Phase::Won | Phase::Over);
    let panel = Panel {
        phase: phase_name(game),
        difficulty,
        level: game.level + 1,
        author: &game.levels()[game.level].author,
        titles: game.levels()[..game.open_levels()].iter().map(|level| level.title.as_str()).collect(),
        level_count: game.levels().len(),
        file_name: game.imported.as_ref().map(|(_, name)| name.as_str()),
        warnings: game.imported.as_ref().map_or(&[], |(set, _)| &set.warnings),
        best: game.records.best(difficulty),
        score,
        score_to_beat: game.score_to_beat,
        challenge: (has_result && game.run.counts).then(challenge),
    };
    out.view("panel", &panel);
}

/// Each entry is the surface that shows it, and its meaning.
pub fn publish_legend(out: &mut Outbox) {
    let bricks = BRICK_LEGEND.iter().map(|(letter, meaning)| (format!("brick/{letter}"), (*meaning).into()));
    let stands_for_its_like = |bonus: &&Bonus| !matches!(bonus.power, Power::Points(points) if points != 1000);
    let bonuses = BONUSES.iter().filter(stands_for_its_like).map(|bonus| {
        let duration = if bonus.seconds > 0 { format!(" ({} s)", bonus.seconds) } else { String::new() };
        (format!("bonus/{}", bonus.letter), format!("{}{duration}", bonus.meaning))
    });
    out.view("legend", &bricks.chain(bonuses).collect::<Vec<(String, String)>>());
}

pub fn draw_icon(surface: &str, painter: &mut dyn Painter) {
    let letter = |prefix| surface.strip_prefix(prefix).and_then(|rest: &str| rest.chars().next());
    painter.push_fit(Rect::around(Vec2::ZERO, vec2(26.0, 10.0)));
    if let Some(kind) = letter("brick/").and_then(BrickKind::from_letter) {
        icons::brick(painter, kind, Vec2::ZERO);
    } else if let Some(bonus) = letter("bonus/").and_then(Bonus::from_letter) {
        icons::bonus(painter, bonus, Vec2::ZERO);
    }
    painter.pop();
}

pub fn state(game: &Breakout) -> String {
    /// A body's centre, and the one measure that its kind has.
    #[derive(Serialize)]
    struct Thing {
        x: f64,
        y: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        width: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hits_left: Option<u8>,
    }
    #[derive(Serialize)]
    struct State {
        phase: &'static str,
        score: u32,
        lives: u32,
        level: usize,
        paddle: Thing,
        balls: Vec<Thing>,
        bricks: Vec<Thing>,
    }
    let field = &game.field;
    let at = |center: Vec2| Thing { x: center.x, y: center.y, width: None, hits_left: None };
    to_json(&State {
        phase: phase_name(game),
        score: field.score,
        lives: field.lives,
        level: game.level + 1,
        paddle: Thing { width: Some(field.paddle.half.x * 2.0), ..at(field.paddle.center) },
        balls: field.balls.iter().map(|ball| at(ball.body.center)).collect(),
        bricks: field
            .bricks
            .iter()
            .map(|brick| Thing { hits_left: Some(brick.hits_left), ..at(brick.body.center) })
            .collect(),
    })
}

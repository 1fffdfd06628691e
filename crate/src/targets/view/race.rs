//! The race along the top of a drill: the player's score against the ghost's, and the next rank or star.

use super::draw::art::{GOLD, MINT, NIGHT, PALE_BLUE};
use super::{ranks, words};
use crate::engine::prelude::*;
use crate::targets::rules::mode::Mode;
use crate::targets::rules::round::Round;
use crate::targets::rules::training::ranks::Ladder;
use crate::targets::session::Session;
use crate::targets::session::ghost::Ghost;

const BEHIND: Color = Color::hex(0xffa39b);
const MARGIN: f64 = 40.0;
const LANE_Y: f64 = 30.0;
const TEXT_Y: f64 = 62.0;

struct Goal {
    name: String,
    score: u32,
    color: Color,
}

/// It is worked out between rounds, as that takes a search through the records.
#[derive(Default)]
pub(crate) struct Race {
    mode: Mode,
    ghost: Option<Ghost>,
    /// Those that the player has yet to earn, lowest first.
    goals: Vec<Goal>,
}

impl Race {
    pub(super) fn of(session: &Session) -> Self {
        let best = session.records().best(session.category()).unwrap_or(0);
        let star = |(count, score)| Goal { name: "★".repeat(count), score, color: GOLD };
        let rank =
            |(rank, score): (usize, u32)| Goal { name: ranks::NAMES[rank].into(), score, color: ranks::color(rank) };
        let goals = match (session.twist(), Ladder::of(session.category())) {
            (Some(twist), _) => (1..).zip(twist.stars).map(star).collect(),
            (None, Some(ladder)) => (0..).zip(ladder.0).skip(ladder.earned(best)).map(rank).collect(),
            (None, None) => Vec::new(),
        };
        Self { mode: session.setup().mode(), ghost: session.ghost(), goals }
    }

    /// How far the player is ahead of the ghost, with its sign.
    pub(super) fn lead(&self, round: &Round) -> Option<String> {
        Some(words::lead(self.mode, round.score(), self.ghost.as_ref()?.pace.score_at(round.elapsed_ms())))
    }

    pub(super) fn draw(&self, round: &Round, width: f64, painter: &mut dyn Painter) {
        let score = round.score();
        let goal = self.goals.iter().find(|goal| goal.score > score).or(self.goals.last());
        let Some(end) = goal.map(|goal| goal.score).max(self.ghost.as_ref().map(|ghost| ghost.pace.final_score()))
        else {
            return;
        };
        let at = |value: f64| vec2(MARGIN + (width - 2.0 * MARGIN) * value / f64::from(end.max(score)), LANE_Y);
        let pen = |color| Pen::bold(22.0, color).legible();
        painter.line(at(0.0), vec2(width - MARGIN, LANE_Y), PALE_BLUE.alpha(0.2), 8.0);
        painter.line(at(0.0), at(score.into()), MINT.alpha(0.8), 8.0);
        if let Some(Goal { name, score: least, color }) = goal {
            let post = at((*least).into());
            painter.line(post - vec2(0.0, 10.0), post + vec2(0.0, 10.0), *color, 4.0);
            let text = if score >= *least {
                format!("{name} ✓")
            } else {
                format!("{name} at {}", words::short_score(self.mode, *least))
            };
            painter.text(&text, vec2(width - MARGIN, TEXT_Y), pen(*color).right());
        }
        if let (Some(ghost), Some(lead)) = (&self.ghost, self.lead(round)) {
            draw_ghost(at(ghost.pace.score_at(round.elapsed_ms())), painter);
            let text = format!("{lead} on your {}", if ghost.is_friends { "friend" } else { "best" });
            painter.text(&text, vec2(MARGIN, TEXT_Y), pen(if lead.starts_with('+') { MINT } else { BEHIND }).left());
        }
    }
}

fn draw_ghost(at: Vec2, painter: &mut dyn Painter) {
    let skirt = [(-11.0, -3.0), (11.0, -3.0), (11.0, 13.0), (5.5, 8.0), (0.0, 13.0), (-5.5, 8.0), (-11.0, 13.0)];
    painter.fill(Shape::Circle(at - vec2(0.0, 3.0), 11.0), PALE_BLUE);
    painter.fill(Shape::Polygon(&skirt.map(|corner| at + Vec2::from(corner))), PALE_BLUE);
    for x in [-2.0, 6.0] {
        painter.fill(Shape::Circle(at + vec2(x, -3.0), 2.2), NIGHT);
    }
}

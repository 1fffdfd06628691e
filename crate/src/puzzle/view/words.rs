//! The words for each problem and piece.

use crate::engine::daily::twists::gaia::Problem;
use crate::puzzle::rules::piece::Piece;

pub(super) struct ProblemWords {
    /// The name of the score's readout.
    pub score: &'static str,
    /// As in “You delivered 40”.
    pub verb: &'static str,
    /// What is said while the run is watched.
    pub running: &'static str,
    pub rules: &'static str,
}

pub(super) fn of_problem(problem: Problem) -> ProblemWords {
    let (score, verb, running, rules) = match problem {
        Problem::Mine => (
            "Delivered",
            "delivered",
            "The miners are at work.",
            "Deliver all the ore that you can in two minutes. The golden veins make it, miners carry one at a time to \
                the nearest blacksmith, and a tower catches each blob that enters its ring.",
        ),
        Problem::Harvest => (
            "Harvested",
            "harvested",
            "The wheat is growing.",
            "Harvest all the wheat that you can in two minutes. It grows on the brown fields, far faster in the \
                fairy's ring, and counts once it ripens in the mill's. The dog chases off each rabbit that enters its ring.",
        ),
        Problem::Ants => (
            "Sugar",
            "gathered",
            "The ants are on the march.",
            "Ants march straight on from their nests, and gather from each white cell of sugar that they cross. A sign \
                turns an ant to its own left or right. Ants that meet head on get no further.",
        ),
        Problem::Fire => (
            "Standing",
            "saved",
            "The fire is spreading.",
            "Save all the pines that you can. Fire spreads to the pines at a pine's four sides, and never across a \
                corner. No pine burns in the wizard's ring or the frog's, and the woodcutter fells the pine that he is put on. No piece can stand near a fire.",
        ),
    };
    ProblemWords { score, verb, running, rules }
}

pub(super) struct PieceWords {
    pub label: &'static str,
    pub hint: &'static str,
}

pub(super) fn of_piece(piece: Piece) -> PieceWords {
    let (label, hint) = match piece {
        Piece::Blacksmith => (
            "Blacksmith",
            "Get more ore delivered. Place a blacksmith on the village's bank, close to the golden veins.",
        ),
        Piece::Bridge => {
            ("Bridge", "The only crossing is far off. Bridge the river between the veins and your blacksmith.")
        }
        Piece::Tower => ("Tower", "Blobs come out of the portals to eat ore. Place a tower to catch them."),
        Piece::Mill => ("Mill", "Harvest wheat. Place the mill so that its ring has many brown cells in it."),
        Piece::Fairy => ("Fairy", "Wheat grows fast in the fairy's ring. Cover the fields that your mill reaches."),
        Piece::Dog => ("Dog", "Rabbits come from the burrows to eat the crop. The dog guards its ring."),
        Piece::Left => {
            ("Turn left", "Lead ants over the white sugar. Put this sign on grass in their way, to turn them left.")
        }
        Piece::Right => ("Turn right", "This sign turns ants to their right. Send them along a line of sugar."),
        Piece::Nest => ("Nest", "Ants leave your own nest towards the right. Give them a row with much sugar."),
        Piece::Wizard => {
            ("Wizard", "Save the pines. None burns in the wizard's ring, so cut off a big part of the forest.")
        }
        Piece::Frog => ("Frog", "The frog keeps the pines at its four sides wet. Cut off another branch."),
        Piece::Woodcutter => ("Woodcutter", "The woodcutter fells one pine. Choose one that many others lie behind."),
    };
    PieceWords { label, hint }
}

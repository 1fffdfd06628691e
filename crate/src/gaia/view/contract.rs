//! What crosses between Gaia and its panel.

use serde::{Deserialize, Serialize};

use super::panel::game::{PlayPanel, Readouts, StartPanel};
use super::panel::lab::{ExperimentPanel, LabPanel};
use crate::engine::collection::item::ItemRef;
use crate::engine::contract::Contract;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::outbox::Outbox;
use crate::gaia::files::experiment::{Request, Run, RunResult, Setup};
use crate::gaia::files::imagelist::{ImageFault, SpriteSet};
use crate::gaia::files::language::phrases::Section;
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::files::origin::EmbeddedSprite;
use crate::gaia::files::world_link::Shared;
use crate::gaia::rules::design::GameSettings;
use crate::gaia::rules::design::drawing::{DrawingOwner, Paint};
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::Owner;
use crate::gaia::session::autosave::SavePart;
use crate::gaia::session::card_editing::CardEdit;
use crate::gaia::session::kept_worlds::{ContentsToStore, ListedWorld, ReadRequest, WorldContents};
use crate::gaia::session::sprites::DecodeRequest;
use crate::gaia::session::starting::StartAction;

pub(crate) struct GaiaContract;
pub(crate) type Out = Outbox<GaiaContract>;

impl Contract for GaiaContract {
    type Command = Command;
    type View = View;
    type Surface = Surface;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Pause,
    Step,
    /// The speed is in quarters of real time.
    Speed(u32),
    Zoom(i32),
    Follow,
    Lab(LabCommand),

    Tool(Tool),
    Stroke(Stroke),
    /// How many cells a brush reaches on each side of the pointer.
    Margin(u8),
    Undo,
    Redo,
    Renewal(bool),
    Populate,

    Start(StartAction),
    SetGame(GameSettings),
    /// Fills the screen with a new game, at its title card. It begins at the level that is being edited, if any.
    Play,
    /// Leaves the game as it is, and shows the editor.
    LeaveFullScreen,
    /// Edits the start of the present level. A game leaves the full screen.
    EditStart,

    /// Shows this kind's rule cards. If no kind has the name, the likeliest kind is shown.
    ShowRules(String),
    EditRules {
        kind: String,
        edit: CardEdit,
    },
    Invent(NameAndTemplate),
    CopyRules(NameAndTemplate),
    /// Deletes an invented kind, or gives a stock kind its own rules back.
    Discard(String),
    /// While this is on, each change of rules is answered by `View::RulesText`.
    ShowText(bool),
    /// Answered by `View::TextCheck`.
    CheckText(String),
    ApplyText(String),

    /// Answered by `View::Drawing`.
    OpenDrawing(DrawingOwner),
    /// No frames remove the drawing.
    SetDrawing {
        owner: DrawingOwner,
        frames: Vec<String>,
    },

    /// Offers one image for this kind. Answered by `View::DecodeSprites`.
    UseOwnImage(String),
    /// Offers the images that the user has given, by path. Answered by `View::DecodeSprites` if any is of use.
    OfferImages(Vec<String>),
    /// `head` is the beginning of an image's file, in Base64. Answered by `View::ImageChecked`.
    CheckImage {
        head: String,
        file_bytes: u64,
    },
    /// The image that the user chose for a kind can't be used. Answered by `View::ImageRefused`.
    RefuseImage {
        name: String,
        fault: ImageFault,
    },
    /// Answers `View::DecodeSprites`. Each frame of the list now has its fault, or none.
    SpritesDecoded {
        world: u64,
        sprite_set: SpriteSet,
    },

    DefaultWorld,
    /// Opens the text of one of our sample worlds.
    Sample(String),
    /// Like `Sample`, for the game that “Make a game” begins with.
    StarterGame(String),
    New {
        cols: i64,
        rows: i64,
        cast: Cast,
    },
    /// Returns to the world that the current one replaced.
    GoBack,

    /// Downloads a save that holds these sprites.
    Save(Vec<EmbeddedSprite>),
    Export,
    SaveRules,
    SaveCensus,
    /// Answered by `View::Shared`.
    Share(Shared),

    /// The page is about to be shown. Answered by `View::ReadContents` if a kept world should be opened first.
    Prepare,
    ContentsRead {
        request: ReadRequest,
        contents: Box<WorldContents>,
    },
    /// The request's row has been replaced. Answered by another `View::ReadContents`, if the world is still there.
    ContentsMissing(ReadRequest),
    /// Stores any changes now, without waiting for more.
    Store,
    /// Writes the next part of a save that is under way. Answers `View::StoringInParts`.
    StorePart,
    /// Answered by `View::KeptWorlds`.
    ListKept,
    OpenKept(ItemRef),
    RenameKept {
        item: ItemRef,
        name: String,
    },
    DeleteKept(ItemRef),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum LabCommand {
    /// `is_final` is false while the slider is still being dragged.
    Slide {
        name: String,
        value: String,
        is_final: bool,
    },
    /// None as the pointer leaves a chart.
    PointAt(Option<ChartPointer>),
    /// Answered by `View::Runs`.
    Begin(Request),
    /// `run` is an index into the experiment's runs.
    RunDone {
        experiment: u32,
        run: usize,
        result: RunResult,
    },
    Cancel,
    ShowColumn(usize),
    OpenRun(usize),
    OpenRunAt(ChartPointer),
    Download,
    /// Answered by `View::Shared`.
    Share,
}

/// Where the pointer is on a chart, and how large that is, in pixels.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChartPointer {
    pub surface: Surface,
    pub at: [f64; 2],
    pub size: [f64; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    /// Another world has become the current one.
    Opened {
        is_for_building: bool,
    },
    /// A link has named a sample, whose text the shell is to send as `Command::Sample`, and then begin the experiment.
    FetchSample {
        name: String,
        experiment: Option<Request>,
    },
    World(Box<WorldPanel>),
    Readings(Readings),
    Experiment(Option<ExperimentPanel>),
    /// Each run is answered by `LabCommand::RunDone`.
    Runs {
        experiment: u32,
        setup: Setup,
        runs: Vec<Run>,
    },
    Brush {
        tool: Tool,
        stroke: Stroke,
        margin: u8,
    },
    Rules(RulesPanel),
    RulesText(RulesText),
    TextCheck(TextCheck),
    Drawing(DrawingPanel),
    /// None while the editor is on show.
    Play(Option<PlayPanel>),
    Readouts(Readouts),
    /// A card has added a rule at this line.
    RuleAdded(usize),
    /// A file of rules has been added. `kind` is the first that it changed, or empty.
    RulesAdded {
        kind: String,
        notes: Vec<Diagnostic>,
    },
    /// The query is None if the world is too large for a link.
    Shared {
        query: Option<String>,
        note: &'static str,
        /// The note is about what has been built in this run, and not about the link's size or images.
        lacks_building: bool,
    },
    /// Says what a download left out.
    Downloaded(String),
    /// Answered by `Command::ContentsRead` or `Command::ContentsMissing`.
    ReadContents(ReadRequest),
    SavePart(SavePart),
    /// A save is under way, which must go on even if the game is no longer on show, and so gets no frames.
    StoringInParts,
    StoreContents(ContentsToStore),
    /// The list of kept worlds may have changed. It is large, and so is sent only on request.
    KeptWorldsChanged,
    KeptWorlds(Vec<ListedWorld>),
    DecodeSprites(DecodeRequest),
    ImageChecked(Option<ImageFault>),
    ImageRefused(String),
    /// The ids of the sprite sets to draw with, and to hold for `Command::GoBack`. No other set is needed again.
    SpriteSets {
        current: Option<u32>,
        previous: Option<u32>,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Screen,
    Populations,
    Deliveries,
    /// One of the charts that the author has chosen.
    Chart(usize),
    /// The chart of the experiment.
    Outcome,
    /// A picture of the whole world.
    Picture,
    /// One of the pictures in our sprite sheet.
    Art(String),
    Kind(String),
    Terrain(String),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tool {
    #[default]
    Inspect,
    Erase,
    Terrain(String),
    Kind(String),
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stroke {
    #[default]
    Free,
    Line,
    Fill,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NameAndTemplate {
    pub name: String,
    /// The kind to copy. Empty for a blank kind.
    pub template: String,
}

/// All of a world's rules as one text, with the words that complete it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RulesText {
    /// Tells one world's draft from another's, across a reload too.
    pub world: String,
    pub text: String,
    pub phrases: Vec<PhraseChoice>,
    pub kinds: Vec<String>,
    pub groups: Vec<String>,
    pub counters: Vec<String>,
    pub sliders: Vec<String>,
    pub scents: Vec<String>,
    pub grounds: Vec<String>,
    pub pictures: Vec<&'static str>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TextCheck {
    pub faults: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    /// The kinds that applying the text would delete.
    pub removed_kinds: Vec<String>,
}

/// What the pixel editor opens with.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrawingPanel {
    pub owner: DrawingOwner,
    pub side: usize,
    pub most_frames: usize,
    pub palette: Vec<Paint>,
    /// Each has a letter of the palette for each pixel, row by row. Empty if there is no drawing yet.
    pub frames: Vec<String>,
}

/// One kind's rule cards.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RulesPanel {
    pub name: String,
    pub owner: Owner,
    pub is_invented: bool,
    /// The kind is invented, or its stock rules have been changed.
    pub is_custom: bool,
    pub advice: &'static str,
    pub rules: Vec<Card>,
    pub traits: Vec<Card>,
    /// When this changes, an open slider may no longer belong to the same number.
    pub clause_count: usize,
    pub phrases: Vec<PhraseChoice>,
    /// The kinds whose cards can be shown, which always include this one.
    pub kinds: Vec<String>,
    pub pictures: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Card {
    /// The card's index among its kind's cards.
    pub line: usize,
    /// Its index among the lines that the world follows, as in `Selection::line`. None for a new card with a blank.
    pub line_in_force: Option<usize>,
    pub words: Vec<Word>,
    /// A rule above this one takes every turn.
    pub is_unreached: bool,
    /// Says what a card with a blank does meanwhile.
    pub unfinished: Option<&'static str>,
}

/// A piece of a card's sentence.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Word {
    Text(String),
    /// Opens a menu of the phrases in this section.
    Phrase {
        clause: usize,
        text: String,
        phrase: &'static str,
        section: Section,
    },
    Name(NameWord),
    Number(NumberWord),
    /// Words for the player, which are typed.
    Quote {
        clause: usize,
        term: usize,
        value: String,
    },
}

/// A term that opens a menu of names.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NameWord {
    pub clause: usize,
    pub term: usize,
    /// Empty for a blank, which the user has yet to fill.
    pub value: String,
    pub label: &'static str,
    pub icon: Option<Surface>,
    pub choices: Vec<String>,
    /// The user may also type a new name.
    pub allows_other: bool,
}

/// A term that opens a slider.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NumberWord {
    pub clause: usize,
    pub term: usize,
    pub value: String,
    pub unit: &'static str,
    pub placeholder: Placeholder,
    /// The counters and sliders that may stand in place of the number.
    pub names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PhraseChoice {
    pub phrase: &'static str,
    pub section: Section,
    pub caption: String,
    /// What it can be said of.
    pub owners: Vec<Owner>,
    /// The heading that it stands under in a menu.
    pub topic: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Selection {
    pub kind: String,
    pub description: String,
    /// The line of the rule that the entity is following.
    pub line: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KindEntry {
    /// The kind's index in `Readings::counts`.
    pub kind: usize,
    pub name: String,
    pub purpose: String,
    pub is_invented: bool,
    /// Set only for an invented kind that is a copy of one of ours.
    pub template: Option<String>,
    /// The kind's rules were guessed from its lines in its file.
    pub is_guessed: bool,
    pub can_place: bool,
}

/// Facts that change when a world is opened or edited.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorldPanel {
    pub name: String,
    /// What a sample is about. Empty for other worlds.
    pub blurb: String,
    pub start: StartPanel,
    pub lab: LabPanel,
    /// The experiment on show was run on other rules, or from another start.
    pub is_experiment_outdated: bool,
    /// The speed is in quarters of real time.
    pub speed: u32,
    pub is_own: bool,
    pub notes: Vec<Diagnostic>,
    pub sprite_note: Option<String>,
    pub renewal: bool,
    pub kinds: Vec<KindEntry>,
    /// Says what the guessed kinds were taken for. Empty if there are none.
    pub guesses: String,
    /// The kinds whose rules can be copied.
    pub templates: Vec<String>,
    pub terrains: Vec<String>,
    /// What the world's total is called, or None if no rule adds to it.
    pub total_name: Option<&'static str>,
    pub picture_width: i32,
    pub picture_height: i32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Says what the latest edit, undo or redo could not do.
    pub edit_note: Option<String>,
    /// The name of the world that this one replaced.
    pub previous: Option<String>,
}

/// Facts that change as a world runs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readings {
    pub summary: String,
    pub clock: String,
    pub delivered: u64,
    pub paused: bool,
    pub pause_label: &'static str,
    /// Says what speed the world manages, if it can't keep up with the chosen one.
    pub slowdown: Option<String>,
    /// The number of entities of each kind.
    pub counts: Vec<usize>,
    pub idle: Option<String>,
    pub limit_reached: Option<String>,
    pub game_over: Option<String>,
    pub has_player: bool,
    pub has_button: bool,
    pub selected: Option<Selection>,
    pub following: bool,
}

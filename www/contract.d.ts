// Generated from the Rust types by `make contract`. Don't edit it.

export type Companion = { game: string, file: number, };
export type Device = "mouse" | "touch";
export type Diagnostic = {
/**
 * Counted from 1. None for a fault of the whole file.
 */
line: number | null,
/**
 * The cause and, after a semicolon, what to do.
 */
message: string, };
export type Effect<View, Surface, Stored> = { "view": View } | { "redraw": Surface } | { "sound": Tone } | { "vibrate": number } | { "announce": string } | { "notice": string } | { "download": { name: string, text: string, } } | { "refuse": Refusal } | { "store": Stored } | "ask_for_stored" | { "set_link": string } | { "daily": RoundReport | null };
export type Input = { "key_down": Key } | { "key_up": Key } | { "press": Point } | { "move": Point } | { "release": Point } | "cancel" | { "pan": Point } | { "zoom": { steps: number, at: Point, } } | { "resize": Point } | { "device": Device } | "blur";
export type Key = "left" | "right" | "up" | "down" | "action" | "escape" | "shift" | { "letter": string };
/**
 * Files go by their places in the list that was given.
 */
export type Plan = {
/**
 * In the order in which to open them or, in a folder, those with the usual names, the likeliest first.
 */
documents: Array<number>,
/**
 * A folder's files that only their content can tell from notes and licences.
 */
maybe_documents: Array<number>,
/**
 * Then only the fullest document is opened, and the others are offered.
 */
is_folder: boolean,
/**
 * To open after the documents. In a folder, only the one that lies nearest to the document.
 */
companions: Array<Companion>, pictures: Array<number>, head_bytes: number,
/**
 * What to say if there is no document, and no game wants the pictures.
 */
nothing_to_open: string, };
/**
 * In CSS pixels from the screen's top left.
 */
export type Point = [number, number];
export type Refusal = { subject: Subject, reason: string, };
export type RoundReport = { seed: number, status: RoundStatus,
/**
 * A count that never falls within a try, so that a lower one shows another try.
 */
progress: number, score: number, stars: number, };
export type RoundStatus = "fresh" | "unscored" | "under_way" | "decided" | "over";
/**
 * What was refused.
 */
export type Subject = "request" | { "file": string } | "storage";
/**
 * A note that slides from one pitch to another as it fades.
 */
export type Tone = { wave: Wave, from_hz: number, to_hz: number, ms: number, delay_ms: number, volume_percent: number, };
export type Verdict = { "open": { game: string, doubt: string | null,
/**
 * None for a file that is not clearly the game's.
 */
fullness: number | null, } } | "backup" | { "refuse": Refusal };
export type Wave = "sine" | "triangle" | "square" | "sawtooth";

export namespace targets {
export type Contract = { command: Command, view: View, surface: Surface, stored: string };
export type Change = "better" | "worse";
export type Command = { "mode": Mode } | { "tune": Tuning | null } | "pause" | "resume" | "restart" | { "go_back": number };
export type Figure = { name: string, value: string | null,
/**
 * Over the player's earlier rounds.
 */
usual: string | null, change: Change | null, };
export type Mode = "classic" | "moving" | "precision" | "flick" | "track";
export type Panel = { stage: Stage, mode: Mode, name: string, scrolls: boolean,
/**
 * None in an arena.
 */
tuning: Tuning | null,
/**
 * The link to a custom round.
 */
custom: string | null,
/**
 * Whose records are on show.
 */
device: Device, best: string | null, score_to_beat: string | null, is_beaten: boolean, verdict: string | null,
/**
 * Whether a link makes every round the same.
 */
is_fixed: boolean, is_daily: boolean, waiting: Array<Waiting>,
/**
 * Of the last round to end.
 */
results: Results | null, };
export type Readouts = { seconds_left: number, score: string, streak: number, };
export type Results = { score: string, is_new_best: boolean, figures: Array<Figure>, remarks: Array<string>,
/**
 * The link that challenges a friend.
 */
challenge: string, };
export type Stage = "start" | "playing" | "paused" | "ending" | "over";
export type Surface = "screen" | "minimap" | "aim" | "times" | "history";
/**
 * Of a drill.
 */
export type Tuning = {
/**
 * A target's width.
 */
size: number, count: number,
/**
 * Units a second.
 */
speed: number, seconds: number, };
export type View = { "panel": Panel } | { "readouts": Readouts };
/**
 * An unfinished round.
 */
export type Waiting = { id: number, mode: Mode, summary: string, };
}

export namespace breakout {
export type Contract = { command: Command, view: View, surface: Surface, stored: string };
export type Card = { name: string, gain: string,
/**
 * Empty for most.
 */
price: string, };
export type Command = { "level": number } | { "difficulty": Difficulty } | "menu" | "restart" | "skip" | "retry" | { "go_back": number } | "campaign" | "download_level" | { "choose": number } | "new_run" | { "stick": number } | "proceed" | { "play_set": number } | { "edit_set": number } | { "remove_set": number } | "edit_campaign" | "edit_blank" | "try" | "undo" | "redo" | { "editor": Tool };
export type Difficulty = "easy" | "normal" | "hard";
export type EditorPanel = { name: string, titles: Array<string>,
/**
 * The level on show, counted from 0.
 */
at: number, author: string, brush: Surface, is_mirrored: boolean, fills: boolean, can_undo: boolean, can_redo: boolean, can_add: boolean, warning: string | null,
/**
 * On the file that the set came from.
 */
notes: Array<Diagnostic>,
/**
 * None for a level with nothing to break.
 */
link: string | null, };
export type FeatEntry = { card: number, task: string, reached: number, goal: number,
/**
 * This run has unlocked it.
 */
is_new: boolean, };
export type Figure = { label: string, value: string, };
export type InForce = { label: string, is_good: boolean, seconds_left: number, };
export type Keeping = "stored" | "for_this_visit" | "removed";
export type LegendEntry = { icon: Surface, meaning: string,
/**
 * Whether the legend lists it. The editor has them all.
 */
is_listed: boolean, };
export type LevelChoice = {
/**
 * Counted from 1.
 */
number: number, title: string, };
export type Mode = "campaign" | "run" | "edit";
export type Panel = { mode: Mode, paused: boolean, has_ended: boolean, is_record: boolean, is_daily: boolean, difficulty: Difficulty,
/**
 * Counted from 1.
 */
level: number, title: string, author: string,
/**
 * Those that may be chosen, and the one on show.
 */
levels: Array<LevelChoice>, level_count: number,
/**
 * None for the campaign.
 */
set_name: string | null,
/**
 * On that set's file.
 */
notes: Array<Diagnostic>, skip_voids_score: boolean, score_is_void: boolean,
/**
 * How a challenge stands.
 */
verdict: string | null,
/**
 * For where that has no room.
 */
brief_verdict: string | null, can_retry: boolean,
/**
 * The link that challenges a friend.
 */
challenge: string | null,
/**
 * For each place on the shelf, a line about its run, if that is of this mode.
 */
set_aside: Array<string | null>, sets: Array<SetEntry>, offers: Array<number>, build: Array<number>, tally: Array<Figure>, feats: Array<FeatEntry>, };
export type Readouts = { score: number, lives: number, multiplier: number, };
export type SetEntry = { name: string, summary: string, keeping: Keeping, };
export type Stage = "between" | "playing" | "menu" | "outcome" | "editing";
export type Surface = "screen" | { "brick": string } | { "bonus": string };
/**
 * Bricks and bonuses go by their letters in a level file, and `.` rubs out.
 */
export type Tool = { "brick": string } | { "bonus": string } | "mirror" | "fill" | { "show": number } | "add" | "duplicate" | "remove" | "earlier" | "later" | { "title": string } | { "author": string } | { "name": string } | "download";
export type View = { "panel": Panel } | { "best": number } | { "legend": Array<LegendEntry> } | { "cards": Array<Card> } | { "editor": EditorPanel | null } | { "readouts": Readouts } | { "effects": Array<InForce> } | { "stage": Stage };
}

export namespace catan {
export type Contract = { command: Command, view: View, surface: Surface, stored: string };
export type AdviceView = { players: number,
/**
 * The number of settlements on the board.
 */
placed: number, is_drafting: boolean,
/**
 * Says whose turn it is.
 */
turn: string,
/**
 * Says how the picks are ranked.
 */
basis: string | null, last_road: RoadPicker | null, picks: Array<PickItem>, pairs: Array<PairItem>, spread: Spread | null, robber: Tile | null,
/**
 * Whether the draft is over and can be reviewed, so that a seat can be chosen.
 */
can_review: boolean, reviewed_seat: Seat, seat_names: Array<string>, tile_names: Array<string>, spot_names: Array<string>, };
export type Alternative = { title: string, label: SpotLabel, road_phrase: string | null, odds: Odds, reason: string, };
export type Amount = { good: Resource, amount: number, };
export type BatchMessage = {
/**
 * The position after the pick that is being tried.
 */
board: BoardData,
/**
 * The seed's high and low halves, because a JavaScript number can't hold 64 bits.
 */
seed: [number, number], games: { start: number, end: number, }, };
/**
 * A round of batches for the workers. It replaces any round that they are playing.
 */
export type Batches = { round_id: number, batches: Array<BatchMessage>, };
export type BoardData = { layout: LayoutData,
/**
 * One for each tile, in the layout's order.
 */
faces: Array<FaceData>, harbours: Array<HarbourData>, robber: Tile | null, players: number, settled: Array<SettlementData>, dealt: Dealt, };
/**
 * The layouts that the page offers. Links and stored data name them instead of listing their tiles.
 */
export type BuiltIn = "base" | "large";
export type Column = "spot" | "total" | "pips" | { "of": Resource };
export type Command = { "tab": Tab } | { "deal": Style } | "deal_again" | { "roll": number } | "roll_again" | "cancel" | { "layout": BuiltIn } | { "part": Part } | { "enter": Entry } | { "type": string } | { "retype": string } | "undo" | "redo" | { "open_saved": number } | { "delete_saved": number } | "go_back" | { "other_tab_stored": string } | { "heat": Heat } | { "zoom": number } | { "sort": Column } | { "select": Spot } | { "players": number } | { "settle": Spot } | { "settle_with_road": [Spot, Spot] } | { "road": Spot } | "restart_draft" | { "robber": Tile | null } | { "pair": [Spot, Spot] } | { "all_ids": boolean } | { "batch_results": { round_id: number, wins: Array<[number, number, number, number, number, number]>, } } | { "new_practice": number } | "place" | { "try_again": number } | { "focus": number } | { "review_seat": Seat } | "watch" | "download_layout" | "download_table";
/**
 * How the board got its tiles.
 */
export type Deal = "random" | "entered" | "uploaded" | Style;
/**
 * How much of a board was dealt at random. The rest is the user's.
 */
export type Dealt = { "everything": Style | null } | "tiles" | "resources" | "nothing";
export type DetailsView = { rows: Array<SpotRow>, is_cut: boolean, sorted_by: Column, ascending: boolean,
/**
 * Each good's pips over the whole board.
 */
supply: Array<Amount>, totals: Array<Total>, link: string, };
export type Entry = "clear" | { "resource": Resource } | { "number": number } | "spiral" | { "harbour": Harbour } | "no_harbour" | { "next_shore": number };
export type FaceData = { resource: Resource | null, number: number | null, };
export type FileRead = { name: string, summary: string, notes: Array<string>, };
export type Grade = "best" | "equal" | "good" | "doubtful" | "mistake" | "blunder";
/**
 * A harbour trades two cards of its resource for one card. One without a resource trades three of any.
 */
export type Harbour = Resource | null;
export type HarbourData = {
/**
 * The index of its shore, clockwise from the top left.
 */
shore: number,
/**
 * None for a 3:1 harbour.
 */
resource: Resource | null, };
export type Heat = "off" | "total" | { "of": Resource };
export type JobProgress = {
/**
 * The share of the needed games that has been played.
 */
thousandths: number, is_review_awaited: boolean, };
export type KeypadKey = { entry: Entry, icon: Resource | null, label: string,
/**
 * How many of this piece are left to place. It is below zero if the board has too many.
 */
left: number, };
export type KeypadView = { part: Part, keys: Array<KeypadKey>, progress: string, typed: string,
/**
 * Says why `typed` can't be read yet, or else how to type.
 */
typed_note: string, };
export type LayoutData = { "built_in": BuiltIn } | { "custom": { tiles: Array<TileData>, spot_ids: Array<string>, } };
export type Leaders = { good: Resource, cards: number, most: Array<Tie>, pips: number,
/**
 * Says so if all spots with the most cards also have the best odds. `best` then lists only the others.
 */
agreement: string, best: Array<Tie>, };
/**
 * A chance to win and its margin, in tenths of a percentage point.
 */
export type Odds = { win: number, margin: number, };
export type PairItem = { pair: [Spot, Spot], name: string, score: Score, };
export type PanelView = { tab: Tab, deal: Deal,
/**
 * None for a layout from a file.
 */
layout: BuiltIn | null,
/**
 * The number of rolls behind the figures that are shown.
 */
rolled: number,
/**
 * The number of rolls of the latest run, which may not have finished.
 */
rolls_wanted: number, roll_choices: Array<number>, spots: number, leaders: Array<Leaders>, standouts: Array<SpotLabel>,
/**
 * Whether a plain shuffle has put a 6 or an 8 beside another.
 */
do_reds_touch: boolean, surplus_note: string | null, robber_note: string | null, files: Array<FileRead>, can_undo: boolean, can_redo: boolean, };
/**
 * What is being entered, in the order in which a board is set up.
 */
export type Part = "resources" | "numbers" | "harbours";
export type PickItem = { letter: string, label: SpotLabel,
/**
 * The spot that the pick's road points to.
 */
road: Spot, road_phrase: string,
/**
 * None until the games have been played.
 */
odds: Odds | null,
/**
 * Names the earlier pick that this one can't be told from.
 */
tie_note: string | null, reason: string,
/**
 * The quick score of this pick together with the seat's other settlement, which `score_note` names.
 */
score: Score, score_note: string, };
export type PracticeView = { is_daily: boolean, players: number, seat: Seat, seating: string,
/**
 * Says whose turn it is. None once the draft is over.
 */
prompt: string | null,
/**
 * Whether it is the player's turn, and they have yet to choose a spot.
 */
needs_spot: boolean, pending: RoadPicker | null, can_place: boolean, link: string,
/**
 * Says what a pick has cost over the latest first tries. None before the first result.
 */
recent_loss: string | null, };
/**
 * What the selected spot yields, for the line under the board.
 */
export type Readout = { spot: Spot, heading: string, yields: string, };
export type ReplayView = { heading: string, seats: Array<SeatScore>, };
export type Resource = "brick" | "forest" | "ore" | "sheep" | "wheat" | "desert";
export type ReviewView = { seat: Seat, picks: Array<ReviewedPick>,
/**
 * The index of the pick that the board shows. None during a replay.
 */
focus: number | null, chances: Array<SeatChance>, };
export type ReviewedPick = { name: string, grade: Grade, grade_label: string,
/**
 * Says how much winning chance the pick gave away.
 */
cost: string, own: Alternative, better: Alternative | null, };
export type RoadChoice = { towards: Spot, arrow: string, name: string, is_chosen: boolean, };
/**
 * A settlement whose road can be turned.
 */
export type RoadPicker = { spot_name: string,
/**
 * The possible roads, from left to right.
 */
roads: Array<RoadChoice>, };
export type SavedBoardItem = { name: string, contents: string, is_open: boolean, };
export type SavedBoardsView = { boards: Array<SavedBoardItem>,
/**
 * Says what was last replaced, while `GoBack` can open it.
 */
replaced_note: string | null, };
export type Score = { production: number, variety: number, balance: number, scarcity: number, harbour: number, };
/**
 * A player, by their position in the order of play, from 0.
 */
export type Seat = number;
export type SeatChance = { name: string, odds: Odds,
/**
 * The length of the seat's bar, from 0 to 1.
 */
bar: number, };
export type SeatScore = { name: string, points: number,
/**
 * Names the longest road and the largest army, if the seat holds them.
 */
awards: string,
/**
 * The length of the seat's bar, which is 1 at the points that win.
 */
bar: number, };
export type SettlementData = { spot: Spot, road: Spot | null, };
/**
 * A corner of a tile, where a settlement can stand. It is an index into the layout's spots.
 */
export type Spot = number;
export type SpotLabel = { spot: Spot, id: string, name: string, };
export type SpotRow = { label: SpotLabel, rank: number, stands_out: boolean, total: Yield, goods: Array<Yield>, };
/**
 * The cards that a pair of spots collects in a game.
 */
export type Spread = { pair: [Spot, Spot], summary: string, };
export type Style = "plain" | "spiral" | "reds_apart" | "balanced";
export type Surface = "screen" | "picture" | "dice" | "spread" | "losses" | { "icon": Resource } | { "seat": Seat };
export type Tab = "analysis" | "board" | "draft" | "practice" | "details";
/**
 * Spots that share a lead because they are on the same tiles of the good.
 */
export type Tie = { tiles: string, spots: Array<SpotLabel>, };
/**
 * A hexagon of the board. It is an index into the layout's tiles.
 */
export type Tile = number;
export type TileData = { id: string,
/**
 * The axial coordinates q and r.
 */
hex: [number, number], corners: [Spot, Spot, Spot, Spot, Spot, Spot], };
/**
 * How often the dice made a total, and how often the odds promise it.
 */
export type Total = { total: number, rolled: number, expected: number, };
export type View = { "panel": PanelView } | { "keypad": KeypadView } | { "advice": AdviceView } | { "details": DetailsView } | { "practice": PracticeView } | { "readout": Readout | null } | { "roll_progress": number | null } | { "zoomed": boolean } | { "all_ids": boolean } | { "batches": Batches } | { "job_progress": JobProgress } | { "review": ReviewView | null } | { "replay": ReplayView | null } | { "saved_boards": SavedBoardsView };
export type Yield = { cards: number, margin: number, pips: number, };
}

export namespace gaia {
export type Contract = { command: Command, view: View, surface: Surface, stored: KeptWorld };
export type Cast = "miners" | "ocean" | "forest" | "gatherers";
/**
 * A phrase as its author wrote it, with what stands in its gaps. It means nothing to the rules.
 */
export type Clause = { phrase: string, terms: Array<string>, };
export type Command = "pause" | "step" | { "speed": number } | { "zoom": number } | "follow" | { "tool": Tool } | { "stroke": Stroke } | { "margin": number } | "undo" | "redo" | "populate" | { "study": string } | { "define": Definition } | { "invent": Likeness } | { "liken": Likeness } | { "discard": string } | { "own_picture": string } | { "renewal": boolean } | "default_world" | { "sample": string } | "restart" | { "new": { cols: number, rows: number, cast: Cast, } } | "go_back" | { "save": Array<PackedSprite> } | "export" | "save_rules" | "save_census" | "share" | { "packed": string } | { "arrive": string } | { "unpacked": string } | { "restored": { key: string, name: string, paused: boolean, notes: Array<Diagnostic>, wardrobe: Wardrobe | null, } } | "store" | { "renamed": { id: string, name: string, } } | { "forgotten": string } | "store_anew" | { "offer_pictures": Array<string> } | { "dress": { world: number, wardrobe: Wardrobe, } };
export type Decoding = { world: number, list: ImageList,
/**
 * By frame.
 */
pictures: Array<Picture | null>, };
/**
 * A kind as its author wrote it. A line is one trait, or a rule's conditions and then its acts.
 */
export type Definition = { name: string, lines: Array<Array<Clause>>, };
export type Frame = {
/**
 * None for one that came without its imagelist.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue to make transparent, or nothing.
 */
transparent: Array<number>, fault: ImageFault | null, };
/**
 * What may stand in a gap of a phrase.
 */
export type Gap = "kind" | "thing" | "group" | "name" | "counter" | "its" | "amount" | "reach" | "number" | "turns" | "time" | "percent" | "speed" | "ground" | "picture";
/**
 * Why a frame's picture can't be used.
 */
export type ImageFault = "missing" | "broken" | "other_format" | "too_large";
export type ImageList = { frames: Array<Frame>, warnings: Array<Diagnostic>, };
/**
 * The ids of the kept worlds that are on show, and that `GoBack` would bring back.
 */
export type InHand = { open: string | null, previous: string | null, };
export type KeptWorld = { id: string, key: string, replaces: string | null,
/**
 * The user has done something since the record that it replaces, and not only let time pass.
 */
has_edits: boolean, name: string, portrait: Portrait, paused: boolean, notes: Array<Diagnostic>, wardrobe: Wardrobe | null,
/**
 * Then `text` is only the last part, and the others have come as views.
 */
is_in_parts: boolean,
/**
 * A save.
 */
text: string, };
export type KindEntry = { kind: number, name: string, purpose: string, is_invented: boolean,
/**
 * Only of an invented kind that is a copy of one of ours.
 */
model: string | null,
/**
 * Its file has only values for it, from which its rules were guessed.
 */
is_guessed: boolean, can_place: boolean, };
export type Likeness = { name: string,
/**
 * Empty for none.
 */
model: string, };
/**
 * A frame of an author's sprites, as a save carries it.
 */
export type PackedSprite = {
/**
 * A kind or a terrain.
 */
name: string,
/**
 * In Base64.
 */
png: string, };
export type Part = { word: string, gap: Gap | null, };
export type PhraseEntry = { phrase: string, parts: Array<Part>, section: Section,
/**
 * It speaks of “it”, which an earlier clause must give.
 */
needs_it: boolean, gives_it: boolean,
/**
 * The phrase to put before it, in a rule that has no other.
 */
usual_condition: string | null, };
/**
 * Where the picture for a frame is.
 */
export type Picture = { "offered": number } | { "worn": number } | { "packed": string };
/**
 * What a list of worlds shows of one.
 */
export type Portrait = { cols: number, rows: number,
/**
 * Of the picture, whose pixels follow row by row.
 */
width: number, rgba: Array<number>, };
/**
 * Facts that change as it runs.
 */
export type Readings = { summary: string, clock: string, delivered: number, paused: boolean,
/**
 * The speed that it manages, where that falls short.
 */
managed_hundredths: number | null,
/**
 * By kind.
 */
counts: Array<number>, idle: string | null, limit_reached: string | null, game_over: string | null, has_player: boolean, selected: Selection | null, following: boolean, };
/**
 * One kind's rules, and what their menus offer.
 */
export type RulesPanel = { definition: Definition, is_invented: boolean,
/**
 * They are not the stock ones.
 */
is_custom: boolean,
/**
 * No rule after this one is ever reached.
 */
final_line: number | null, likeliest_other: string, phrases: Array<PhraseEntry>, kinds: Array<string>, groups: Array<string>, own_counters: Array<string>, counters: Array<string>, grounds: Array<string>, pictures: Array<string>, };
export type Section = "trait" | "when" | "do";
export type Selection = { kind: string, description: string,
/**
 * Among its kind's lines: the rule that it is following.
 */
line: number | null, };
export type Stroke = "free" | "line" | "fill";
export type Surface = "screen" | "populations" | "deliveries" | "picture" | { "art": string } | { "kind": string } | { "terrain": string };
export type Tool = "inspect" | "erase" | { "terrain": string } | { "kind": string };
export type View = "opened" | { "world": WorldPanel } | { "readings": Readings } | { "brush": { tool: Tool, stroke: Stroke, margin: number, } } | { "rules": RulesPanel } | { "rules_added": string } | { "pack": string } | { "unpack": { packed: string, most_bytes: number, } } | { "shared": { query: string | null, note: string, } } | { "downloaded": string } | "resume" | { "part": { text: string, is_first: boolean, } } | { "in_hand": InHand } | { "decode": Decoding } | { "wardrobes": { worn: number | null, spare: number | null, } };
/**
 * An author's pictures, which the shell holds under a number: one for each usable frame of the list, in order.
 */
export type Wardrobe = { id: number, list: ImageList, };
/**
 * Facts that change with the world.
 */
export type WorldPanel = { name: string,
/**
 * Empty but for a sample.
 */
blurb: string, can_restart: boolean,
/**
 * In quarters of real time.
 */
speed: number, is_own: boolean, notes: Array<Diagnostic>, sprite_note: string | null, renewal: boolean, kinds: Array<KindEntry>,
/**
 * What a kind can be made like.
 */
models: Array<string>, terrains: Array<string>,
/**
 * What its total is called; None where no rule adds to it.
 */
total_name: string | null, picture_width: number, picture_height: number, can_undo: boolean, can_redo: boolean,
/**
 * What the latest undo or redo could not do.
 */
shortfall: string | null,
/**
 * The name of the world that it replaced.
 */
previous: string | null, };
}

export namespace puzzle {
export type Contract = { command: Command, view: View, surface: Surface, stored: null };
export type Command = { "take": Piece } | "run" | "skip" | "again" | "watch_par" | "new_valley";
export type Panel = { phase: Phase, in_hand: Piece, placed: Array<Piece>, can_run: boolean, hint: string, time_left: string,
/**
 * So far, in the world on show.
 */
delivered: number, unaided: number, par: number | null,
/**
 * Once the player's shift has been seen.
 */
verdict: string | null, shows_par: boolean,
/**
 * To this valley, without the pieces.
 */
link: string, };
export type Phase = "placing" | "waiting" | "watching" | "over";
export type Piece = "blacksmith" | "bridge" | "tower";
export type Surface = "screen" | { "piece": Piece };
export type View = { "panel": Panel };
}

export namespace daily {
export type Contract = { command: Command, view: View, surface: Surface, stored: string };
export type Calendar = {
/**
 * Before the first, in a week that begins on Monday.
 */
blanks: number, days: Array<Square>, has_earlier: boolean, has_later: boolean, };
export type Command = { "today": string } | { "report": [Round, RoundReport] } | "earlier_month" | "later_month";
export type Item = { game: Round, name: string, task: string, mark: Mark | null, way: Way, };
/**
 * A first try.
 */
export type Mark = { score: string, stars: number, next_star: string | null, };
export type Programme = { date: string, is_today: boolean, rounds: Array<Item>, is_begun: boolean,
/**
 * Such as “7 of 12 stars”.
 */
stars: string,
/**
 * None once all four scores are final.
 */
next: Way | null, streak: number, longest_streak: number,
/**
 * To yesterday, while that is still worth finishing.
 */
catch_up: Way | null, link: string,
/**
 * To share with that link.
 */
result: string, };
export type Round = "targets" | "breakout" | "catan" | "gaia";
export type Square = { date: string, number: number,
/**
 * None for a day that is yet to come.
 */
link: string | null,
/**
 * None for one that is unplayed.
 */
stars: number | null, counts_for_streak: boolean, is_on_show: boolean, is_today: boolean, };
/**
 * Stands over a round in its own game.
 */
export type Strip = { home: Way,
/**
 * Where that is not today.
 */
date: string | null, standing: string, mark: Mark | null, next: Way | null,
/**
 * The round has just ended, so the way on is what the player wants.
 */
is_over: boolean, };
export type Surface = "screen";
export type View = { "day": Programme } | { "calendar": Calendar } | { "strip": Strip | null };
export type Way = { label: string, link: string, };
}

export namespace saved_data {
export type Backup = { stores: { [key in string]: string }, worlds: Array<PackedWorld>, };
export type Frame = {
/**
 * None for one that came without its imagelist.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue to make transparent, or nothing.
 */
transparent: Array<number>, fault: ImageFault | null, };
/**
 * What this browser has.
 */
export type Holdings = { stores: { [key in string]: string }, worlds: Array<KnownWorld>, };
/**
 * Why a frame's picture can't be used.
 */
export type ImageFault = "missing" | "broken" | "other_format" | "too_large";
export type ImageList = { frames: Array<Frame>, warnings: Array<Diagnostic>, };
export type Item = { game: Round, name: string, task: string, mark: Mark | null, way: Way, };
/**
 * What tells one of a browser's worlds from the others.
 */
export type KnownWorld = { id: string, key: string, name: string, };
/**
 * A first try.
 */
export type Mark = { score: string, stars: number, next_star: string | null, };
export type Overview = { daily: Programme,
/**
 * By game.
 */
games: { [key in string]: SaveSummary }, };
export type PackedCostume = { name: string,
/**
 * The picture's file.
 */
base64: string, transparent: Array<number>, };
/**
 * One of Gaia's records.
 */
export type PackedWorld = { id: string, key: string, name: string, saved_at: number, portrait: Portrait | null, paused: boolean, notes: Array<Diagnostic>, imagelist: ImageList | null, costumes: Array<PackedCostume>,
/**
 * A save, which has its own version and is checked as it is opened.
 */
text: string, };
/**
 * What a list of worlds shows of one.
 */
export type Portrait = { cols: number, rows: number,
/**
 * Of the picture, whose pixels follow row by row.
 */
width: number, rgba: Array<number>, };
export type Programme = { date: string, is_today: boolean, rounds: Array<Item>, is_begun: boolean,
/**
 * Such as “7 of 12 stars”.
 */
stars: string,
/**
 * None once all four scores are final.
 */
next: Way | null, streak: number, longest_streak: number,
/**
 * To yesterday, while that is still worth finishing.
 */
catch_up: Way | null, link: string,
/**
 * To share with that link.
 */
result: string, };
/**
 * An unfinished round, and the link query that continues it.
 */
export type Resume = { summary: string, query: string, };
export type Round = "targets" | "breakout" | "catan" | "gaia";
export type SaveSummary = {
/**
 * The best scores, each with the name of its mode.
 */
bests: Array<string>, resume: Resume | null, };
export type Way = { label: string, link: string, };
export type Written = { text: string,
/**
 * A sentence for each part with which the file would not open.
 */
left_out: Array<string>, };
}

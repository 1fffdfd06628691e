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
export type ActiveBonusEntry = {
/**
 * The bonus's name and the seconds that it has left.
 */
label: string, is_good: boolean, };
export type Command = { "level": number } | { "difficulty": Difficulty } | "menu" | "restart" | "skip" | "retry" | { "go_back": SuspendedIndex } | "campaign" | "download_level" | { "choose": number } | "new_run" | { "stick": number } | "proceed" | { "play_set": SetIndex } | { "edit_set": SetIndex } | { "remove_set": SetIndex } | "edit_campaign" | "edit_blank" | "playtest" | "undo" | "redo" | { "editor": Tool };
export type Difficulty = "easy" | "normal" | "hard";
export type EditorPanel = {
/**
 * The set's name. The title and the author are the shown level's.
 */
name: string, title: string, author: string, level_label: string, level_choices: Array<string>,
/**
 * The index of the shown level.
 */
shown: number, brush: Surface, is_mirrored: boolean, fills: boolean, can_undo: boolean, can_redo: boolean, can_add: boolean, can_move_earlier: boolean, can_move_later: boolean,
/**
 * A warning about the level, or else the brush and the level's name.
 */
status: string, is_warning: boolean,
/**
 * The warnings about the file that the set came from.
 */
notes: Array<Diagnostic>,
/**
 * The query of the link that shares the level. None for a level with nothing to break.
 */
link: string | null, };
export type FeatEntry = {
/**
 * The upgrade that the feat unlocks.
 */
upgrade: number,
/**
 * The task, and how far the player has come with it.
 */
progress: string, is_done: boolean,
/**
 * Whether the current run did the feat.
 */
is_new: boolean, };
/**
 * The parts of the panel that a generated run uses.
 */
export type GeneratedRunPanel = { is_daily: boolean, level_count: number,
/**
 * The current level and the number of levels, such as `3/8`.
 */
progress: string, offers: Array<number>,
/**
 * The upgrades that were chosen.
 */
build: Array<number>, shows_result: boolean, shows_record_badge: boolean, shows_best: boolean, stats: Array<StatEntry>, feats: Array<FeatEntry>,
/**
 * How many of the feats are done, such as `2 of 7`.
 */
feat_count: string, };
/**
 * A brush of the editor's palette, which may also be a line of the legend.
 */
export type LegendEntry = { icon: Surface, meaning: string,
/**
 * Whether the legend lists this entry.
 */
is_listed: boolean, is_eraser: boolean, };
export type LevelChoice = {
/**
 * The level, counted from 1.
 */
number: number, label: string, };
export type Mode = "campaign" | "run" | "edit";
/**
 * The value of the page's `data-phase` attribute.
 */
export type PagePhase = "between" | "playing" | "menu" | "outcome" | "editing";
export type Panel = { mode: Mode, difficulty: Difficulty,
/**
 * The current level, counted from 1.
 */
level: number, caption: string,
/**
 * The name of the level set, or of the campaign.
 */
set_name: string, level_label: string,
/**
 * The levels that may be chosen, and the current one.
 */
levels: Array<LevelChoice>,
/**
 * The warnings about the level set's file.
 */
notes: Array<Diagnostic>, close_label: string, skip_label: string, can_skip: boolean, can_retry: boolean, can_return_to_campaign: boolean,
/**
 * Whether to say that a skip has voided the score. In a challenge, the verdict says so.
 */
shows_void_note: boolean,
/**
 * How a challenge stands.
 */
verdict: string | null,
/**
 * The verdict or the void note in a few words, for small screens.
 */
brief_verdict: string | null,
/**
 * The query of the link that challenges a friend.
 */
challenge: string | null,
/**
 * The suspended runs of the current mode.
 */
suspended: Array<SuspendedEntry>, sets: Array<SetEntry>, generated: GeneratedRunPanel, };
export type Readouts = { score: number, lives: number,
/**
 * The score's multiplier, while it is above one.
 */
combo: string | null, };
export type SetEntry = { index: SetIndex, name: string, summary: string, is_removed: boolean, remove_label: string, };
/**
 * A position in the list of sets, where 0 is the newest.
 */
export type SetIndex = number;
export type StatEntry = { label: string, value: string, };
export type Surface = "screen" | { "brick": string } | { "bonus": string };
export type SuspendedEntry = { index: SuspendedIndex, summary: string, };
/**
 * A position in the list of suspended runs, where 0 is the newest.
 */
export type SuspendedIndex = number;
/**
 * Bricks and bonuses are named by their letters in a level file, and `.` is the eraser.
 */
export type Tool = { "brick": string } | { "bonus": string } | "mirror" | "fill" | { "show": number } | "add" | "duplicate" | "remove" | "earlier" | "later" | { "title": string } | { "author": string } | { "name": string } | "download";
export type UpgradeCard = { id: string, name: string, gain: string,
/**
 * The upgrade's drawback. Most have none, and leave this empty.
 */
price: string, };
export type View = { "panel": Panel } | { "best": number } | { "legend": Array<LegendEntry> } | { "upgrades": Array<UpgradeCard> } | { "editor": EditorPanel | null } | { "readouts": Readouts } | { "active_bonuses": Array<ActiveBonusEntry> } | { "menu_label": string } | { "phase": PagePhase };
}

export namespace catan {
export type Contract = { command: Command, view: View, surface: Surface, stored: string };
export type Advice = { reviewed_seat: number, players: number,
/**
 * None once the draft is over.
 */
seat: number | null,
/**
 * Why no games are played.
 */
only_quick: string | null, newest: Placing | null, placed: number, picks: Array<Pick>, pairs: Array<Pair>, spread: Spread | null, robber: number | null, tile_names: Array<string>, spot_names: Array<string>, };
export type Alternative = { place: Place, road: string | null, odds: Odds, reason: string, };
export type Amount = { good: Resource, amount: number, };
export type BuiltIn = "base" | "large";
export type Column = "spot" | "total" | "pips" | { "of": Resource };
export type Command = { "tab": Tab } | { "deal": Style } | "deal_again" | { "roll": number } | "roll_again" | "cancel" | { "layout": BuiltIn } | { "part": Part } | { "enter": Entry } | { "type": string } | { "retype": string } | "undo" | "redo" | { "open": number } | { "delete": number } | "go_back" | { "merge": string } | { "heat": Heat } | { "zoom": number } | { "sort": Column } | { "select": number } | { "players": number } | { "settle": number } | { "settle_with_road": [number, number] } | { "road": number } | "restart_draft" | { "robber": number | null } | { "pair": [number, number] } | { "all_ids": boolean } | { "played": [number, Array<[number, number, number, number, number, number]>] } | { "new_practice": number } | "place" | { "try_again": number } | { "focus": number } | { "review_seat": number } | "watch" | "download_layout" | "download_table";
/**
 * How the board came by its tiles.
 */
export type Deal = "random" | "entered" | "uploaded" | Style;
export type Details = { rows: Array<Row>, is_cut: boolean, sorted_by: Column, ascending: boolean,
/**
 * Each good's pips over the whole board.
 */
supply: Array<Amount>, totals: Array<Total>, link: string, };
export type Entry = "clear" | { "resource": Resource } | { "number": number } | "spiral" | { "harbour": Harbour } | "no_harbour" | { "next_shore": number };
export type FileRead = { name: string, summary: string, notes: Array<string>, };
export type Grade = "best" | "equal" | "good" | "doubtful" | "mistake" | "blunder";
/**
 * Trades two of its resource for one card or, with none, three of any.
 */
export type Harbour = Resource | null;
export type Heat = "off" | "total" | { "of": Resource };
export type Judged = { grade: Grade,
/**
 * These two are in tenths of a point.
 */
cost: number, margin: number, own: Alternative, better: Alternative | null, };
export type KeptBoard = { name: string, contents: string, is_open: boolean, };
export type Keypad = { part: Part, keys: Array<KeypadKey>, progress: string, typed: string,
/**
 * Why `typed` can't be read yet.
 */
fault: string | null, };
export type KeypadKey = { entry: Entry, icon: Resource | null, label: string,
/**
 * Below zero where there are too many.
 */
left: number, };
export type Leaders = { good: Resource, cards: number, most: Array<Tie>, pips: number,
/**
 * Whether all that have the most also have the best odds. `best` then has only the spots that luck hid.
 */
dice_agree: boolean, best: Array<Tie>, };
/**
 * In tenths of a point.
 */
export type Odds = { win: number, margin: number, };
export type Pair = { places: [Place, Place], score: Score, };
export type Panel = { tab: Tab, deal: Deal,
/**
 * None for a layout from a file.
 */
layout: BuiltIn | null,
/**
 * Of the result on show, and of the latest run, which may not have finished.
 */
rolled: number, rolls_wanted: number, spots: number, leaders: Array<Leaders>, standouts: Array<Place>,
/**
 * After a plain shuffle.
 */
do_reds_touch: boolean,
/**
 * What there is more of than in the standard set.
 */
surplus: Array<string>,
/**
 * The tile that it is on.
 */
robber: string | null, files: Array<FileRead>, can_undo: boolean, can_redo: boolean, };
/**
 * What is being entered, in the order in which a board is set up.
 */
export type Part = "resources" | "numbers" | "harbours";
export type Pick = { place: Place,
/**
 * The spot that it points to.
 */
road: number, direction: string,
/**
 * None until the games have been played.
 */
odds: Odds | null,
/**
 * The earlier pick that it can't be told from.
 */
equal_to: number | null, reason: string,
/**
 * The seat's other settlement, and the quick score of the two.
 */
partner: Place | null, score: Score, };
export type Place = { spot: number, id: string, name: string, };
/**
 * A settlement whose road can be turned.
 */
export type Placing = { place: Place, roads: Array<RoadChoice>, };
export type Practising = { is_daily: boolean, players: number, seat: number,
/**
 * None once the draft is over.
 */
to_move: number | null, is_second: boolean, placing: Placing | null, link: string,
/**
 * What a pick has cost over the latest so many first tries, in tenths of a point.
 */
recent_drafts: number, recent_loss: number, };
export type Resource = "brick" | "forest" | "ore" | "sheep" | "wheat" | "desert";
export type Reviewed = { seat: number, picks: Array<Judged>,
/**
 * The pick that is on the board.
 */
focus: number | null, chances: Array<Odds>, };
export type RoadChoice = { towards: number, direction: string, is_chosen: boolean, };
export type Row = { place: Place, rank: number, stands_out: boolean, total: Yield, goods: Array<Yield>, };
export type Score = { production: number, variety: number, balance: number, scarcity: number, harbour: number, };
export type SeatScore = { points: number, has_longest_road: boolean, has_largest_army: boolean, };
export type Shelved = { boards: Array<KeptBoard>,
/**
 * Says what was last replaced, while `GoBack` can open it.
 */
way_back: string | null, };
/**
 * A pair's cards in a game.
 */
export type Spread = { pair: [number, number], are_neighbours: boolean, unlucky: number, typical: number, lucky: number, means: Array<Amount>, };
export type Studying = {
/**
 * Of the games that are wanted.
 */
thousandths: number,
/**
 * The draft is over, and its review waits for them.
 */
is_awaited: boolean, };
export type Style = "plain" | "spiral" | "reds_apart" | "balanced";
export type Surface = "screen" | "picture" | "dice" | "spread" | "losses" | { "icon": Resource } | { "seat": number };
export type Tab = "analysis" | "board" | "draft" | "practice" | "details";
/**
 * Spots that share a lead because they are on the same tiles of the good.
 */
export type Tie = { tiles: string, places: Array<Place>, };
/**
 * How often the dice made a total, and how often the odds promise it.
 */
export type Total = { total: number, rolled: number, expected: number, };
/**
 * For the workers, in place of any that they have.
 */
export type Trials = { ticket: number, trials: Array<string>, };
export type View = { "panel": Panel } | { "keypad": Keypad } | { "advice": Advice } | { "details": Details } | { "spot": Row | null } | { "progress": number | null } | { "zoomed": boolean } | { "all_ids": boolean } | { "trials": Trials } | { "studying": Studying } | { "practising": Practising } | { "reviewed": Reviewed | null } | { "watched": Watched | null } | { "shelved": Shelved };
export type Watched = { turn: number, roll: number | null, seats: Array<SeatScore>, points_to_win: number, winner: number | null, };
export type Yield = {
/**
 * None for all goods together.
 */
good: Resource | null, cards: number, margin: number, pips: number, };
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

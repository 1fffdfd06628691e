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
export type Contract = { command: Command, view: View, surface: Surface, stored: WorldToStore };
export type Card = {
/**
 * The card's index among its kind's lines.
 */
line: number, words: Array<Word>,
/**
 * A rule above this one takes every turn.
 */
is_unreached: boolean, };
/**
 * `line` is an index into a kind's lines, `clause` into that line, and `term` into that clause's terms.
 */
export type CardEdit = { "add_rule": string } | { "add_trait": string } | { "add_clause": { line: number, phrase: string, } } | { "set_phrase": { line: number, clause: number, phrase: string, } } | { "remove_clause": { line: number, clause: number, } } | { "set_term": { line: number, clause: number, term: number, value: string, } } | { "move_line": { line: number, to: number, } } | { "remove_line": number } | { "set_picture": string };
export type Cast = "miners" | "ocean" | "forest" | "gatherers";
export type Command = "pause" | "step" | { "speed": number } | { "zoom": number } | "follow" | { "tool": Tool } | { "stroke": Stroke } | { "margin": number } | "undo" | "redo" | { "renewal": boolean } | "populate" | "restart" | { "show_rules": string } | { "edit_rules": { kind: string, edit: CardEdit, } } | { "invent": NameAndTemplate } | { "copy_rules": NameAndTemplate } | { "discard": string } | { "use_own_image": string } | { "offer_images": Array<string> } | { "check_image": { head: string, file_bytes: number, } } | { "refuse_image": { name: string, fault: ImageFault, } } | { "sprites_decoded": { world: number, sprite_set: SpriteSet, } } | "default_world" | { "sample": string } | { "new": { cols: number, rows: number, cast: Cast, } } | "go_back" | { "save": Array<EmbeddedSprite> } | "export" | "save_rules" | "save_census" | "share" | "prepare" | { "restored": RecordDetails } | "store" | "store_again" | { "renamed": { id: string, name: string, } } | { "deleted": string };
/**
 * Asks the shell to decode images into a sprite set.
 */
export type DecodeRequest = {
/**
 * The serial number of the world that the sprites are for.
 */
world: number, list: ImageList,
/**
 * One for each frame of the list.
 */
sources: Array<ImageSource | null>, };
/**
 * A frame of an author's sprites, as a save carries it.
 */
export type EmbeddedSprite = {
/**
 * A kind or a terrain.
 */
name: string,
/**
 * A PNG file, in Base64.
 */
png: string, };
export type Frame = {
/**
 * The frame's line in its imagelist, or None for an image that came without one.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue of the colour to make transparent. Empty for none.
 */
transparent: Array<number>, fault: ImageFault | null, };
/**
 * Why a frame's picture can't be used.
 */
export type ImageFault = "missing" | "broken" | "other_format" | "too_large";
export type ImageList = { frames: Array<Frame>, warnings: Array<Diagnostic>, };
/**
 * Where the shell finds a frame's image.
 */
export type ImageSource = { "offered": number } | { "current": number } | { "embedded": string };
export type KindEntry = {
/**
 * The kind's index in `Readings::counts`.
 */
kind: number, name: string, purpose: string, is_invented: boolean,
/**
 * Set only for an invented kind that is a copy of one of ours.
 */
template: string | null,
/**
 * The kind's rules were guessed from the values in its file.
 */
is_guessed: boolean, can_place: boolean, };
export type NameAndTemplate = { name: string,
/**
 * The kind to copy. Empty for a blank kind.
 */
template: string, };
/**
 * A term that opens a menu of names.
 */
export type NameWord = { clause: number, term: number, value: string, label: string, icon: Surface | null, choices: Array<string>,
/**
 * The user may also type a new name.
 */
allows_other: boolean, };
/**
 * A term that opens a slider.
 */
export type NumberWord = { clause: number, term: number, value: string, unit: string, placeholder: Placeholder,
/**
 * The counters that may stand in place of the number.
 */
counters: Array<string>, };
/**
 * The ids of the kept world that is on show, and of the one that `Command::GoBack` would return to.
 */
export type OpenWorlds = { current: string | null, previous: string | null, };
export type PhraseChoice = { phrase: string, section: Section, caption: string, };
/**
 * What may stand in place of a capitalised word of a phrase.
 */
export type Placeholder = "kind" | "thing" | "group" | "name" | "counter" | "its" | "amount" | "reach" | "number" | "turns" | "time" | "percent" | "speed" | "ground" | "picture";
/**
 * Facts that change as a world runs.
 */
export type Readings = { summary: string, clock: string, delivered: number, paused: boolean,
/**
 * Says what speed the world manages, if it can't keep up with the chosen one.
 */
slowdown: string | null,
/**
 * The number of entities of each kind.
 */
counts: Array<number>, idle: string | null, limit_reached: string | null, game_over: string | null, has_player: boolean, selected: Selection | null, following: boolean, };
/**
 * What a kept world's record holds besides its save.
 */
export type RecordDetails = { key: string, name: string, paused: boolean, notes: Array<Diagnostic>, sprite_set: SpriteSet | null, };
/**
 * One kind's rule cards.
 */
export type RulesPanel = { name: string, is_invented: boolean,
/**
 * The kind is invented, or its stock rules have been changed.
 */
is_custom: boolean, advice: string, rules: Array<Card>, traits: Array<Card>,
/**
 * When this changes, an open slider may no longer belong to the same number.
 */
clause_count: number, phrases: Array<PhraseChoice>,
/**
 * The kinds whose cards can be shown.
 */
kinds: Array<string>, pictures: Array<string>, };
/**
 * A part of the text of the next `WorldToStore` that is in parts. A first part discards any parts before it.
 */
export type SavePart = { text: string, is_first: boolean, };
export type Section = "trait" | "when" | "do";
export type Selection = { kind: string, description: string,
/**
 * The line of the rule that the entity is following.
 */
line: number | null, };
/**
 * An author's images, which the shell holds under `id`: one for each usable frame of the list, in order.
 */
export type SpriteSet = { id: number, list: ImageList, };
export type Stroke = "free" | "line" | "fill";
export type Surface = "screen" | "populations" | "deliveries" | "picture" | { "art": string } | { "kind": string } | { "terrain": string };
export type Thumbnail = {
/**
 * The size of the world, in cells.
 */
cols: number, rows: number,
/**
 * The width of the picture, whose pixels are in `rgba` row by row.
 */
width: number, rgba: Array<number>, };
export type Tool = "inspect" | "erase" | { "terrain": string } | { "kind": string };
export type View = "opened" | { "world": WorldPanel } | { "readings": Readings } | { "brush": { tool: Tool, stroke: Stroke, margin: number, } } | { "rules": RulesPanel } | { "rule_added": number } | { "rules_added": string } | { "shared": { query: string | null, note: string, } } | { "downloaded": string } | "resume" | { "save_part": SavePart } | { "open_worlds": OpenWorlds } | { "decode_sprites": DecodeRequest } | { "image_checked": ImageFault | null } | { "image_refused": string } | { "sprite_sets": { current: number | null, previous: number | null, } };
/**
 * A piece of a card's sentence.
 */
export type Word = { "text": string } | { "phrase": { clause: number, text: string, phrase: string, section: Section, } } | { "name": NameWord } | { "number": NumberWord };
/**
 * Facts that change when a world is opened or edited.
 */
export type WorldPanel = { name: string,
/**
 * What a sample is about. Empty for other worlds.
 */
blurb: string, can_restart: boolean,
/**
 * The speed is in quarters of real time.
 */
speed: number, is_own: boolean, notes: Array<Diagnostic>, sprite_note: string | null, renewal: boolean, kinds: Array<KindEntry>,
/**
 * Says what the guessed kinds were taken for. Empty if there are none.
 */
guesses: string,
/**
 * The kinds whose rules can be copied.
 */
templates: Array<string>, terrains: Array<string>,
/**
 * What the world's total is called, or None if no rule adds to it.
 */
total_name: string | null, picture_width: number, picture_height: number, can_undo: boolean, can_redo: boolean,
/**
 * Says what the latest undo or redo could not do.
 */
undo_failures: string | null,
/**
 * The name of the world that this one replaced.
 */
previous: string | null, };
/**
 * A new record of a kept world, for the shell to write.
 */
export type WorldToStore = { id: string, key: string,
/**
 * The key of the record to delete.
 */
replaces: string | null,
/**
 * Since the record that this one replaces, the user has done more than let time pass.
 */
has_edits: boolean, name: string, thumbnail: Thumbnail, paused: boolean, notes: Array<Diagnostic>, sprite_set: SpriteSet | null,
/**
 * If so, `text` is only the save's last part, and the others have each come as a `SavePart`.
 */
is_in_parts: boolean,
/**
 * The world's save.
 */
text: string, };
}

export namespace puzzle {
export type Contract = { command: Command, view: View, surface: Surface, stored: null };
export type Command = { "choose": Piece } | "run" | "skip" | "again" | "watch_par" | "new_valley";
export type Panel = { phase: Phase, chosen: Piece, placed: Array<Piece>, can_run: boolean, hint: string, time_left: string,
/**
 * What the world on show has delivered so far.
 */
delivered: number,
/**
 * What the valley delivers with no pieces.
 */
baseline: number, par: number | null,
/**
 * Says what is being watched, and the result once the player's run has been seen.
 */
caption: string,
/**
 * The query of a link to this valley, without the pieces.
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
 * The frame's line in its imagelist, or None for an image that came without one.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue of the colour to make transparent. Empty for none.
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
export type PackedWorld = { id: string, key: string, name: string, saved_at: number, portrait: Thumbnail | null, paused: boolean, notes: Array<Diagnostic>, imagelist: ImageList | null, costumes: Array<PackedCostume>,
/**
 * A save, which has its own version and is checked as it is opened.
 */
text: string, };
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
export type Thumbnail = {
/**
 * The size of the world, in cells.
 */
cols: number, rows: number,
/**
 * The width of the picture, whose pixels are in `rgba` row by row.
 */
width: number, rgba: Array<number>, };
export type Way = { label: string, link: string, };
export type Written = { text: string,
/**
 * A sentence for each part with which the file would not open.
 */
left_out: Array<string>, };
}

// What the host sends. game/web/parts.py and game/net/web/ write it, and say what each key means.

/**
 * @typedef {"calm" | "happy" | "sad"} Mood
 * @typedef {{card: string, label: string, seat: number | null, note: string}} Shown
 * @typedef {{seat: number, label: string, cards: Shown[]}} Group
 * @typedef {{card: string, label: string, why: string, is_sunk: boolean, is_new: boolean,
 *   starts_group: boolean}} Held
 * @typedef {{score: string, tally: string, label: string, count: number, is_awaited: boolean}} Plate
 * @typedef {{seat: number, text: string, mood: Mood}} Remark
 * @typedef {{moves: string[], melds: Group[]}} Way
 * @typedef {{name: string, label: string, ways: Way[], why: string, question: string}} Button
 * @typedef {{prompt: string, buttons: Button[], main: string | null}} Choices
 * @typedef {{label: string, note: string, cards: Shown[] | null, button: string}} Pile
 * @typedef {{seat: number, place: number, amount: string, sign: number, total: string, note: string,
 *   sum: string, cards: Shown[]}} Row
 * @typedef {{title: string, subtitle: string, rows: Row[], notes: string[]}} Results
 * @typedef {{heading: string, note: string, plates: Plate[], hand: Held[], largest_hand: number,
 *   most_selected: number, second_tap_plays: boolean, choices: Choices, told: string[], remarks: Remark[],
 *   trick: Shown[] | null, taker: number | null, melds: Group[], piles: Pile[], results: Results | null,
 *   standings: Results | null}} Table
 */

/**
 * @typedef {{name: string, face: string, status: string, mark: string}} Person
 * @typedef {{title: string, rules: string, seats: Person[], waiting: string}} Company
 * @typedef {{status: string, name: string, level: string | null, ready: boolean, leaving: boolean}} Seat
 * @typedef {{type: "room", phase: "lobby" | "playing" | "over", seats: Seat[], maker: number,
 *   clock: number | null, id: string | null, screen: boolean, page: Company}} Room
 * @typedef {{type: "state", events: {seat?: number}[], ask: number | null, legal: string[],
 *   can_take_back: boolean, claims: number | null, clock: number | null, page: Table}} State
 * @typedef {{type: "choices", ask: number, cards: string[], choices: Choices}} ChoicesNews
 * @typedef {{type: "error" | "closed", reason: string, code: string}} Refusal
 * @typedef {Room | State | ChoicesNews | Refusal
 *   | {type: "welcome", room: string, seat: number, token: string}
 *   | {type: "said", seat: number, phrase: string}
 *   | {type: "pong" | "record"}} News
 * @typedef {{type: string} & Record<string, unknown>} Message To the host.
 */

/**
 * @typedef {Record<string, unknown>} Options
 * @typedef {{label: string, sets: Options, note: string}} Setting
 * @typedef {{name: string, label: string, settings: Setting[], note: string, is_switch: boolean}} Field
 * @typedef {{name: string, label: string, pitch: string, options: Options, rooms: Setting[],
 *   fields: Field[]}} Game
 * @typedef {{name: string, labels: Record<string, string>, spoken: Record<string, string>,
 *   sayings: Record<string, string>, levels: Record<string, string>, games: Game[], clock: Field}} Language
 * @typedef {{protocol: number, longest_name: number, usual_level: string, deck: string[],
 *   languages: Record<string, Language>}} Wording
 */

export {};

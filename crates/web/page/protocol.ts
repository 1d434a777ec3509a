// Made from src/protocol.rs by `INSTA_UPDATE=always cargo test`. Do not edit.

export const MOST_MEMORY = 1073741824;

export const STANDARDS = {"c":["gnu99","gnu89","gnu2x"],"cpp":["gnu++11","gnu++17","gnu++2a","gnu++14","gnu++98"]};

export type Answers = { "tests": Array<Test | null> } | { "stress": { generator: Helper, reference: Helper, } };

export type Ask = { "catalogue": null } | { "generate": Order | null } | { "design": Design } | { "load": Input } | { "solve": number } | { "check": string | null } | { "suspects": string } | { "share": number } | { "mazeView": MazeWish } | { "cardsView": CardsWish } | { "hunt": Step } | { "dialect": string } | { "obstacle": Attempt };

export type Attempt = { source: string, name: string, language: SourceLanguage, 
/**
 * The compiler's errors, unless it did build.
 */
log: string | null, };

export type Bilingual = { en: string, zh: string, };

export type Built = { program: number, warnings: string, 
/**
 * What followed `-std=`.
 */
standard: string | null, 
/**
 * The errors by the standard that was tried first.
 */
refusal: string, };

export type CardsMode = { "best": { turns: number, } } | { "play": { person: Seat, opponent: Strength, moves: string, given: number, } } | { "search": TreeWish };

export type CardsView = { 
/**
 * The house alone, and the whole picture.
 */
svg: string, savedSvg: string, status: string, 
/**
 * The opponent's answer, in words.
 */
reply: string | null, standings: [string, string], moves: string, 
/**
 * The moves after a step back, if there can be one.
 */
undone: string | null, turns: number, undrawn: Array<string>, options: Array<Choice>, tree: Tree | null, };

export type CardsWish = { case: number, mode: CardsMode, };

export type Catalogue = { sample: string, 
/**
 * An SVG.
 */
illustration: string, kinds: Array<Kind>, };

export type Checked = { 
/**
 * How many cases have now been judged.
 */
cases: number, 
/**
 * Those of this part.
 */
wrong: Array<Wrong>, };

export type Choice = { notation: string, action: string, scoring: string | null, value: string, isBest: boolean, };

export type CompileError = { line: number | null, text: string, };

export type Design = { rows: number, cols: number, level: Level, seed: number, };

export type Designed = { 
/**
 * The input, unless no maze was found.
 */
text: string | null, 
/**
 * Its figures, or why there is none.
 */
note: Bilingual, };

export type Dialect = { 
/**
 * The source with each `long`, its literals and its formats as `long long`. No line moves.
 */
widened: string, 
/**
 * A `bits/stdc++.h` for it.
 */
headers: string, };

export type Doubt = "slow" | "depth" | "module" | "signature";

export type End = { "exit": number } | { "signal": number } | "time" | "flood" | "memory";

export type Entrant = { source: string, name: string, language: SourceLanguage, built: Built, };

export type Finding = { verdict: string, title: string, mistakes: Array<string>, points: Array<Point>, message: string | null, input: string, answer: string, output: string, 
/**
 * The number of the case that fails, and its picture. For another problem it is the number
 * of the user's test, or 0.
 */
case: number, svg: string | null, caption: string | null, 
/**
 * Why the fault may be the browser's, and not the program's.
 */
doubt: Doubt | null, };

export type Fix = { 
/**
 * The first line that it changes, or after which it adds one.
 */
line: number, isWhole: boolean, 
/**
 * The whole source with the change.
 */
mended: string, 
/**
 * The change and what it has been shown to do, and then what still fails.
 */
points: Array<FixPoint>, };

export type FixPoint = { text: string, 
/**
 * In lines of text.
 */
picture: string | null, };

export type Found = { name: string, distance: number, parent: number | null, };

export type Generated = { text: string, cases: number, isLast: boolean, };

export type Helper = { 
/**
 * What a sentence calls it.
 */
name: string, program: Entrant, };

export type HelperRole = "generator" | "reference";

export type Input = { "text": string } | { "base64": string };

export type Job = { input: string, arguments: Array<string>, isChecked: boolean, wantsLines: boolean, mostSeconds: number, mostOutput: number, mostMemory: number, };

export type Kind = { name: string, about: string, count: number, };

export type Level = "easy" | "medium" | "hard";

export type Loaded = { 
/**
 * For each case, a name that changes if the case does.
 */
cases: Array<string>, remarks: Array<Remark>, };

export type MazeMode = "route" | "output" | "unjudged" | { "search": { step: number, marksCrossings: boolean, } } | { "walk": { headings: string, } };

export type MazeView = { svg: string, status: string, search: Queue | null, walk: Walk | null, };

export type MazeWish = { case: number, mode: MazeMode, };

export type Mishap = { role: HelperRole, sentence: string, 
/**
 * In lines of text.
 */
details: string, line: number | null, };

export type Mistake = { id: string, hint: string, };

export type MoveOrder = "listed" | "greedy" | "best";

export type Need = { "build": { source: string, original: number, } } | { "run": { program: number, jobs: Array<Job>, } } | { "show": Report };

export type Obstacle = { "errors": Array<CompileError> } | { "refusal": Refusal };

export type Order = { kind: string, seed: number, count: number, };

export type Pause = { "waiting": { need: Need, doing: string, } } | { "done": Report } | { "searched": { report: Report, fix: Fix | null, } } | { "refused": { refusal: Refusal, role: HelperRole | null, } } | { "mishap": Mishap };

export type Point = { label: string, text: string, 
/**
 * A line's number and its code.
 */
quote: [number, string] | null, scene: Scene | null, };

export type Problem = "maze" | "cards";

export type Queue = { step: number, lastStep: number, 
/**
 * The steps at which the state before this one, and the next, leave the queue.
 */
previousTake: number, nextTake: number, pseudocode: Array<string>, line: number, 
/**
 * In the order found. The queue is those from `taken` on.
 */
states: Array<Found>, taken: number, expanded: number | null, touched: number | null, };

export type Ran = { end: End, stdout: string, stderr: string, seconds: number, doubt: Doubt | null, };

export type Refusal = "needs-exceptions" | "needs-gcc" | "needs-native" | "needs-system" | "doubt-slow" | "doubt-depth" | "doubt-module" | "doubt-signature" | "other-program";

export type Remark = { isError: boolean, line: number, message: string, 
/**
 * What stands before the fault, the fault, and the rest of the line.
 */
quote: [string, string, string] | null, advice: Array<string>, };

export type Reply = { "catalogue": Catalogue } | { "generate": Generated } | { "design": Designed } | { "load": Loaded } | { "solve": Solved } | { "check": Checked } | { "suspects": Array<Mistake> | null } | { "share": string } | { "mazeView": MazeView } | { "cardsView": CardsView } | { "hunt": Pause } | { "dialect": Dialect } | { "obstacle": Obstacle | null };

export type Report = { findings: Array<Finding>, notes: Array<Point>, files: number, cases: number, 
/**
 * Whether there was time for every kind of test.
 */
isWhole: boolean, };

export type Request = { problem: Problem, language: string, ask: Ask, };

export type Scene = { 
/**
 * In lines of text.
 */
picture: string, 
/**
 * What leads to it.
 */
moves: string, };

export type Seat = "Axel" | "Birgit";

export type Solved = { text: string, 
/**
 * How many cases now have their answers.
 */
cases: number, };

export type SourceLanguage = "c" | "cpp" | "python";

export type Step = { "start": { program: Entrant, seed: number, lanes: number, } } | { "startAny": { program: Entrant, seed: number, lanes: number, answers: Answers, tolerance: string | null, } } | { "resume": { supply: Supply, seconds: number, } };

export type Strength = "easy" | "greedy" | "perfect";

export type Supply = { "build": Built } | { "errors": string } | { "run": Array<Ran> } | { "shown": null };

export type Test = { input: string, answer: string, };

export type Tree = { step: number, lastStep: number, nextCut: number | null, depth: number, 
/**
 * Those of plain minimax. The first is the root.
 */
nodes: Array<TreeNode>, 
/**
 * The node where the step happens, and the child whose value it takes.
 */
current: number, returned: number | null, 
/**
 * So far, and in the end with pruning in each order.
 */
visited: number, visitedByOrder: [number, number, number], };

export type TreeNode = { notation: string | null, action: string | null, isMax: boolean, children: Array<number>, 
/**
 * α and β, once the search has come here.
 */
window: [string, string] | null, value: string | null, isCut: boolean, };

export type TreeWish = { 
/**
 * What leads to the root.
 */
moves: string, step: number, depth: number | null, prunes: boolean, order: MoveOrder, };

export type Walk = { 
/**
 * The steps that were taken, and those that can be next.
 */
headings: string, allowed: string, };

export type Wrong = { case: number, line: number, isLayout: boolean, message: string, };

import type { Files } from "../archive.ts";
import type { CompileError } from "./diagnostics.ts";
import { type Edit, EditedSource, insert, lineStart, replace } from "./edits.ts";
import { foldMath } from "./fold_math.ts";
import { type Token, tokenise } from "./tokens.ts";
import { widenLongs, widenSizes } from "./widen.ts";

/** What a judge may have, as opposed to a slip of the pen or a file of the author's own. */
const JUDGES_HEADERS = [
  /^bits\/((extc|stdtr1c)\+\+|c\+\+config|stl_\w+|basic_string|functexcept|unordered_(map|set))\.h$/,
  /^ext\/(rope|algorithm|numeric|functional|random|slist|hash_(map|set)|\w+_allocator\.h|stdio_\w+\.h)$/,
  /^ext\/pb_ds\/(assoc_container|(tree|trie|hash|list_update)_policy|priority_queue|exception|tag_and_trait|detail\/.+)\.hpp$/,
  /^sys\/(wait|resource|syscall|sysinfo|timeb|ipc|shm|io|ucontext|cdefs)\.h$/,
  /^atcoder\/(all|convolution|dsu|fenwicktree|(lazy)?segtree|math|maxflow|mincostflow|modint|scc|string|twosat|internal_\w+)(\.hpp)?$/,
  /^(imm|x86|x86gpr|[xepstnw]?mm|avx2?|bmi2?|popcnt|lzcnt)intrin\.h$/,
  /^(gmp|gmpxx|omp)\.h$/,
  /^(tr[12]|boost|experimental|Eigen)\//,
];

/** What bits/stdc++.h has beyond the precompiled header, and the names that call for it. */
const RARE_HEADERS: [string, RegExp][] = [
  ["regex", /^(regex|smatch)/],
  ["thread", /^(this_|j)?thread$/],
  ["mutex", /^(mutex|lock_guard)$/],
  ["atomic", /^atomic/],
  ["future", /^(async|future|promise)$/],
  ["format", /^format(_to)?$/],
  ["filesystem", /^filesystem$/],
  ["memory_resource", /^pmr$/],
  ["source_location", /^source_location$/],
  ["csignal", /^(signal|raise)$/],
];

/** A header of the library, from which g++ would also get every name. */
const WHOLE_LIBRARY = /#\s*include\s*[<"]bits\/(stdc|extc)\+\+\.h/;

const C_HEADER = /^<(c(?=\w+>)|(?=\w+\.h>))(assert|ctype|limits|math|stdint|stdio|stdlib|string)\b/;

/** Whether support/c_prelude.h has every header that the program names. */
export function includesOnlyC(source: string): boolean {
  const includes = [...source.matchAll(/#\s*include\s*(.*)/g)];
  return includes.length > 0 && includes.every(([, name = ""]) => C_HEADER.test(name));
}

/**
 * The changes that make Clang on wasm32 take a program as g++ on x86-64 does. Some are always made,
 * and others when an error shows that they are needed.
 */
export class Adaptation {
  /** They are taken as empty, since many programs include what they never use. */
  readonly missingHeaders = new Set<string>();
  readonly #source: string;
  readonly #tokens: Token[];
  readonly #repairs = new Map<number, Edit>();
  #longs: Edit[];
  #sizes: Edit[];

  constructor(source: string) {
    this.#source = source;
    this.#tokens = tokenise(source);
    this.#longs = widenLongs(this.#tokens);
    this.#sizes = widenSizes(this.#tokens);
  }

  mentions(word: string): boolean {
    return this.#tokens.some(({ text }) => text === word);
  }

  get widensLongs(): boolean {
    return this.#longs.length > 0;
  }

  edited(withLongs = true): EditedSource {
    const longs = withLongs ? this.#longs : [];
    return new EditedSource(this.#source, [...this.#repairs.values(), ...longs, ...this.#sizes]);
  }

  files(source: EditedSource): Files {
    const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
    const standIn = bytes("#include <bits/stdc++.h>\nnamespace atcoder {}\nnamespace boost {}\n");
    const files: Files = new Map([["main.cpp", bytes(source.text)]]);
    const rare = RARE_HEADERS.filter(([, name]) =>
      this.#tokens.some(({ text }) => name.test(text)),
    );
    const includes = rare.map(([header]) => `#include <${header}>\n`);
    files.set("usr/support/bits/stdc++.h", bytes(`#include <cassert>\n${includes.join("")}`));
    for (const name of this.missingHeaders) files.set(`usr/support/${name}`, standIn);
    return files;
  }

  /** Whether it has changed anything, so that another attempt is worth making. */
  repair(errors: CompileError[]): boolean {
    const state = (): string => `${this.missingHeaders.size} ${this.edited().text}`;
    const before = state();
    for (const error of errors) {
      this.#standInForHeader(error);
      this.#giveMainAType(error);
      this.#clearVariableArray(error);
      this.#avoidLibraryName(error);
      this.#foldConstants(error);
      this.#withdrawWidening(error);
    }
    return state() !== before;
  }

  #add(edit: Edit): void {
    this.#repairs.set(edit.start, edit);
  }

  #standInForHeader({ text }: CompileError): void {
    const name = /^'([\w/+-]+(?:\.\w+)?)' file not found/.exec(text)?.[1];
    if (name && JUDGES_HEADERS.some((each) => each.test(name))) this.missingHeaders.add(name);
  }

  #giveMainAType({ text, offset }: CompileError): void {
    if (offset === undefined || !text.startsWith("a type specifier is required")) return;
    if (/^main\b/.test(this.#source.slice(offset, offset + 5)))
      this.#add(insert(offset, "signed "));
  }

  /** `int a[n] = {};`, which Clang allows only in C. */
  #clearVariableArray({ text, offset }: CompileError): void {
    if (offset === undefined || !text.startsWith("variable-sized object may not be")) return;
    const head = /(\w+)\s*(?:\[[^\]\n]*\]\s*)*\[[^\]\n]*$/.exec(
      this.#source.slice(lineStart(this.#source, offset), offset),
    );
    const start = head ? offset - head[0].length : offset;
    const declarator = /(\w+)(?:\s*\[[^\]\n]*\])+\s*(=?[ {]*(?:0|false)?[ }]*\})/y;
    declarator.lastIndex = start;
    const [whole, name, initialiser] = declarator.exec(this.#source) ?? [];
    if (!whole || !initialiser) return;
    const pointer = `__cleared_${name}`;
    const isPlain = `__is_trivially_constructible(__remove_pointer(decltype(${pointer})))`;
    const clear = `, *${pointer} = (decltype(${pointer}))memset(${name}, 0, ${isPlain} * sizeof ${name})`;
    this.#add(
      replace({ start: start + whole.length - initialiser.length, text: initialiser }, clear),
    );
  }

  #foldConstants({ text }: CompileError): void {
    if (!/constant expression|variable length array/.test(text)) return;
    for (const edit of foldMath(this.#source)) this.#add(edit);
  }

  /** The whole library is always declared here, so its names may clash with the program's. */
  #avoidLibraryName({ text, offset, notes }: CompileError): void {
    if (WHOLE_LIBRARY.test(this.#source)) return;
    const inLibrary = notes.filter((note) => note.offset === undefined);
    if (offset === undefined || inLibrary.length === 0) return;
    const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(text)?.[1];
    const name =
      ambiguous ??
      /^redefinition of '(\w+)' as different kind/.exec(text)?.[1] ??
      /^expanded from macro '(\w+)'/.exec(inLibrary[0]?.text ?? "")?.[1];
    const declaration = new RegExp(`\\b(int|long|double|ll) +${name} *=`);
    if (!name || !(text.includes(`'${name}'`) || declaration.test(this.#source))) return;
    const uses = this.#tokens.filter(
      (token, index) => token.text === name && this.#tokens[index - 2]?.text !== "std",
    );
    if (!ambiguous) {
      for (const use of uses) this.#add(replace(use, `${name}_`));
      return;
    }
    // A member may have the name too, so only the uses in question are changed.
    const places = [
      offset,
      ...notes.filter((note) => /^expanded/.test(note.text)).map((note) => note.offset),
    ];
    for (const use of uses.filter(({ start }) => places.includes(start))) {
      this.#add(replace(use, ` ::${name}`));
    }
  }

  /** Such as in `operator new(size_t)`, or where there are overloads for both kinds of long. */
  #withdrawWidening(error: CompileError): void {
    const lines = [error, ...error.notes].flatMap(({ offset }) =>
      offset === undefined ? [] : [lineStart(this.#source, offset)],
    );
    const elsewhere = ({ start }: Edit): boolean => !lines.includes(lineStart(this.#source, start));
    this.#sizes = this.#sizes.filter(elsewhere);
    if (/^redefinition of|cannot be (redeclared|overloaded)|^multiple overloads/.test(error.text)) {
      this.#longs = this.#longs.filter(elsewhere);
    }
  }
}

// From a source to an executable, or else to whose fault it is that there is none.
import { ENDINGS, type Ending } from "../endings.ts";
import type { Executable, Refusal } from "../messages.ts";
import type { Program } from "../types.ts";
import { Adaptation, includesOnlyC } from "./adaptation.ts";
import { compileCommand, LINKER, type Prelude } from "./commands.ts";
import { type CompileError, readErrors } from "./diagnostics.ts";
import type { EditedSource } from "./edits.ts";
import { MATH } from "./fold_math.ts";
import type { Llvm, Outcome } from "./llvm.ts";

const MOST_ATTEMPTS = 8;
const NOT_BUILT: Ending = { status: "not-built" };

/** How the names begin that g++, libstdc++, glibc and x86 have. Any other may be a slip of the pen. */
const JUDGES_NAME = `
  __gnu_ __builtin_ia32_ __builtin_cpu_ __builtin_shuffle __builtin_\\w+_overflow_p __float80 _Float\\d
  _mm\\d*_ _MM_ __m\\d __mmask __v\\d _+rdtsc _pext_ _pdep_ _[tl]zcnt_ _popcnt\\d _bzhi_ _bls[ir]_
  _M_ _S_ _Rb_tree _Bit_ _Hash_ _Unchecked_ _IO_ __detail __cxx11 __cxx1998 __debug __parallel
  __count[lr]_ __popcount __bit_ __rot[lr] __\\w+_sort __\\w+_heap __fpurge __isoc
`
  .trim()
  .split(/\s+/)
  .join("|");
const JUDGES_FUNCTION = "[gs]etrlimit|rlimit|fork|alarm|sigaction|pipe|popen";

/** What a header declares, or the compiler calls, and the libraries here do not define. */
const UNLINKED =
  /^(__(cxa|wasm|wasi|atomic|sync)_\w+|__[a-z]+[sdtx][fic]\d?|_Unwind_\w+|pthread_\w+|sig(action|altstack|procmask|\w+set|\w+jmp)|system|tmpfile|_?(set|long)jmp)$/;

/** Errors that g++ on Linux would not give. Each captures the name of what is lacking. */
const LACKS = [
  new RegExp(
    "^(?:use of undeclared identifier|use of unknown builtin|no (?:member|template|type) named|unknown type name) " +
      `'((?:${JUDGES_NAME})\\w*|${JUDGES_FUNCTION})'`,
  ),
  /^(?:implicit instantiation of undefined template|.*incomplete type).*'(__gnu_\w+::\w+)/,
  /^(?:invalid|unknown|couldn't allocate).* (asm)\b/,
  /in namespace '(__gnu_\w+)'/,
  new RegExp(`^non-constexpr function '(${MATH})\\b`),
  /^"?(Setjmp)/,
  /^(variable-sized object) may not be/,
];

function lacking(errors: CompileError[], missingHeaders: Set<string>): Ending | undefined {
  for (const { text } of errors.flatMap((error) => [error, ...error.notes])) {
    if (text.startsWith("array is too large")) return ENDINGS.memoryFull();
    const name = LACKS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (name) return ENDINGS.missingFeature(name);
  }
  const [header] = missingHeaders;
  const unknownName = /^(use of undeclared|no \w+ named|unknown type|expected namespace)/;
  const needsHeader = header && errors.some(({ text }) => unknownName.test(text));
  return needsHeader ? ENDINGS.missingHeader(header) : undefined;
}

function linkRefusal(messages: string): Refusal {
  if (/memory too (small|large)/.test(messages))
    return { ending: ENDINGS.memoryFull(), errors: "" };
  // The program's own functions have parameters in their names.
  const name = /undefined symbol: (?!main$)(\w+)$/m.exec(messages)?.[1];
  const isOurs = name && UNLINKED.test(name);
  return { ending: isOurs ? ENDINGS.missingFeature(name) : NOT_BUILT, errors: messages };
}

export async function build(llvm: Llvm, program: Program): Promise<Executable | Refusal> {
  const adaptation = new Adaptation(program.text);
  const catches = adaptation.mentions("catch");
  let prelude: Prelude = includesOnlyC(program.text) ? "c_prelude" : "prelude";
  const headers = Object.entries(program.headers ?? {}).map(
    ([name, text]) => [`usr/support/${name}`, new TextEncoder().encode(text)] as const,
  );
  const compile = (source: EditedSource): Promise<Outcome> =>
    llvm.run(
      compileCommand(program.build, catches, prelude),
      new Map([...headers, ...adaptation.files(source)]),
    );

  for (let attempt = 1; ; attempt++) {
    const source = adaptation.edited();
    const { made, messages } = await compile(source);
    if (made) {
      // The linker would let it pass, since its reference to main is weak.
      if (!adaptation.mentions("main")) return linkRefusal("error: undefined symbol: main\n");
      const linked = await llvm.run(LINKER, new Map([["main.o", made]]));
      if (!linked.made) return linkRefusal(linked.messages);
      return { bytes: linked.made, source: program.text, edits: source.edits };
    }
    if (prelude === "c_prelude") {
      // A judge's headers bring more with them.
      prelude = "prelude";
      continue;
    }
    const errors = readErrors(messages, source);
    if (errors.length === 0) return { ending: ENDINGS.compilerStopped(), errors: messages };
    if (attempt < MOST_ATTEMPTS && adaptation.repair(errors)) continue;

    let ending = lacking(errors, adaptation.missingHeaders);
    if (!ending && adaptation.widensLongs && messages.includes("long")) {
      if ((await compile(adaptation.edited(false))).made) ending = ENDINGS.narrowLong();
    }
    return { ending: ending ?? NOT_BUILT, errors: source.restoreColumns(messages) };
  }
}

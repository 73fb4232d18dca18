import type { Session } from "../state/format";

type Language = Session["language"];

/** Enough to get past a licence and a module's types. */
const OPENING = 20_000;

const IR =
  /^[ \t]*(?:(?:define|declare) [^@\n]*@[^\n(]*\(|target (?:triple|datalayout) =|source_filename =|; ModuleID|[@%][-\w$."]+ = )/m;
const COMMENTS_AND_STRINGS = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"/g;
const CPP =
  /^[ \t]*#[ \t]*include[ \t]*<\w+>|\b(?:template\s*<|namespace\s+\w+\s*[{;]|class\s+\w+\s*[{:]|\w+_cast\s*<|std::|(?:public|private):)|\b(?:int|char|long|float|double|auto)\s*&+\s*\w/m;
const C = /^[ \t]*#[ \t]*(?:include|define)\b|\)\s*\{[^]*;/m;

/** The language that the source is plainly written in, if that is not the chosen one. */
export function otherLanguage(source: string, chosen: Language): Language | undefined {
  const code = source.slice(0, OPENING).replace(COMMENTS_AND_STRINGS, '""');
  // C is nearly all C++ too, so it is offered only in place of IR.
  const plainC = chosen === "llvm" && C.test(code) ? "c" : chosen;
  const found = IR.test(code) ? "llvm" : CPP.test(code) ? "c++" : plainC;
  return found === chosen ? undefined : found;
}

/** Whether IR marks a function `optnone`, as clang does at -O0. */
export function hasOptnone(ir: string): boolean {
  return /^[ \t]*(?:attributes #|define )[^\n;]* optnone\b/m.test(ir);
}

// Names as the source spells them. The service demangles each symbol once, when it is first shown.
// These functions read signals, so a component or `computed` that calls them follows the answers.
// A `useMemo` does not.

import { computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { abbreviated, unqualified } from "../analysis/abbreviations";
import { ask } from "../api/client";
import { VERBATIM } from "../api/wording";

// The same symbols as in irforge/names.py.
const SYMBOL = String.raw`(?:(?<!\w)|(?<=\.L))_?(?:_ZN(?:(?!_ZN)[\w$.]){1,4096}?17h[0-9a-f]{16}E|_[ZR][\w$]+)|(?<![\w?$])\?[\w?$]+@[\w?@$]+`;
const SYMBOLS = new RegExp(SYMBOL, "g");
const ANY_SYMBOL = new RegExp(SYMBOL);
const IR_TOKEN = /\bc"[^"\n]*"|[@%$]?"[^"\n]*"|[@%$]?[-\w$.]+/g;
const ASM_STRING = /^\s*\.(?:asci[iz]|string)\s/;
const LONGEST_SYMBOL = 4096;
const REQUEST = { symbols: 2000, bytes: 1e6 };
const SHORT = 24;
const RETRY_MS = 3000;

export const demangling = signal(true);

const known = new Map<string, string>();
/** How many symbols read as each name. */
const uses = new Map<string, number>();
const wanted = new Set<string>();
const answers = signal(0);
let asking = false;

/** A name, or any plain text, such as a remark, with its symbols demangled. */
export function readable(text: string): string {
  return text.replace(SYMBOLS, nameOf);
}

/** For a place with room for only the first few words. */
export function briefly(name: string): string {
  const whole = readable(name);
  return whole.length > SHORT ? unqualified(whole) : whole;
}

/** A problem's or a diagnostic's text. */
export function readableMessage(code: string, message: string): string {
  return VERBATIM.includes(code) ? message : readable(message);
}

/** As `readable`, line for line. Strings stay as they are, and IR's names get their quotes. */
export function readableCode(code: string, language: "ir" | "asm"): string {
  if (!ANY_SYMBOL.test(code)) return code;
  if (language === "ir") return code.replace(IR_TOKEN, readableToken);
  return code.replace(/.+/g, (line) => (ASM_STRING.test(line) ? line : readable(line)));
}

/** `readableCode` for a component, which repeats the work only when the result may differ. */
export function useReadableCode(code: string, language: "ir" | "asm"): string {
  return useMemo(() => computed(() => readableCode(code, language)), [code, language]).value;
}

function readableToken(token: string): string {
  if (token.startsWith('c"') || !ANY_SYMBOL.test(token)) return token;
  const [, sigil = "", name = ""] = /^([@%$]?)"?([^"]*)/.exec(token) ?? [];
  const shown = readable(name);
  return shown === name ? token : `${sigil}"${shown.replaceAll('"', "\\22")}"`;
}

function nameOf(symbol: string): string {
  if (!demangling.value || symbol.length > LONGEST_SYMBOL) return symbol;
  const name = known.get(symbol);
  if (name !== undefined) return name;
  void answers.value;
  wanted.add(symbol);
  if (!asking) queueMicrotask(() => void askForWanted());
  asking = true;
  return symbol;
}

async function askForWanted() {
  while (wanted.size) {
    let bytes = 0;
    const symbols = [...wanted].filter(
      (symbol, index) => index < REQUEST.symbols && (bytes += symbol.length) < REQUEST.bytes,
    );
    try {
      const { names } = await ask<{ names: string[] }>("v1/demangle", JSON.stringify({ symbols }));
      symbols.forEach((symbol, index) => learn(symbol, abbreviated(names[index] ?? symbol)));
    } catch {
      // The symbols stay in sight. Views that still show them will ask again.
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      wanted.clear();
    }
  }
  asking = false;
  answers.value++;
}

/** Symbols that read the same, as instances of a Rust generic do, are numbered from the second. */
function learn(symbol: string, name: string) {
  // Mach-O's assembly puts one more underscore before the IR's name.
  const twin = known.get(symbol.startsWith("__") ? symbol.slice(1) : `_${symbol}`);
  const count = (uses.get(name) ?? 0) + 1;
  if (!twin) uses.set(name, count);
  known.set(symbol, name === symbol ? name : (twin ?? (count > 1 ? `${name} [${count}]` : name)));
  wanted.delete(symbol);
}

import { StreamLanguage } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { signal } from "@preact/signals";

/** The first rule that matches names the token. */
function language(comment: string, rules: [RegExp, string | null][], opening: typeof rules = []) {
  return StreamLanguage.define({
    languageData: { commentTokens: { line: comment } },
    token(stream) {
      if (stream.eatSpace()) return null;
      const first = stream.column() === stream.indentation();
      const rule = (first ? [...opening, ...rules] : rules).find(([text]) => stream.match(text));
      if (!rule) stream.next();
      return rule?.[1] ?? null;
    },
  });
}

const NUMBER = /^-?(0x[\dA-Fa-f]+|\d+(\.\d+)?(e[-+]?\d+)?)\b/;
const STRING = /^c?"[^"]*"?/;
const INSTRUCTIONS = `define declare target attributes global constant type ret br switch indirectbr
  invoke callbr resume unreachable fneg f?add f?sub f?mul [usf]div [usf]rem shl [la]shr and x?or
  (extract|insert)(element|value) shufflevector alloca load store fence cmpxchg atomicrmw
  getelementptr trunc [zs]ext fptrunc fpext fpto[us]i [us]itofp ptrto(int|addr) inttoptr bitcast
  addrspacecast [if]cmp phi select freeze call va_arg landingpad (catch|cleanup)(pad|ret|switch)`;

// Machine IR is close enough to share it.
const llvm = language(
  ";",
  [
    [/^;.*/, "comment"],
    [STRING, "string"],
    [/^[%$]("[^"]*"|[-\w$.]+)/, "variableName.special"],
    [/^@("[^"]*"|[-\w$.]+)/, "macroName"],
    [/^[!#][\w.]*/, "meta"],
    [/^(i\d+|ptr|void|half|bfloat|float|double|fp128|x86_fp80|label|token|metadata)\b/, "typeName"],
    [new RegExp(`^(${INSTRUCTIONS.split(/\s+/).join("|")}|[A-Z]{2}\\w+)\\b`), "keyword"],
    [/^(true|false|null|undef|poison|zeroinitializer)\b/, "number"],
    [NUMBER, "number"],
    [/^[\w.-]+/, "meta"],
  ],
  [[/^("[^"]*"|[-\w$.]+):/, "labelName"]],
);

const asm = language(
  "#",
  [
    [/^(#\s|#$|##|\/\/|; |@ ).*/, "comment"],
    [STRING, "string"],
    [/^%\w+|^[xwvqdsbhzrpatf]\d+(\.\w+)?\b/, "variableName.special"],
    [/^(\.L|\$L)[\w.$]+/, "labelName"],
    [/^[$#](?=[-\d])/, "number"],
    [NUMBER, "number"],
    [/^[\w.$@]+/, null],
  ],
  [
    [/^("[^"]*"|[\w.$]+):(?!:)|^[^#;"]+:$/, "labelName"],
    [/^\.\w+/, "meta"],
    [/^[a-z][\w.]*/, "keyword"],
  ],
);

const pipeline = language("", [
  [/^[\w.-]+(?=\()/, "keyword"],
  [/^<[^>]*>?/, "typeName"],
  [/^[\w.-]+/, null],
]);

const cpp = signal<Extension>([]);
let cppRequested: Promise<unknown> | undefined;

export type LanguageName = "llvm" | "ir" | "asm" | "pipeline" | "c" | "c++";

export function languageNamed(name: LanguageName): Extension {
  if (name !== "c" && name !== "c++") return { llvm, ir: llvm, asm, pipeline }[name];
  cppRequested ??= import("@codemirror/lang-cpp").then((mode) => (cpp.value = mode.cppLanguage));
  return cpp.value;
}

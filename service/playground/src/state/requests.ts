import { post, query } from "../api/query";
import type { Emit, Listings } from "../api/types";
import { hasRemarks } from "./catalog";
import type { Session, Setup } from "./format";
import { settled } from "./session";

/** Splits at spaces outside quotes. */
export function words(text: string): string[] | undefined {
  const found = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  return found?.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** The plain compile request, without the fields that are at their defaults. */
export function requestFor(session: Session, setup = session.setup) {
  const { language, source } = session;
  const given = Object.entries({ triple: setup.triple, cpu: setup.cpu, features: setup.features });
  const target = given.filter(([, value]) => value);
  return {
    pipeline: setup.pipeline,
    target: target.length ? Object.fromEntries(target) : undefined,
    toolchain: setup.toolchain || undefined,
    llvm_options: words(setup.llvmOptions),
    strip_optnone: session.stripOptnone || undefined,
    // Then IR alone is that from which the other views make machine code.
    for_machine_code: session.backEnd || session.format === "asm" || undefined,
    ...(language === "llvm"
      ? { ir: source }
      : { language, clang_options: words(session.clangOptions), source }),
  };
}

export function isEmpty(session: Session): boolean {
  return !/\S/.test(session.source);
}

/** The outputs with their remarks, both tied to the lines of the source. */
export function linkedListing(choose: (session: Session) => [Setup, Emit[]]) {
  return query<Listings>(() => {
    const [setup, emit] = choose(settled.value);
    const remarks = hasRemarks(setup);
    if (remarks === undefined || isEmpty(settled.value)) return null;
    const request = { ...requestFor(settled.value, setup), emit, remarks, source_lines: remarks };
    return post("v1/listing", request);
  });
}

function irListing(optimize: boolean) {
  return query<Listings>(() => {
    const session = settled.value;
    if (isEmpty(session)) return null;
    return post("v1/listing", { ...requestFor(session), optimize, source_lines: true });
  });
}

export const compiled = linkedListing(({ setup, format }) => [setup, [format]]);
/** The pipeline's input, which for C and C++ depends on its level. */
export const irBefore = irListing(false);
export const irAfter = irListing(true);

import { BLANK, readSession, type Session } from "../state/format";
import muladd from "./combine-muladd.ll?raw";
import gep from "./gep-propagation.ll?raw";
import inline from "./inline.cpp?raw";
import julia from "./julia-gpu.ll?raw";
import merge from "./merge-load-store.ll?raw";
import licm from "./swift-licm.ll?raw";
import vectorize from "./vectorize.c?raw";

export interface Example {
  title: string;
  session: Session;
}

function example(title: string, session: object): Example {
  return { title, session: readSession({ version: 1, ...session }) };
}

const PTX = { triple: "nvptx64-nvidia-cuda", cpu: "sm_80" };
const ARM = { triple: "aarch64-linux-gnu" };

/** The page opens on the first. */
export const GALLERY = [
  example("C: why a loop is not vectorized", {
    language: "c",
    source: vectorize,
    rival: { pipeline: "default<Os>" },
    function: "dot",
    arguments: ["i32[1, 2, 3, 4]", "i32[5, 6, 7, 8]", "4"],
  }),
  example("C++: abstractions that vanish", {
    language: "c++",
    source: inline,
    format: "asm",
    rival: ARM,
    function: "squares",
    arguments: ["1000"],
  }),
  example("swift-licm: hoist a bounds check", {
    source: licm,
    setup: { pipeline: "swift-licm,instcombine,simplifycfg" },
    rival: { pipeline: "function(loop-mssa(licm),instcombine,simplifycfg)" },
    function: "scale",
    arguments: ["i64*6", "i64[1, 2, 3, 4, 5, 6]", "i64[3, 10, 20, 30]", "1", "6"],
  }),
  example("combine-muladd: fuse a multiply and an add", {
    source: muladd,
    format: "asm",
    setup: { pipeline: "combine-muladd", triple: "x86_64-linux-gnu", cpu: "haswell" },
    rival: { pipeline: "", triple: "x86_64-linux-gnu", cpu: "haswell" },
    function: "axpy",
    arguments: ["0.1", "10", "-1"],
  }),
  example("merge-load-store: one access for four", {
    source: merge,
    setup: { pipeline: "merge-load-store,dce" },
    rival: { pipeline: "dce" },
    function: "premultiply",
    arguments: ["f32*4", "f32[1, 0.5, 0.25, 0.5]"],
  }),
  example("gep-propagation: survive a moving collector", {
    source: gep,
    backEnd: false, // LLVM's back ends do not know Ark's collector.
    setup: { pipeline: "gep-propagation,verify-gep-propagation" },
    rival: { pipeline: "" },
  }),
  example("julia-gpu: a kernel without the runtime", {
    source: julia,
    setup: { pipeline: "julia-gpu<O2;kernel>", ...PTX },
    rival: { pipeline: "julia-gpu<O0;kernel>", ...PTX },
  }),
] as const;

/** Puts what the example of that title has set back to the default, and keeps the user's choices. */
export function withoutExample(session: Session, title: string): Session {
  const set = GALLERY.find((example) => example.title === title)?.session;
  if (!set) return session;
  const { language, view } = session;
  const side = (which: "setup" | "rival") => {
    const chosen = undo(session[which], set[which], BLANK[which]);
    // A CPU means nothing without its target.
    return chosen.triple === session[which].triple ? chosen : { ...chosen, cpu: "", features: "" };
  };
  return {
    ...undo(session, set, BLANK),
    language,
    view,
    setup: side("setup"),
    rival: side("rival"),
  };
}

function undo<T extends object>(now: T, set: T, usual: T): T {
  const names = Object.keys(now) as (keyof T)[];
  const untouched = names.filter((name) => String(now[name]) === String(set[name]));
  return { ...now, ...Object.fromEntries(untouched.map((name) => [name, usual[name]])) };
}

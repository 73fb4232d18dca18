import type { Remark } from "../api/types";

export interface Inlined {
  callers: Set<string>;
  /** Whether the source defines it. */
  inSource: boolean;
}

/** Each function that was inlined, by its name. */
export function inlinings(remarks: Remark[]): Map<string, Inlined> {
  const found = new Map<string, Inlined>();
  for (const { kind, name, args, function: caller } of remarks) {
    const callee = args.find(({ key }) => key === "Callee");
    if (kind !== "passed" || !["Inlined", "AlwaysInline"].includes(name) || !callee) continue;
    const inSource = callee.location?.file === "<source>";
    const inlined = found.get(callee.value) ?? { callers: new Set(), inSource };
    found.set(callee.value, inlined);
    inlined.callers.add(caller);
  }
  return found;
}

/** The functions of the output that got its code, by way of any that were deleted in turn. */
export function hostsOf(name: string, inlined: Map<string, Inlined>, kept: Set<string>): string[] {
  const reached = new Set(inlined.get(name)?.callers);
  for (const caller of reached)
    if (!kept.has(caller)) inlined.get(caller)?.callers.forEach((next) => reached.add(next));
  return [...reached].filter((caller) => kept.has(caller));
}

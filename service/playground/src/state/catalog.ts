import { signal } from "@preact/signals";
import { query } from "../api/query";
import type { PassInfo, TargetInfo, Toolchain } from "../api/types";
import type { Setup } from "./format";

const newcomer = signal("");

/** The list is empty until a worker has started. */
export const toolchains = query<Toolchain[]>(
  () => ({ route: `v1/toolchains#${newcomer.value}` }),
  (served) => served.length > 0,
);

/** An answer from a toolchain that joined after the lists came outdates them. */
export function heardFrom(toolchain: string) {
  const { value, loading } = toolchains.peek();
  if (!loading && !value?.some(({ name }) => name === toolchain)) newcomer.value = toolchain;
}

function listByToolchain<T>(route: string) {
  const lists = new Map<string, ReturnType<typeof query<T[]>>>();
  return (toolchain: string): T[] => {
    const search = toolchain && `?toolchain=${encodeURIComponent(toolchain)}`;
    const list =
      lists.get(toolchain) ?? query<T[]>(() => ({ route: `${route}${search}#${newcomer.value}` }));
    lists.set(toolchain, list);
    return list.value.value ?? [];
  };
}

export const passesOf = listByToolchain<PassInfo>("v1/passes");
export const targetsOf = listByToolchain<TargetInfo>("v1/targets");

/**
 * Undefined until the toolchains are known. One that is not listed is asked for remarks: it may
 * refuse, but an answer without them would pass for one where no pass made any.
 */
export function hasRemarks({ toolchain }: Setup): boolean | undefined {
  const { value, problem } = toolchains.value;
  if (!value && !problem) return undefined;
  const chosen = value?.find((each) => (toolchain ? each.name === toolchain : each.default));
  return chosen?.abilities.includes("remarks") ?? true;
}

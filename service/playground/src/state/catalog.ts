import { query } from "../api/query";
import type { PassInfo, TargetInfo, Toolchain } from "../api/types";
import type { Setup } from "./format";

export const toolchains = query<Toolchain[]>(() => ({ route: "v1/toolchains" }));

function listByToolchain<T>(route: string) {
  const lists = new Map<string, ReturnType<typeof query<T[]>>>();
  return (toolchain: string): T[] => {
    const search = toolchain && `?toolchain=${encodeURIComponent(toolchain)}`;
    const list = lists.get(toolchain) ?? query<T[]>(() => ({ route: route + search }));
    lists.set(toolchain, list);
    return list.value.value ?? [];
  };
}

export const passesOf = listByToolchain<PassInfo>("v1/passes");
export const targetsOf = listByToolchain<TargetInfo>("v1/targets");

/** Undefined until the toolchains are known. */
export function abilitiesOf({ toolchain }: Setup): string[] | undefined {
  const { value, problem } = toolchains.value;
  if (!value) return problem && [];
  return value.find((t) => (toolchain ? t.name === toolchain : t.default))?.abilities ?? [];
}

import { useMemo } from "preact/hooks";
import { functionsIn, type IrFunction } from "../analysis/functions";
import type { Answer } from "../api/query";
import type { Listings } from "../api/types";
import { session, update } from "../state/session";
import { Picker } from "../widgets/controls";

export function useFunctions({ value }: Answer<Listings>): IrFunction[] {
  return useMemo(() => functionsIn(value?.listings.ir?.text ?? ""), [value]);
}

export function chosenFunction(functions: IrFunction[]): IrFunction | undefined {
  return functions.find(({ name }) => name === session.value.function) ?? functions[0];
}

export function FunctionPicker({ functions }: { functions: IrFunction[] }) {
  return (
    <Picker
      label="Function"
      choices={functions.map(({ name }) => name)}
      value={chosenFunction(functions)?.name ?? ""}
      onChange={(name) => update({ function: name, arguments: [] })}
    />
  );
}

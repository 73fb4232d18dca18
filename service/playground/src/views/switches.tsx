import { session, update } from "../state/session";
import { Check, Switch } from "../widgets/controls";

export function FormatSwitch() {
  return (
    <Switch
      label="Format"
      names={{ ir: "IR", asm: "Assembly" }}
      value={session.value.format}
      onChange={(format) => update({ format })}
    />
  );
}

export function DemangleCheck() {
  const { demangle } = session.value;
  return <Check label="Demangle" value={demangle} onChange={(demangle) => update({ demangle })} />;
}

export function BackEndCheck() {
  const { backEnd } = session.value;
  return <Check label="Back end" value={backEnd} onChange={(backEnd) => update({ backEnd })} />;
}

import { useEffect, useId, useRef } from "preact/hooks";
import { declaration, isImplied } from "../../analysis/arguments";
import type { Problem } from "../../api/client";
import type { Prototype } from "../../api/types";
import { readable } from "../../state/names";
import { setArgument } from "../../state/run";
import { session, update } from "../../state/session";

/** The request's field that a problem is about, if a box holds that. */
export function boxOf({ field }: Problem): string | undefined {
  return /^(arguments\.\d+|argv|stdin)\b/.exec(field ?? "")?.[0];
}

/** Without the name of the request's field, which means nothing on the page. */
export function complaintOf({ field, message }: Problem): string {
  const element = /\.values\.(\d+)$/.exec(field ?? "")?.[1];
  const text = readable(message).replace(/^`(arguments[\w.]*|argv[\d.]*|stdin)`: /, "");
  return element ? `Element ${element}: ${text}` : text;
}

interface Props {
  called: Prototype;
  texts: string[];
  problem?: Problem;
}

export function Inputs({ called, texts, problem }: Props) {
  const { commandLine, input } = session.value;
  const parameters = called.program ? [] : called.parameters;
  const fault = (box: string) => (problem && boxOf(problem) === box ? complaintOf(problem) : "");
  const guessed = parameters.filter((each) => each.guessed).map(({ name }) => name);
  if (called.result?.guessed && !called.program) guessed.push("the result");
  return (
    <>
      <div class="inputs">
        {called.program && (
          <Box
            label="Arguments"
            hint='As on a command line: -n 3 "two words"'
            value={commandLine}
            fault={fault("argv")}
            onChange={(commandLine) => update({ commandLine })}
          />
        )}
        {parameters.map(
          (parameter, index) =>
            !isImplied(parameter) && (
              <Box
                key={index}
                label={declaration(parameter)}
                value={texts[index] ?? ""}
                fault={fault(`arguments.${index}`)}
                onChange={(text) => setArgument(called, index, text)}
              />
            ),
        )}
        <Box
          label="Standard input"
          lines
          value={input}
          fault={fault("stdin")}
          onChange={(input) => update({ input })}
        />
      </div>
      {parameters.some((each) => each.kind !== "number" && !isImplied(each)) && (
        <p class="faint">
          A pointer takes a buffer such as <code>[1, 2.5]</code>, <code>*100</code> for zeros, a{" "}
          <code>"string"</code>, or <code>null</code>.
        </p>
      )}
      {guessed.length > 0 && (
        <p class="faint">
          No debug info gives the type of {new Intl.ListFormat("en").format(guessed)}, so it is a
          guess: integers count as signed, and a buffer has the type that you write, as in{" "}
          <code>u8[200]</code>.
        </p>
      )}
    </>
  );
}

interface BoxProps {
  label: string;
  value: string;
  fault: string;
  hint?: string;
  lines?: boolean;
  onChange: (value: string) => void;
}

function Box({ label, value, fault, hint, lines, onChange }: BoxProps) {
  const id = useId();
  const message = useRef<HTMLParagraphElement>(null);
  useEffect(() => message.current?.scrollIntoView({ block: "nearest" }), [fault]);
  const shared = {
    id,
    value,
    placeholder: hint,
    spellcheck: false,
    autocapitalize: "off" as const,
    "aria-invalid": Boolean(fault),
    "aria-describedby": fault ? `${id}-fault` : undefined,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <>
      <label for={id}>{label}</label>
      {lines ? (
        <textarea {...shared} rows={Math.min(6, value.split("\n").length)} />
      ) : (
        <input {...shared} autocomplete="off" />
      )}
      {fault && (
        <p id={`${id}-fault`} ref={message} role="alert" class="fault">
          {fault}
        </p>
      )}
    </>
  );
}

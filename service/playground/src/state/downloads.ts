import { ask } from "../api/client";
import type { CompileResult, Emit } from "../api/types";
import { message } from "./messages";
import { requestFor } from "./requests";
import { session } from "./session";

const EXTENSIONS = { ir: "ll", bitcode: "bc", asm: "s", object: "o" };

/** Never the source's own name, which the user would be asked to overwrite. */
function nameFor(kind: Emit, fileName: string): string {
  const stem = fileName.replace(/\.[^.]*$/, "") || "output";
  const name = `${stem}.${EXTENSIONS[kind]}`;
  return name === fileName ? `${stem}.opt.${EXTENSIONS[kind]}` : name;
}

export async function download(kind: Emit) {
  const name = nameFor(kind, session.peek().fileName);
  const request = JSON.stringify({ ...requestFor(session.peek()), emit: [kind] });
  const controller = new AbortController();
  const progress = { text: `Compiling ${name}…`, cancel: () => controller.abort() };
  message.value = progress;
  try {
    const { outputs } = await ask<CompileResult>("v1/compile", request, controller.signal);
    const output = outputs[kind] ?? "";
    const binary = kind === "bitcode" || kind === "object";
    saveAs(name, binary ? Uint8Array.from(atob(output), (byte) => byte.charCodeAt(0)) : output);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    if (message.peek() === progress) message.value = null;
  }
}

function saveAs(name: string, content: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

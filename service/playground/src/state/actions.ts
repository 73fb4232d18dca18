import { effect, signal, untracked } from "@preact/signals";
import { apiKey, ask, Problem, send } from "../api/client";
import { curlCommand } from "../api/curl";
import type { CompileResult, Emit } from "../api/types";
import { focus } from "./focus";
import { readSession, type Session } from "./format";
import { requestFor } from "./requests";
import { session, update } from "./session";

interface Message {
  text: string;
  failed?: boolean;
  /** What the clipboard would not take. */
  toCopy?: string;
}

export const message = signal<Message | null>(null);

/** Starts an action, and tells the user if it fails. */
export function attempt(action: Promise<unknown>) {
  action.catch((error) => (message.value = { text: Problem.from(error).message, failed: true }));
}

export function open(next: Partial<Session>) {
  focus.value = null;
  update(next);
}

async function copy(what: string, text: string) {
  try {
    await navigator.clipboard.writeText(text);
    message.value = { text: `Copied the ${what}.` };
  } catch {
    // Plain HTTP has no clipboard, except on localhost.
    message.value = { text: `Copy the ${what}:`, toCopy: text };
  }
}

export async function share() {
  const shared = session.peek();
  const { id } = await ask<{ id: string }>("v1/shares", JSON.stringify(shared));
  const link = new URL(`#${id}`, location.href).href;
  if (session.peek() === shared) history.replaceState(null, "", link);
  await copy("link", link);
}

async function openLink() {
  const id = location.hash.slice(1);
  if (!id) return;
  if (!/^[\w-]+$/.test(id)) throw new Error("This is not a share link.");
  const shared = readSession(await ask(`v1/shares/${id}`));
  if (location.hash !== `#${id}`) return;
  message.value = null;
  open(shared);
  history.replaceState(null, "", `#${id}`);
}

/** Opens the link in the address now, when it changes, and when a key is given. */
export function followLinks() {
  addEventListener("hashchange", () => attempt(openLink()));
  effect(() => {
    void apiKey.value;
    untracked(() => attempt(openLink()));
  });
}

export function copyAsCurl() {
  const request = { emit: [session.peek().format], ...requestFor(session.peek()) };
  return copy("command", curlCommand("v1/compile", request, Boolean(apiKey.peek())));
}

const EXTENSIONS = { ir: "ll", bitcode: "bc", asm: "s", object: "o" };

export async function download(kind: Emit) {
  const request = JSON.stringify({ ...requestFor(session.peek()), emit: [kind] });
  const output = (await ask<CompileResult>("v1/compile", request)).outputs[kind] ?? "";
  const binary = kind === "bitcode" || kind === "object";
  const content = binary ? Uint8Array.from(atob(output), (byte) => byte.charCodeAt(0)) : output;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `output.${EXTENSIONS[kind]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const LARGEST_FILE_MIB = 16;
const BITCODE_MAGIC = [0x4243c0de, 0xdec0170b];

export async function openFile(file: File) {
  if (file.size > LARGEST_FILE_MIB << 20)
    throw new Error(`The editor takes ${LARGEST_FILE_MIB} MiB at most. Use \`irforge compile\`.`);
  const bytes = await file.arrayBuffer();
  const bitcode = file.size >= 4 && BITCODE_MAGIC.includes(new DataView(bytes).getUint32(0));
  const source = bitcode ? await disassemble(bytes) : new TextDecoder().decode(bytes);
  if (source.includes("\0")) throw new Error(`${file.name} is neither UTF-8 text nor bitcode.`);
  const language = bitcode ? "llvm" : languageOf(file.name);
  open({ source, language, function: "", arguments: [], remarkPass: "" });
}

function languageOf(name: string): Session["language"] {
  if (/\.[chi]$/.test(name)) return "c";
  return /\.(cc|cpp|cxx|C|hpp|hh|ii)$/.test(name) ? "c++" : "llvm";
}

async function disassemble(bitcode: ArrayBuffer): Promise<string> {
  const { toolchain } = session.peek().setup;
  const search = new URLSearchParams({ pipeline: "", ...(toolchain && { toolchain }) });
  return (await send(`v1/compile/ir?${search}`, bitcode)).text();
}

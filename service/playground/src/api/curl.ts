import { apiKey } from "./client";

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * A command that repeats a request, and prints what the jq `filter` makes of the answer.
 * It names the key's variable, never the key.
 */
export function curlCommand(route: string, request: object, filter: string): string {
  const url = quoted(new URL(route, location.href).href);
  const key = apiKey.peek() ? ' -H "Authorization: Bearer $IRFORGE_API_KEY"' : "";
  const jq = quoted(`if .detail then .detail + "\\n" | halt_error else ${filter} end`);
  // JSON starts no line with a letter, so the text cannot end the here-document.
  const body = JSON.stringify(request, null, 2);
  return `curl -sS ${url}${key} --data-binary @- <<'JSON' | jq -r ${jq}\n${body}\nJSON\n`;
}

/** The difference between what two commands print. */
export function diffCommand(a: string, b: string): string {
  return `a() {\n${a}}\nb() {\n${b}}\ndiff -u --label A --label B <(a) <(b)\n`;
}

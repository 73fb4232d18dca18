/** A command that repeats a request. It names the key's variable, never the key. */
export function curlCommand(route: string, request: object, keyed: boolean): string {
  const url = new URL(route, location.href).href.replaceAll("'", "%27");
  const key = keyed ? ' -H "Authorization: Bearer $IRFORGE_API_KEY"' : "";
  // JSON starts no line with a letter, so the text cannot end the here-document.
  const body = JSON.stringify(request, null, 2);
  return `curl --fail-with-body '${url}'${key} --data-binary @- <<'JSON'\n${body}\nJSON\n`;
}

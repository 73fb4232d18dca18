import { apiKey } from "../api/client";
import { curlCommand } from "../api/curl";
import { copy } from "./messages";
import { requestFor } from "./requests";
import { session } from "./session";

export function copyAsCurl() {
  const request = { emit: [session.peek().format], ...requestFor(session.peek()) };
  return copy("command", curlCommand("v1/compile", request, Boolean(apiKey.peek())));
}

// Talking to the server, and the addresses of pages.

import { T } from "./text.js";

export class Refused extends Error {
  /** @param {string} message @param {number} status 0 if the server could not be reached */
  constructor(message, status) {
    super(message);
    this.status = status;
    this.worthRetrying = status === 0 || status === 429;
  }
}

/** @param {string} path @param {Record<string, string | number | undefined>} values */
export function address(path, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${query}` : path;
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function call(method, path, body) {
  const raw = body instanceof Blob;
  let response;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? body : JSON.stringify(body),
    });
  } catch {
    throw new Refused(T.offline, 0);
  }
  const isJson = response.headers.get("Content-Type")?.includes("json") && response.status !== 204;
  const answer = await (isJson ? response.json() : response.blob());
  if (!response.ok) throw new Refused(answer.detail ?? response.statusText, response.status);
  return answer;
}

/** @param {string} path @param {Record<string, string | number | undefined>} [values] */
export const get = (path, values) => call("GET", address(path, values));

/** @param {string} path @param {object} [body] */
export const post = (path, body) => call("POST", path, body);

/**
 * @param {Line & {tags?: object, move?: string, taps?: string[]}} attempt
 * @returns {Promise<{view: View, refusal: string | null}>}
 */
export const viewOf = (attempt) => post("view", attempt);

/** @param {string} game @param {string} [moves] @param {string} [position] */
export const pictureAddress = (game, moves, position) =>
  address("/api/picture.svg", { game, position, moves });

/** @param {string} spec @param {Record<string, string | undefined>} values */
export const playAddress = (spec, values) => address(`/play/${spec}`, values);

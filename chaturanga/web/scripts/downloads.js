// Fetches files and modules, with a named cause for each failure.

// Taken now, since its stand-in would answer a second request for a file with the first, which waits for it.
const { fetch } = globalThis;

// `reason` names one of the texts that are shown before Python runs.
export const failure = (reason, url = "") =>
  Object.assign(new Error(`${reason} ${url}`), { reason, file: url.split("/").pop() });

export async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response?.ok) throw failure(response ? "missing" : "network", url);
  return response;
}

export async function load(url) {
  try {
    return await import(url);
  } catch {
    const type = (await request(url)).headers.get("content-type");
    throw failure(/javascript/.test(type) ? "old" : "mime", url);
  }
}

// Reads a response to its end, and tells of each piece.
export async function count(response, url, arrived) {
  const reader = response.body.getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) arrived(piece.value.length);
  } catch {
    throw failure("network", url);
  }
}

// The browser checks the file against its hash, but does not say why it refuses one. Asking again without the
// hash finds the cause, and replaces a damaged copy in the cache, so that the next try can work.
export async function checked(url, integrity) {
  try {
    return await request(url, { integrity });
  } catch {
    await count(await request(url, { cache: "reload" }), url, () => {});
    return fetch(url, { integrity }).catch(() => Promise.reject(failure("crash", url)));
  }
}

// A game that is not written in a board's attributes: the file of `src`, or the share link of `game`.
const LARGEST = $LARGEST_FILE;
const PATIENCE = 30_000;

// `reason` names one of the texts that are shown before Python runs.
const refusal = (reason, status) => Object.assign(new Error(reason), { reason, status });

async function bytesOf(stream, arrived) {
  const [reader, pieces] = [stream.getReader(), []];
  for (let size = 0, piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > LARGEST) throw refusal("src_large");
    pieces.push(piece.value);
    arrived?.();
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

async function fetchBytes(address) {
  const control = new AbortController();
  let timer;
  const arrived = () => {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), PATIENCE);
  };
  try {
    arrived();
    const response = await fetch(address, { signal: control.signal });
    if (!response.ok) throw refusal("src_missing", response.status);
    if (response.headers.get("content-length") > LARGEST) throw refusal("src_large");
    const bytes = await bytesOf(response.body ?? new Blob().stream(), arrived);
    if (/^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 200)))) throw refusal("page");
    return bytes;
  } catch (error) {
    // A browser does not tell a script whether the network failed, or the other site withheld its consent.
    throw error.reason ? error : refusal(control.signal.aborted ? "stalled" : "src_network");
  } finally {
    clearTimeout(timer);
    control.abort();
  }
}

// The chapters of one study share one request.
const underWay = new Map();

export function fetchFile(address) {
  if (!underWay.has(address)) underWay.set(address, fetchBytes(address).finally(() => underWay.delete(address)));
  return underWay.get(address);
}

// Only for the outline. Python is given the bytes, and judges their encoding properly.
export function roughText(bytes, language) {
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  const text = new TextDecoder(marked).decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder(language === "ru" ? "cp1251" : "cp1252").decode(bytes) : text;
}

export async function readLink(link) {
  const packed = Uint8Array.from(atob(link.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt());
  const fields = await new Response(await bytesOf(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")))).json();
  const text = (name) => (typeof fields[name] === "string" ? fields[name] : undefined);
  return { mode: text("mode"), rules: text("rules"), pgn: text("pgn"), fen: text("setting-up") };
}

// What can be told of a visit before Python runs. `web/application.py` decides the same, and has the last word.
const NAMES = $NAMES;

// As `web/storage.py` keeps it. Where storage is denied, nothing is stored.
function stored(root) {
  const prefix = `chaturanga:${new URL(root).pathname}:`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function visitTo(root, languages) {
  const names = Object.fromEntries([location.search, location.hash.slice(1)].flatMap((part) => [...new URLSearchParams(part)]));
  const { preferences, ...others } = stored(root);
  const { language, theme } = parsed(preferences);
  const asked = names.lang || (languages.includes(language) && language);
  const codes = (asked ? [asked] : navigator.languages).map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  const named = NAMES.some((name) => name !== "lang" && name in names);
  // Python notes its game in the history entry as text, and the recording its inputs as an object.
  const first = !named && (history.state ? Boolean(history.state.played) : !Object.keys(others).length);
  return { first, theme, language: codes.find((code) => languages.includes(code)) ?? "en" };
}
